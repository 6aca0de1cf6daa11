#include "board/tiles/tile_body.h"

#include "shell/style/theme.h"

#include <QPainter>

namespace linkleap {

double useTileUnits(QPainter& painter, const QRectF& area) {
    painter.translate(area.topLeft());
    painter.scale(area.height() / tileUnits, area.height() / tileUnits);
    return tileUnits * area.width() / area.height();
}

Finish finishOf(TileState state) {
    static constexpr std::array<Finish, 6> byState{{
        {{0xFF, 0xFD, 0xF6}, {0xF4, 0xEB, 0xD6}, {0xC2, 0xA8, 0x76}, {0xD6, 0xC4, 0x9C}, 1.5}, // plain
        {{0xFF, 0xFF, 0xFF}, {0xFF, 0xFC, 0xE8}, {0xDD, 0xB4, 0x55}, {0xF0, 0xB0, 0x1E}, 4},   // hovered
        {{0xFF, 0xF0, 0x9E}, {0xFF, 0xD2, 0x4A}, {0xC4, 0x72, 0x00}, {0xE8, 0x7A, 0x00}, 7},   // selected
        {{0xDA, 0xF7, 0xFF}, {0x92, 0xDE, 0xFF}, {0x0E, 0x62, 0xB0}, {0x14, 0x84, 0xE8}, 7},   // lit
        {{0xFF, 0xE6, 0xE2}, {0xFF, 0xBA, 0xB2}, {0xA6, 0x24, 0x30}, {0xE0, 0x35, 0x45}, 7},   // warned
        {{0xDE, 0xF5, 0xC8}, {0xBC, 0xE4, 0xA0}, {0x6F, 0xA8, 0x58}, {0x96, 0xC8, 0x7C}, 1.5}, // chequered
    }};
    return byState[static_cast<std::size_t>(state)];
}

QRectF blockFaceOf(double width) {
    return {3, 2.5, width - 6, 86};
}

void paintBlock(QPainter& painter, const Finish& finish, double width, double radius) {
    constexpr double depth = 8;
    const QRectF face = blockFaceOf(width);
    useInk(painter, Qt::NoPen, QColor(0, 0, 0, 45));
    painter.drawRoundedRect(face.adjusted(-1.2, 4, 1.2, depth + 2.8), radius + 1, radius + 1);
    painter.setBrush(finish.side);
    painter.drawRoundedRect(face.adjusted(0, 4, 0, depth), radius, radius);
    paintTopFace(painter, finish, face, radius);
}

void paintTopFace(QPainter& painter, const Finish& finish, const QRectF& face, double radius) {
    QLinearGradient light(face.topLeft(), face.bottomLeft());
    light.setColorAt(0, finish.top);
    light.setColorAt(1, finish.bottom);
    useInk(painter, QPen(finish.rim, finish.rimWidth), light);
    const double inset = finish.rimWidth / 2;
    painter.drawRoundedRect(face.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
}

// A painter samples only four pixels when it shrinks, which would make a photo sparkle.
void paintShrunk(QPainter& painter, const QImage& image, const QRectF& area) {
    const QSize pixels = painter.deviceTransform().mapRect(area).size().toSize().expandedTo({1, 1});
    painter.drawImage(area, pixels.width() < image.width()
                                ? image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                : image);
}

} // namespace linkleap
