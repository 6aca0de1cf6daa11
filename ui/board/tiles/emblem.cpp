#include "board/tiles/emblem.h"

#include "shell/style/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <vector>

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

void paintEmblemShape(QPainter& painter, int shape, QPointF centre, double radius, QColor colour) {
    QTransform place = QTransform::fromTranslate(centre.x(), centre.y());
    place.scale(radius, radius);
    painter.fillPath(place.map(outlineOf(static_cast<EmblemShape>(shape % emblemShapes))), colour);
}

} // namespace

void paintEmblem(QPainter& painter, int emblem, const QRectF& area, QColor colour) {
    const auto paintShape = [&](int shape, double offset) {
        paintEmblemShape(painter, shape, area.center() + QPointF(offset, 0), area.height() * 0.45, colour);
    };
    // The first seven are a shape twice over, which is the easiest to remember.
    paintShape(emblem, -area.width() / 4);
    paintShape(emblem + emblem / emblemShapes, area.width() / 4);
}

void paintMark(QPainter& painter, int number, QPointF topRight) {
    // The shapes are the number's digits, in base seven with no zero: 1 to 7 have one, 8 to 56 two.
    std::vector<int> shapes;
    for (int rest = number; rest > 0; rest = (rest - 1) / emblemShapes) {
        shapes.push_back(rest % emblemShapes);
    }
    constexpr double pitch = 16;
    const double width = markHeight + pitch * static_cast<double>(shapes.size() - 1);
    useInk(painter, QPen(Qt::white, 2), QColor::fromHsv((140 + number % 360 * 137) % 360, 220, 150));
    painter.drawRoundedRect(QRectF(topRight.x() - width, topRight.y(), width, markHeight), 8, 8);
    QPointF centre = topRight + QPointF(-markHeight, markHeight) / 2;
    for (const int shape : shapes) {
        paintEmblemShape(painter, shape, centre, 7.5, Qt::white);
        centre.rx() -= pitch;
    }
}

} // namespace linkleap
