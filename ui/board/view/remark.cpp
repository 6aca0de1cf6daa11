#include "board/view/remark.h"

#include "board/link_words.h"
#include "board/view/board_view.h"
#include "board/view/cell_tint.h"
#include "board/view/link_painter.h"
#include "formats/page/page_words.h"
#include "shell/grid/route_painter.h"

#include <QPainter>

namespace linkleap {
namespace {

/// Tints the cells in view that are `inside`, and outlines them where they are large enough.
template <class Inside>
void paintRegion(QPainter& painter, const BoardView& view, QColor colour, Inside inside) {
    constexpr double smallestOutlinedCell = 10;
    const Camera& camera = view.camera();
    const Rect cells = view.visibleCells().intersected(view.board().linkArea());
    const QRgb tint = qPremultiply(withAlpha(colour, 0.28).rgba());
    const QRectF lane = camera.laneEdge().value_or(camera.rectOf(view.board().linkArea()));
    painter.save();
    painter.setClipRect(lane, Qt::IntersectClip);
    tintCells(painter, cells, camera, [&](Point cell) { return inside(cell) ? tint : 0; });
    painter.restore();
    if (camera.cellSize() < smallestOutlinedCell) {
        return;
    }
    const double half = std::clamp(camera.cellSize() * 0.07, 1.5, 4.0) / 2;
    for (const Point cell : cells) {
        if (!inside(cell)) {
            continue;
        }
        const QRectF box = camera.rectOf(cell) & lane;
        for (const auto& [step, side] : {std::pair{Point{-1, 0}, QLineF(box.topLeft(), box.bottomLeft())},
                                         {Point{1, 0}, QLineF(box.topRight(), box.bottomRight())},
                                         {Point{0, -1}, QLineF(box.topLeft(), box.topRight())},
                                         {Point{0, 1}, QLineF(box.bottomLeft(), box.bottomRight())}}) {
            if (!inside(cell + step)) {
                painter.fillRect(QRectF(side.p1(), side.p2()).adjusted(-half, -half, half, half).toRect(),
                                 colour);
            }
        }
    }
}

/// A rook's cells lie together, and are outlined. Another piece's are scattered, so they are numbered.
void paintEnclosure(QPainter& painter, const Enclosure& enclosure, const BoardView& view, QColor colour) {
    const Board& board = view.board();
    const bool isRook = board.rules.link.isRook();
    if (!isRook) {
        paintReach(painter, enclosure.moves, board, view.visibleCells(), view.camera());
    }
    paintRegion(painter, view, colour, [&](Point cell) {
        return cell == enclosure.tile ||
               (isRook && enclosure.moves.reaches(cell) && board.at(cell).isEmpty());
    });
}

/// The pixels that the sentence speaks of. `line` is the remark's link, if it has one.
QRectF subjectOf(const Remark& remark, const QPolygonF& line, const BoardView& view) {
    if (remark.tiles.empty()) {
        return view.camera().rectOf(view.board().bounds());
    }
    if (!remark.link) {
        return view.camera().rectOf(remark.enclosure ? remark.enclosure->tile : remark.tiles.front());
    }
    const double stop = view.board().rules.link.isRook() ? 0 : largestStopRadius;
    const QRectF ends = view.camera().rectOf(Rect::spanning(remark.link->start(), remark.link->end()));
    return (ends | line.boundingRect()).adjusted(0, -stop, 0, stop);
}

/// Beside its subject if that hides no tile, and otherwise just above or below the board.
QPointF placeForSentence(const QPainter& painter, const Remark& remark, const QPolygonF& line,
                         const BoardView& view) {
    const Board& board = view.board();
    const Camera& camera = view.camera();
    const double height = sentenceHeight(view.font());
    const QRectF subject = subjectOf(remark, line, view);
    const auto isTile = [&](Point cell) { return board.at(cell).isTile(); };
    const QPointF beside =
        sentencePositionFor(painter, remark.text, subject, line, camera, view.rect(), isTile);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(remark.text) + height, height - 6);
    plate.moveCenter(beside);
    bool hidesTile = !QRectF(view.rect()).contains(plate);
    for (const Point cell : camera.cellsIn(plate).intersected(board.bounds())) {
        hidesTile = hidesTile || isTile(cell);
    }
    if (!hidesTile) {
        return beside;
    }
    const QRectF tiles = camera.rectOf(board.bounds());
    const bool linkIsAbove = subject.top() < tiles.top() - 1;
    const bool linkIsBelow = subject.bottom() > tiles.bottom() + 1;
    const bool above = linkIsAbove == linkIsBelow ? subject.center().y() <= tiles.center().y() : linkIsBelow;
    return {subject.center().x(), above ? tiles.top() - height / 2 : tiles.bottom() + height / 2};
}

} // namespace

Remark Remark::onHold(const Board& board, Point cell, Hold hold) {
    const std::optional<Look> key = Holds(board).keyFor(cell);
    Remark remark{Tone::Blocked, PageWords::refusalFor(hold), {cell}};
    for (const Point other : board.tiles()) {
        if (key ? board.at(other).look() == *key && !board.isHidden(other)
                : taxicabLength(other - cell) == 1) {
            remark.tiles.push_back(other);
        }
    }
    return remark;
}

Remark Remark::onRefusal(const Rules& rules, Pair pair, const PairRuling& ruling, bool countsMisses) {
    Remark remark{Tone::Warning, tr("Not a pair"), {pair.first, pair.second}, {}, {}, true};
    if (ruling.kind == PairRuling::Kind::NotTwins) {
        return remark;
    }
    if (ruling.kind == PairRuling::Kind::TooManySegments) {
        remark.text = LinkWords(rules).tooLong(ruling.link.moveCount());
        remark.link = ruling.link;
    } else {
        remark.text = LinkWords(rules).noLink(pair);
        remark.enclosure = ruling.enclosure;
    }
    if (countsMisses) {
        remark.tone = Tone::Blocked;
        remark.text = tr("Right, but blocked");
    }
    return remark;
}

double sentenceHeight(const QFont& viewFont) {
    return QFontMetricsF(labelFont(viewFont)).height() * 1.35 + 4;
}

void paintRemark(QPainter& painter, const Remark& remark, const BoardView& view) {
    const Camera& camera = view.camera();
    const Theme& theme = view.theme();
    const LinkPiece& piece = view.board().rules.link;
    const bool warns = remark.tone == Remark::Tone::Warning;
    const QColor colour = warns ? theme.danger : theme.accent;
    if (remark.enclosure) {
        paintEnclosure(painter, *remark.enclosure, view, colour);
    }
    QPolygonF line;
    if (remark.link) {
        // It stops at the edges of its tiles, so that their faces stay in sight.
        line = lineBetweenTiles(*remark.link, view.board(), camera);
        paintPolyline(painter, line, colour, linkWidth(camera),
                      remark.tone == Remark::Tone::Advice ? Qt::SolidLine : Qt::DotLine);
        paintStops(painter, *remark.link, piece, camera, colour, theme.onAccent);
    }
    if (!remark.text.isEmpty()) {
        painter.setFont(labelFont(view.font()));
        paintLabel(painter, remark.text, placeForSentence(painter, remark, line, view),
                   view.rect().adjusted(4, 2, -4, -2), colour, theme.onAccent);
    }
}

} // namespace linkleap
