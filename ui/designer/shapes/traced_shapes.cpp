#include "designer/shapes/traced_shapes.h"

#include "design/lettering.h"
#include "design/templates.h"

#include <QFontMetrics>
#include <QPainter>

namespace linkleap {
namespace {

std::optional<Board> shapeOfMask(const QImage& whiteOnBlack) {
    return silhouetteOf(whiteOnBlack.width(), whiteOnBlack.height(), [&](Point cell) {
        return qGray(whiteOnBlack.pixel(static_cast<int>(cell.x - 1), static_cast<int>(cell.y - 1)));
    });
}

/// The median colour of the rim, which is still the ground's if the figure touches the rim.
QRgb groundOf(const QImage& photo) {
    std::vector<QRgb> rim;
    for (int x = 0; x < photo.width(); ++x) {
        rim.insert(rim.end(), {photo.pixel(x, 0), photo.pixel(x, photo.height() - 1)});
    }
    for (int y = 0; y < photo.height(); ++y) {
        rim.insert(rim.end(), {photo.pixel(0, y), photo.pixel(photo.width() - 1, y)});
    }
    std::ranges::sort(rim, {}, [](QRgb colour) { return qGray(colour); });
    return rim[rim.size() / 2];
}

bool hasClearPixel(const QImage& photo) {
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 0; x < photo.width(); ++x) {
            if (qAlpha(photo.pixel(x, y)) < 128) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

// The font is drawn at one pixel to a tile, since its hinting keeps strokes even and apart at such sizes.
std::optional<Board> shapeOfText(const QString& text, int height) {
    const bool isDense =
        std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Han; });
    // Letters that join, or that go from right to left, are not parted.
    const std::u32string name = text.simplified().toStdU32String();
    const std::vector<std::u32string> lines =
        text.isRightToLeft() ? std::vector{name} : linesOfName(name, isDense ? 1 : 0.67);
    if (auto small = height <= smallLetterHeight + 1 ? shapeOfLetters(lines) : std::nullopt) {
        return small;
    }
    constexpr int smallestTraced = 8;
    QFont font;
    font.setPixelSize(std::max(height, smallestTraced) * (isDense ? 16 : 14) / 10);
    font.setBold(!isDense);
    font.setHintingPreference(QFont::PreferFullHinting);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    QStringList words;
    std::ranges::transform(lines, std::back_inserter(words), QString::fromStdU32String);
    const QString block = words.join(u'\n');
    const QRect ink({}, QFontMetrics(font).size(0, block) + QSize(4, 4));
    if (std::max(ink.width(), ink.height()) > Board::maxSide) {
        return std::nullopt;
    }
    QImage mask(ink.size(), QImage::Format_RGB32);
    mask.fill(Qt::black);
    QPainter painter(&mask);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(ink, Qt::AlignCenter, block);
    painter.end();
    return shapeOfMask(mask);
}

QImage figureIn(const QImage& photo) {
    constexpr int leastDifference = 56; // of 255: more than a JPEG's noise or a paper's shading
    const bool isCutOut = hasClearPixel(photo);
    const QRgb ground = groundOf(photo);
    const auto isFigure = [&](QRgb colour) {
        return isCutOut ? qAlpha(colour) >= 128
                        : std::max({std::abs(qRed(colour) - qRed(ground)),
                                    std::abs(qGreen(colour) - qGreen(ground)),
                                    std::abs(qBlue(colour) - qBlue(ground))}) >= leastDifference;
    };
    QImage mask(photo.size(), QImage::Format_RGB32);
    mask.fill(Qt::black);
    QRect extent;
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 0; x < photo.width(); ++x) {
            if (isFigure(photo.pixel(x, y))) {
                mask.setPixel(x, y, qRgb(255, 255, 255));
                extent |= QRect(x, y, 1, 1);
            }
        }
    }
    return extent.isEmpty() ? QImage() : mask.copy(extent);
}

std::optional<Board> shapeOfFigure(const QImage& figure, QSize size) {
    if (figure.isNull()) {
        return std::nullopt;
    }
    return shapeOfMask(figure.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation));
}

} // namespace linkleap
