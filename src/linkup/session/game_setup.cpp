#include "linkup/session/game_setup.h"

#include "linkup/session/flowers.h"

namespace linkleap {

DealRequest GameSetup::request(std::uint64_t seed) const {
    DealRequest plain{shape, seed, faces, difficulty};
    plain.sprinkles = sprinkles;
    return flowersMatch ? withMatchingFlowers(plain) : plain;
}

DealRequest GameSetup::requestAgain(std::uint64_t seed) const {
    DealRequest again = requestToDealAgain(shape, seed);
    again.faces = faces;
    again.difficulty = difficulty;
    again.sprinkles = sprinkles;
    return flowersMatch ? withMatchingFlowers(again) : again;
}

GameSetup GameSetup::opening(Board board) const {
    return {.shape = std::move(board), .pace = pace == Pace::TimeAttack ? Pace::Classic : pace};
}

SavedGame freshGame(Deal deal, Pace pace, const Way& way) {
    const int tiles = deal.board.tileCount();
    SavedGame fresh{Game(std::move(deal.board)), Tally::begin(pace, tiles), way};
    if (deal.luck) {
        fresh.difficulty = deal.luck->difficulty();
    }
    if (!deal.proof.empty()) {
        fresh.proofs[0] = std::move(deal.proof);
    }
    return fresh;
}

SavedGame freshGame(const DealRequest& request, Deal deal, Pace pace, const Way& way) {
    SavedGame fresh = freshGame(std::move(deal), pace, way);
    if (request.shape.undealtCount() > 0) {
        fresh.dealNumber = request.seed;
        fresh.shape = fingerprintOf(request.shape);
    }
    return fresh;
}

} // namespace linkleap
