#include "design/redealing.h"

#include "design/level_check.h"
#include "linkup/solve/pairing_off.h"

namespace linkleap {

bool isShape(const Board& board) {
    return board.undealtCount() > 0 || board.tileCount() == 0;
}

std::optional<Board> Redealing::shapeOf(const Board& board) const {
    const auto withHead = [&](Board cells) {
        cells.name = board.name;
        cells.message = board.message;
        cells.rules = board.rules;
        cells.hidesAll = board.hidesAll;
        return cells;
    };
    if (isShape(board)) {
        return board;
    }
    return lastShape_ && withHead(lastDeal_) == board ? std::optional(withHead(*lastShape_)) : std::nullopt;
}

std::optional<DealRequest> Redealing::requestFor(const Board& board, DealChoices choices,
                                                 std::uint64_t seed) const {
    const std::optional<Board> shape = shapeOf(board);
    if (!shape && !pairOff(board).leftOver.empty()) {
        return std::nullopt;
    }
    DealRequest request = shape ? DealRequest{*shape, seed, choices.faces} : requestToDealAgain(board, seed);
    request.shape.dealing = {};
    request.difficulty = difficultyMayVary(board) ? choices.difficulty : std::nullopt;
    return request;
}

void Redealing::remember(const Board& before, const Board& dealt) {
    lastShape_ = shapeOf(before);
    lastDeal_ = dealt;
}

} // namespace linkleap
