#include "linkup/session/game_setup.h"

namespace linkleap {

GameSetup GameSetup::again() const {
    GameSetup next = *this;
    if (isDealt()) {
        for (const Point cell : shape.tiles()) {
            next.shape.set(cell, Cell::undealt());
        }
    }
    return next;
}

GameSetup GameSetup::opening(Board board) const {
    return {.shape = std::move(board), .pace = pace == Pace::TimeAttack ? Pace::Classic : pace};
}

SavedGame freshGame(Deal deal, Pace pace, Origin origin) {
    const int tiles = deal.board.tileCount();
    SavedGame fresh{Game(std::move(deal.board)), Tally::begin(pace, tiles), std::move(origin)};
    if (deal.luck) {
        fresh.difficulty = deal.luck->difficulty();
    }
    if (!deal.proof.empty()) {
        fresh.proofs[0] = std::move(deal.proof);
    }
    return fresh;
}

} // namespace linkleap
