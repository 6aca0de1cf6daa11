#include "board/view/link_painter.h"

#include "board/view/board_view.h"
#include "board/view/cell_tint.h"
#include "shell/grid/route_painter.h"
#include "shell/pieces/piece_token.h"
#include "solver/moves.h"

#include <QPainter>
#include <QPainterPath>

#include <array>
#include <map>

namespace linkleap {
namespace {

/// A move of the piece that is free to go from one cell to the other, and how many steps it makes. It is a
/// plain leap if one will do.
std::pair<Move, Coord> moveThatGoes(const Piece& piece, Pair ends,
                                    const std::function<bool(Point)>& isBlocked) {
    const Point way = ends.second - ends.first;
    std::pair<Move, Coord> found{{way}, 1};
    for (const Move& move : piece.moves) {
        const Coord steps = timesAlong(way - move.corner, move.step).value_or(0);
        bool goes =
            steps > 0 && steps <= move.mostSteps() &&
            std::ranges::none_of(legsOf(move), [&](Point leg) { return isBlocked(ends.first + leg); });
        for (Coord step = 1; goes && step < steps; ++step) {
            goes = !isBlocked(ends.first + move.corner + move.step * step);
        }
        if (goes) {
            found = {move, steps};
            if (isPlainLeap(move)) {
                break;
            }
        }
    }
    return found;
}

/// It bulges upward, or to the right if it is vertical.
void appendArch(QPolygonF& line, QPointF to) {
    constexpr int parts = 14;
    const QPointF from = line.last();
    const QPointF way = to - from;
    const QPointF side(way.y(), -way.x());
    const QPointF lift = side.y() < 0 || (side.y() == 0 && side.x() > 0) ? side : -side;
    for (int part = 1; part <= parts; ++part) {
        const double share = static_cast<double>(part) / parts;
        line += from + way * share + lift * (0.8 * share * (1 - share));
    }
}

void paintNumberedDisc(QPainter& painter, QPointF centre, double radius, std::int64_t number, QColor colour,
                       QColor ink) {
    useInk(painter, QPen(withAlpha(ink, 0.85), radius / 8), colour);
    painter.drawEllipse(centre, radius, radius);
    if (radius >= 5) {
        setTextSize(painter, qRound(radius * (number < 10 ? 1.35 : 1.0)), true);
        painter.setPen(ink);
        painter.drawText(boxAround(centre, radius), Qt::AlignCenter, QString::number(number));
    }
}

/// The point of the line that lies this share of the way along it.
QPointF pointAlong(const QPolygonF& line, double share) {
    QPainterPath path;
    path.addPolygon(line);
    return path.pointAtPercent(std::clamp(share, 0.0, 1.0));
}

/// White is legible on each.
QColor reachColour(std::int64_t moves, int limit) {
    constexpr std::array colours{QColor(0x0B, 0x80, 0x43), QColor(0x14, 0x66, 0xC8),
                                 QColor(0x8A, 0x3F, 0xB8)};
    constexpr QColor tooFar(0x66, 0x6E, 0x75);
    return moves > limit ? tooFar : colours[(moves - 1) % colours.size()];
}

} // namespace

QFont labelFont(const QFont& viewFont) {
    return scaledFont(viewFont, 1.1, QFont::Bold);
}

QPolygonF lineOfLink(const Route& link, const Board& ground, const Camera& camera) {
    return lineOfLink(link, ground.rules.link, camera,
                      [&](Point cell) { return !ground.at(cell).isEmpty(); });
}

QPolygonF lineOfLink(const Route& link, const LinkPiece& piece, const Camera& camera,
                     const std::function<bool(Point)>& isBlocked) {
    if (piece.isRook()) {
        return polylineOf(link, camera);
    }
    const std::vector<Point> stops = link.stops();
    QPolygonF line{camera.centreOf(stops.front())};
    for (std::size_t next = 1; next < stops.size(); ++next) {
        const Point from = stops[next - 1];
        const auto [move, steps] = moveThatGoes(piece.onBoard(), {from, stops[next]}, isBlocked);
        if (move.lame || move.bends() || (move.slides && kingLength(move.step) == 1)) {
            for (const Point leg : legsOf(move)) {
                line += camera.centreOf(from + leg);
            }
            line += camera.centreOf(stops[next]);
            continue;
        }
        for (Coord step = 1; step <= steps; ++step) {
            appendArch(line, camera.centreOf(from + move.step * step));
        }
    }
    return line;
}

double linkWidth(const Camera& camera) {
    return std::clamp(camera.cellSize() * 0.11, 2.5, 8.0);
}

QPolygonF lineBetweenTiles(const Route& link, const Board& board, const Camera& camera) {
    QPolygonF line = lineOfLink(link, board, camera);
    const double inset = board.show == Show::Text ? 0.01 : 0.1;
    const QSizeF reach = QSizeF(camera.aspect() / 2 - inset, 0.5 - inset) * camera.cellSize();
    for (int end = 0; end < 2; ++end) {
        const QPointF middle = line.last();
        // How far out a point lies, where 1 is the place to stop.
        const auto depthOf = [&](QPointF point) {
            return std::max(std::abs(point.x() - middle.x()) / reach.width(),
                            std::abs(point.y() - middle.y()) / reach.height());
        };
        while (line.size() > 1 && depthOf(line.last()) < 1) {
            line.removeLast();
        }
        line += middle + (line.last() - middle) / std::max(1.0, depthOf(line.last()));
        std::ranges::reverse(line);
    }
    return line;
}

void paintStops(QPainter& painter, const Route& link, const LinkPiece& piece, const Camera& camera,
                QColor colour, QColor ink) {
    const std::vector<Point> stops = piece.isRook() ? std::vector<Point>() : link.stops();
    painter.save();
    for (std::int64_t stop = 1; stop + 1 < std::ssize(stops); ++stop) {
        paintNumberedDisc(painter, camera.centreOf(stops[stop]),
                          std::min(camera.cellSize() * 0.24, largestStopRadius), stop, colour, ink);
    }
    painter.restore();
}

void paintFlash(QPainter& painter, const Route& link, const Board& ground, double travelled, bool counted,
                const BoardView& view) {
    const Camera& camera = view.camera();
    const Theme& theme = view.theme();
    const LinkPiece& piece = view.board().rules.link;
    const QPolygonF line = lineOfLink(link, ground, camera);
    paintPolyline(painter, line, theme.accent, linkWidth(camera));
    if (!piece.isRook()) {
        if (counted) {
            paintStops(painter, link, piece, camera, theme.accent, theme.onAccent);
        }
        paintPieceToken(painter, pointAlong(line, travelled), std::max(7.0, camera.cellSize() * 0.36),
                        piece.piece(), theme);
    } else if (const std::int64_t turns = link.moveCount() - 1; counted && turns > 0) {
        painter.setFont(labelFont(view.font()));
        paintLabel(painter, QString::number(turns), labelPositionOn(line), view.rect(), theme.accent,
                   theme.onAccent);
    }
}

void paintReach(QPainter& painter, const DistanceField& moves, const Board& board, Rect cells,
                const Camera& camera) {
    constexpr std::size_t mostDiscs = 8000;
    const int limit = board.rules.segments;
    cells = cells.intersected(moves.window());
    if (cells.area() > mostDiscs) {
        tintCells(painter, cells, camera, [&](Point cell) {
            const std::int64_t count = moves.at(cell);
            return count > 0 ? qPremultiply(withAlpha(reachColour(count, limit), 0.55).rgba()) : 0;
        });
        return;
    }
    // Stamping a disc is many times quicker than drawing it.
    const double radius = std::min(camera.cellSize() * 0.2, 13.0);
    const int half = qRound(radius) + 2;
    std::map<std::int64_t, QPixmap> stamps;
    painter.save();
    for (const Point cell : cells) {
        const std::int64_t count = moves.at(cell);
        if (count <= 0) {
            continue;
        }
        QPixmap& stamp = stamps[count];
        if (stamp.isNull()) {
            stamp = clearPixmap({2 * half, 2 * half}, painter.device()->devicePixelRatioF());
            QPainter onStamp(&stamp);
            paintNumberedDisc(onStamp, QPoint(half, half), radius, count, reachColour(count, limit),
                              Qt::white);
        }
        const QRectF box = camera.rectOf(cell);
        const bool isTile = board.at(cell).isTile();
        const QPointF centre = isTile ? box.topRight() + QPointF(-radius, radius) : box.center();
        painter.setOpacity(isTile ? 1 : 0.8);
        painter.drawPixmap(centre.toPoint() - QPoint(half, half), stamp);
    }
    painter.restore();
}

} // namespace linkleap
