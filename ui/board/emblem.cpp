#include "board/emblem.h"

#include <QPainter>
#include <QPainterPath>

namespace linkleap {
namespace {

enum class EmblemShape : std::uint8_t { Disc, Triangle, Square, Diamond, Cross, Ring, Hourglass, Count };

constexpr int emblemShapes = static_cast<int>(EmblemShape::Count);
static_assert(emblemShapes * emblemShapes == emblemCount);

/// Within one unit of the origin.
QPainterPath outlineOf(EmblemShape shape) {
    QPainterPath path;
    switch (shape) {
    case EmblemShape::Ring:
        path.addEllipse({}, 0.5, 0.5);
        [[fallthrough]];
    case EmblemShape::Disc:
        path.addEllipse({}, 0.95, 0.95);
        break;
    case EmblemShape::Triangle:
        path.addPolygon({{0, -0.95}, {1, 0.85}, {-1, 0.85}});
        break;
    case EmblemShape::Square:
        path.addRect(-0.85, -0.85, 1.7, 1.7);
        break;
    case EmblemShape::Diamond:
        path.addPolygon({{0, -1}, {0.8, 0}, {0, 1}, {-0.8, 0}});
        break;
    case EmblemShape::Cross:
        path.setFillRule(Qt::WindingFill);
        path.addRect(-0.95, -0.3, 1.9, 0.6);
        path.addRect(-0.3, -0.95, 0.6, 1.9);
        break;
    case EmblemShape::Hourglass:
    case EmblemShape::Count:
        path.addPolygon({{-0.9, -0.9}, {0.9, -0.9}, {-0.9, 0.9}, {0.9, 0.9}});
        break;
    }
    return path;
}

} // namespace

void paintEmblem(QPainter& painter, int emblem, const QRectF& area, QColor colour) {
    const auto paintShape = [&](int shape, double offset) {
        QTransform place = QTransform::fromTranslate(area.center().x() + offset, area.center().y());
        place.scale(area.height() * 0.45, area.height() * 0.45);
        painter.fillPath(place.map(outlineOf(static_cast<EmblemShape>(shape % emblemShapes))), colour);
    };
    // The first seven are a shape twice over, which is the easiest to remember.
    paintShape(emblem, -area.width() / 4);
    paintShape(emblem + emblem / emblemShapes, area.width() / 4);
}

} // namespace linkleap
