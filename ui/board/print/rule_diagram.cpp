#include "board/print/rule_diagram.h"

#include "shell/pieces/piece_diagram.h"
#include "shell/style/theme.h"

#include <QPainter>

namespace linkleap {
namespace {

/// The diagrams are drawn in a screen's pixels.
constexpr double diagramSide = 130;

/// On three by three cells, with a tile in the way of any shorter line.
void paintSampleLink(QPainter& painter, int segments) {
    const auto centreOf = [](QPoint cell) { return (QPointF(cell) + QPointF(0.5, 0.5)) * diagramSide / 3; };
    const QPolygon corners = segments == 1   ? QPolygon{{0, 1}, {2, 1}}
                             : segments == 2 ? QPolygon{{0, 2}, {0, 0}, {2, 0}}
                                             : QPolygon{{0, 2}, {0, 0}, {2, 0}, {2, 2}};
    QPolygonF line;
    std::ranges::transform(corners, std::back_inserter(line), centreOf);
    useInk(painter, QPen(Qt::black, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    const auto paintTile = [&](QPoint cell, bool isTwin) {
        useInk(painter, QPen(isTwin ? Qt::black : Qt::gray, 1.5), Qt::white);
        painter.drawRoundedRect(QRectF(centreOf(cell) - QPointF(18, 18), QSizeF(36, 36)), 5, 5);
        useInk(painter, isTwin ? QPen(Qt::NoPen) : QPen(Qt::gray, 2), isTwin ? QBrush(Qt::black) : QBrush());
        painter.drawEllipse(centreOf(cell), 8, 8);
    };
    paintTile(corners.front(), true);
    paintTile(corners.back(), true);
    paintTile({1, segments == 1 ? 0 : 1}, false);
    paintTile({1, 2}, false);
}

} // namespace

void paintRuleDiagram(QPainter& painter, const Rules& rules, const QRectF& area) {
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / diagramSide, area.height() / diagramSide);
    if (rules.link.isRook()) {
        paintSampleLink(painter, rules.segments);
    } else {
        paintPieceDiagram(painter, {0, 0, diagramSide, diagramSide}, rules.link.piece(),
                          Theme::of(QPalette(Qt::white, Qt::white)));
    }
    painter.restore();
}

} // namespace linkleap
