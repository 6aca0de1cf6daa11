#pragma once

#include <QImage>

namespace linkleap {

/// A Hebrew letter that is wide and low, and a mark that is thin and tall. The mark belongs on the left.
inline const QString hebrewExclamation = QStringLiteral("םםםם!");

/// Whether the highest ink of a picture of one line lies in the left half of that line.
inline bool tallestMarkIsOnTheLeft(const QImage& picture) {
    const int ground = qGray(picture.pixel(0, 0));
    QRect ink;
    int tallest = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (std::abs(qGray(picture.pixel(x, y)) - ground) > 100) {
                tallest = ink.isNull() ? x : tallest;
                ink |= QRect(x, y, 1, 1);
            }
        }
    }
    return tallest < ink.center().x();
}

} // namespace linkleap
