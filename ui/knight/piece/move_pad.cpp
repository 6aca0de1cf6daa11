#include "knight/piece/move_pad.h"

#include "formats/text/knight_text.h"
#include "knight/canvas/marks.h"
#include "knight/piece_editing.h"
#include "shell/grid/route_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace linkleap {

MovePad::MovePad(QWidget* parent) : GridView(Camera::YAxis::Up, parent) {
    setAccessibleName(tr("Move pad"));
    setToolTip(tr("Click a square to add or remove that move. For a ride or a hop, click its first step, and "
                  "for a bent move its corner."));
    setFitMargins({1, 1, 1, 1});
    setZoomRange(3, 40);
    connect(this, &GridView::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(this, &GridView::cursorMoved, this, &MovePad::followCursor);
}

void MovePad::setPiece(const Piece& piece, const DiagramStyle& style) {
    style_ = style;
    piece_ = piece;
    followCursor();
    update();
}

void MovePad::setRange(Coord range) {
    if (std::exchange(range_, range) != range) {
        setExtent(steps());
        fit(steps());
    }
}

void MovePad::followCursor() {
    const bool isMove = std::ranges::count(piece_.moves, cursorCell(), padSquareOf) > 0;
    describeCursor((isMove ? tr("%1 is a move") : tr("%1 is not a move")).arg(squareText(cursorCell())));
}

void MovePad::activateCell(Point step) {
    if (step != Point{} && steps().contains(step)) {
        emit stepPicked(step);
    }
}

void MovePad::wheelEvent(QWheelEvent* event) {
    if (isCrowded()) {
        GridView::wheelEvent(event);
    } else {
        event->ignore();
    }
}

void MovePad::mousePressEvent(QMouseEvent* event) {
    pressedWith_ = event->button() == Qt::LeftButton ? std::optional(camera()) : std::nullopt;
    if (isCrowded()) {
        GridView::mousePressEvent(event);
    }
}

void MovePad::mouseReleaseEvent(QMouseEvent* event) {
    GridView::mouseReleaseEvent(event);
    if (std::exchange(pressedWith_, std::nullopt) == camera()) {
        activateCell(camera().cellAt(event->position()));
    }
}

void MovePad::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double size = camera().cellSize();
    painter.fillRect(rect(), palette().window());
    painter.fillRect(camera().rectOf(steps()), groundColour(theme()));
    for (const Rect axis : {Rect{{-range_, 0}, {range_, 0}}, Rect{{0, -range_}, {0, range_}}}) {
        painter.fillRect(camera().rectOf(axis), withAlpha(theme().text, 0.05));
    }
    const bool hovers = hoveredCell() && steps().contains(*hoveredCell()) && *hoveredCell() != Point{};
    if (hovers) {
        painter.fillRect(camera().rectOf(*hoveredCell()), withAlpha(theme().accent, 0.25));
    }
    paintGrid(painter, camera(), steps(), withAlpha(theme().text, size >= 8 ? 0.16 : 0.06));

    if (hovers && brush_) {
        Piece added = brush_(*hoveredCell());
        std::erase_if(added.moves,
                      [this](const Move& move) { return std::ranges::count(piece_.moves, move) > 0; });
        painter.setOpacity(0.35);
        paintMoves(painter, camera(), added, range_, theme(), {style_.captures ? Piece() : added});
        painter.setOpacity(1);
    }
    paintMoves(painter, camera(), piece_, range_, theme(), style_);
    paintCursor(painter);
    if (hovers && size < 20) {
        painter.setFont(scaledFont(font(), 0.85));
        paintLabel(painter, squareText(*hoveredCell()), camera().centreOf(*hoveredCell()) - QPointF(0, 22),
                   rect(), theme().card, theme().text);
    }
}

} // namespace linkleap
