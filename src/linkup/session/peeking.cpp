#include "linkup/session/peeking.h"

#include "linkup/rules/marks.h"

#include <utility>

namespace linkleap {

bool couldGiveAway(const Board& board) {
    return board.tileCount() > 0 && board.undealtCount() == 0;
}

bool givesAway(const Board& board, const Game& game) {
    if (board.bounds() != game.start().bounds()) {
        return false;
    }
    Board asPlayed = withoutMarks(board);
    asPlayed.rules = game.start().rules;
    const Fingerprint print = fingerprintOf(asPlayed);
    return print == fingerprintOf(withoutMarks(game.start())) ||
           print == fingerprintOf(withoutMarks(game.board()));
}

bool mayCopyBoard(const SavedGame& saved) {
    return saved.game.tileCount() > 0 && (saved.way->rules().helpMarksDeal || saved.isOver());
}

std::optional<Board> boardForDesign(const SavedGame& saved) {
    const Game& game = saved.game;
    if (game.tileCount() == 0) {
        return std::nullopt;
    }
    if (mayCopyBoard(saved)) {
        return game.isWon() ? game.start() : game.board();
    }
    Board shape = game.start().bareShape();
    shape.rules = game.start().rules;
    return shape;
}

bool DealPreview::spoilsDealFor(Pace pace) {
    return pace != Pace::Relaxed && std::exchange(facesWereSeen_, false);
}

} // namespace linkleap
