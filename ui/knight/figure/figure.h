#pragma once

#include <QFont>
#include <QImage>

class QPicture;

namespace linkleap {

/// A finished drawing on white paper. It owns all that it needs, so any thread can turn it into a file.
class SceneFigure {
public:
    enum class Format : std::uint8_t { Png, Svg, Pdf };

    /// The font to record with. It is not hinted, or words would be spaced for one size only.
    static QFont fontFrom(QFont font);

    SceneFigure(const QPicture& drawing, QSize size, QString title);

    /// In the units that it was drawn in, of which 96 make an inch.
    QSize size() const { return size_; }
    QSize sizeAtWidth(int pixels) const;
    /// The greatest width of a picture that is not too large to hold.
    int widestImage() const;

    QImage toImage(int width) const;
    /// Only a PNG takes the width.
    QByteArray toFile(Format format, int width) const;

private:
    void paintOn(QPaintDevice& device, double scale) const;

    /// Not a QPicture, because copies of one share a read position.
    QByteArray recording_;
    QSize size_;
    QString title_;
};

} // namespace linkleap
