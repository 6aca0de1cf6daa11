#include "knight/figure/figure.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QSvgGenerator>

#include <cmath>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr int unitsPerInch = 96;

/// Qt 6.4 writes a title into the XML as it is, and later releases escape it.
bool escapesSvgTitle() {
    QBuffer file;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&file);
    drawing.setTitle(u"&"_s);
    QPainter(&drawing).end();
    return file.data().contains("&amp;");
}

} // namespace

QFont SceneFigure::fontFrom(QFont font) {
    font.setPixelSize(14);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

SceneFigure::SceneFigure(const QPicture& drawing, QSize size, QString title)
    : recording_(drawing.data(), drawing.size()), size_(size), title_(std::move(title)) {}

QSize SceneFigure::sizeAtWidth(int pixels) const {
    return {pixels, std::max(1, qRound(static_cast<double>(pixels) * size_.height() / size_.width()))};
}

int SceneFigure::widestImage() const {
    constexpr double mostPixels = 50e6;
    constexpr int widest = 8000;
    return std::min(widest, static_cast<int>(std::sqrt(mostPixels * size_.width() / size_.height())));
}

void SceneFigure::paintOn(QPaintDevice& device, double scale) const {
    QPicture drawing;
    drawing.setData(recording_.data(), static_cast<uint>(recording_.size()));
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, size_ + QSize(1, 1)), Qt::white);
    // A picture scales itself by the device's resolution over the screen's. This takes that back.
    painter.scale(static_cast<double>(drawing.logicalDpiX()) / device.logicalDpiX(),
                  static_cast<double>(drawing.logicalDpiY()) / device.logicalDpiY());
    drawing.play(&painter);
}

QImage SceneFigure::toImage(int width) const {
    QImage image(sizeAtWidth(width), QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    const double scale = static_cast<double>(width) / size_.width();
    paintOn(image, scale);
    // So that it prints as large as the PDF does.
    constexpr double metresPerInch = 0.0254;
    image.setDotsPerMeterX(qRound(unitsPerInch * scale / metresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray SceneFigure::toFile(Format format, int width) const {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == Format::Png) {
        toImage(width).save(&file, "PNG");
    } else if (format == Format::Svg) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&file);
        drawing.setResolution(unitsPerInch);
        drawing.setSize(size_);
        drawing.setViewBox(QRect({}, size_));
        drawing.setTitle(escapesSvgTitle() ? title_ : title_.toHtmlEscaped());
        drawing.setDescription(u"Linkleap"_s);
        paintOn(drawing, 1);
    } else {
        constexpr double pointsPerUnit = 72.0 / unitsPerInch;
        QPdfWriter document(&file);
        document.setTitle(title_);
        document.setCreator(u"Linkleap"_s);
        document.setResolution(unitsPerInch);
        document.setPageLayout(
            {QPageSize(QSizeF(size_) * pointsPerUnit, QPageSize::Point, {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        paintOn(document, 1);
    }
    return file.data();
}

} // namespace linkleap
