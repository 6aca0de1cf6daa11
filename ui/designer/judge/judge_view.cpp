#include "designer/judge/judge_view.h"

#include "board/view/cell_tint.h"
#include "designer/canvas/link_drawing.h"

namespace linkleap {

JudgeView::JudgeView() : GridView(Camera::YAxis::Down, nullptr) {
    setAccessibleName(tr("Board"));
    setZoomRange(0.2, 160);
    setFitMargins({24, 36, 24, 24});
}

void JudgeView::showBoard(std::shared_ptr<const JudgeBoard> board) {
    board_ = std::move(board);
    showPair({}, {});
    setExtent(board_->bounds());
    fitBoard();
}

void JudgeView::showPair(std::optional<Pair> pair, std::optional<RouteAnswer> answer) {
    pair_ = pair;
    answer_ = std::move(answer);
    update();
}

void JudgeView::fitBoard() {
    fit(board_->bounds().grown(1), 80);
}

void JudgeView::paintTiles(QPainter& painter, Rect cells) {
    if (camera().cellSize() >= 12) {
        for (const Point cell : cells) {
            tiles_.paint(painter, board_->terrain.isOpen(cell) ? Cell() : Cell::undealt(),
                         camera().rectOf(cell));
        }
        return;
    }
    const QRgb tile = tiles_.colourOf(Cell::undealt());
    tintCells(painter, cells, camera(), [&](Point cell) { return board_->terrain.isOpen(cell) ? 0 : tile; });
}

void JudgeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().table);
    if (!board_) {
        return;
    }
    const double size = camera().cellSize();
    const QRectF nearView = QRectF(rect()).adjusted(-size, -size, size, size);
    useInk(painter, Qt::NoPen, theme().mat);
    painter.drawRoundedRect(camera().rectOf(board_->bounds().grown(1)).intersected(nearView), size / 2,
                            size / 2);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintTiles(painter, visibleCells().intersected(board_->bounds()));
    if (pair_) {
        paintPickedTile(painter, *this, pair_->first);
        paintPickedTile(painter, *this, pair_->second);
    }
    if (answer_ && answer_->decided) {
        paintLinkAnswer(painter, *this, answer_->route, pair_->second, [this](Point cell) {
            return board_->bounds().contains(cell) && !board_->terrain.isOpen(cell);
        });
    }
    paintCursor(painter);
}

} // namespace linkleap
