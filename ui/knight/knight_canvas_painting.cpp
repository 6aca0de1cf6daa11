#include "knight/board_layer.h"
#include "knight/knight_canvas.h"
#include "knight/wording.h"
#include "shell/route_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

// The order in which the canvas's layers are drawn, on the screen and in exported pictures alike.
namespace linkleap {

void KnightCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintView(painter, pointedSquare());
}

std::optional<Shading> KnightCanvas::shading() const {
    if (!showsHeat()) {
        return activity_->shading(visibleCells().intersected(scene().squares()),
                                  HeatLayer::levelFor(camera().cellSize()));
    }
    Samples samples = heat_.samples();
    const QString title =
        samples.level == 0 ? tr("Moves from the start") : tr("Moves from the start, sampled");
    return Shading(std::move(samples), title, tr("Out of reach"));
}

void KnightCanvas::paintView(QPainter& painter, std::optional<Point> pointed) {
    const std::optional<Shading> colours = shading();
    const Stage stage{.painter = painter,
                      .camera = camera(),
                      .theme = theme(),
                      .scene = scene(),
                      .area = rect(),
                      .clear = QRectF(rect()).marginsRemoved(rulerMargins),
                      .pointed = pointed,
                      .isShaded = colours.has_value()};
    paintGround(stage);
    if (colours) {
        heatLayer_.paint(stage, colours->samples, colours->scale);
    }
    paintLinesAndBlocks(stage);
    activity_->paint(stage);
    if (colours) {
        HeatLayer::paintLegend(stage, *colours);
    }
    if (pointed) {
        paintReadout(stage, *pointed);
    }
    paintRulers(stage);
}

void KnightCanvas::paintReadout(const Stage& stage, Point square) const {
    if (stage.cellSize() >= 8 && !showsCursor() && stage.shows(square)) {
        stage.painter.setPen(QPen(withAlpha(theme().text, 0.6), 1.5));
        stage.painter.setBrush(Qt::NoBrush);
        stage.painter.drawRect(camera().rectOf(square));
    }
    if (stage.shows(cursorCell())) {
        paintCursor(stage.painter);
    }
    paintLabel(stage.painter, describeSquare(square), stage.clear.bottomLeft(),
               stage.clear.adjusted(10, 10, -10, -10), theme().card, theme().text);
}

QImage KnightCanvas::toImage() {
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.setDotsPerMeterX(qRound(logicalDpiX() / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QPainter painter(&image);
    painter.setFont(font());
    paintView(painter, std::nullopt);
    painter.end();
    return image;
}

QByteArray KnightCanvas::toSvg() {
    QBuffer file;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&file);
    drawing.setSize(size());
    drawing.setViewBox(rect());
    drawing.setResolution(logicalDpiX());
    drawing.setTitle(tr("Linkleap knight scene"));
    drawing.setDescription(Wording::coverage(scene().piece));
    QPainter painter(&drawing);
    painter.setFont(font());
    paintView(painter, std::nullopt);
    painter.end();
    return file.data();
}

} // namespace linkleap
