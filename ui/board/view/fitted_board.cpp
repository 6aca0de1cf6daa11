#include "board/view/fitted_board.h"

#include "board/view/piece_guide.h"
#include "board/view/remark.h"
#include "linkup/rules/traits.h"

namespace linkleap {
namespace {

/// In pixels: room for a link's line round the tiles.
constexpr double laneWidth = 22;

} // namespace

FittedBoard::FittedBoard() : guide_(new PieceGuide(this)) {
    setZoomOutStopsAtFit(true);
}

void FittedBoard::fitAfresh() {
    guide_->setRules(board().rules);
    fitBoard();
    makeRoomForMessages();
}

/// Any other piece stops on the ring's cells, so they keep their size.
bool FittedBoard::hasThinLane() const {
    return linksByRook(board().rules) || board().rules.border == Border::Closed;
}

void FittedBoard::fitBoard() {
    setLane(board().bounds(), hasThinLane() ? laneWidth : 0);
    fit(board().bounds().grown(hasThinLane() ? 0 : 1), largestFittedCell);
}

// A remark needs a line above and below the tiles, and a card the band that it has taken. The board shrinks
// only by what is lacking.
void FittedBoard::makeRoomForMessages() {
    const Rect area = board().bounds().grown(hasThinLane() ? 0 : 1);
    const double edge = 4 + (hasThinLane() ? laneWidth : 0);
    QMarginsF margins = QMarginsF(edge, edge, edge, edge) +
                        guide_->placeBeside({static_cast<double>(area.width()) * camera().aspect(),
                                             static_cast<double>(area.height())});
    setFitMargins(margins);
    const double sentence = sentenceHeight(font());
    const double band = std::max<double>(sentence, contentsMargins().bottom());
    for (int round = 0; round < 12 && isFitted() && !board().bounds().isEmpty(); ++round) {
        const QRectF tiles = camera().rectOf(board().bounds());
        const QMarginsF lacking(0, std::max(0.0, sentence - tiles.top()), 0,
                                std::max(0.0, tiles.bottom() + band - height()));
        if (lacking.isNull()) {
            return;
        }
        margins += hasThinLane() ? lacking : lacking * 1.5;
        setFitMargins(margins);
    }
}

bool FittedBoard::event(QEvent* event) {
    const bool handled = BoardView::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::ContentsRectChange) {
        makeRoomForMessages();
    }
    return handled;
}

} // namespace linkleap
