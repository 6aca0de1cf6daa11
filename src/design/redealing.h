#pragma once

#include "linkup/deal/dealer.h"

namespace linkleap {

/// It has `?` tiles, or no tiles yet.
bool isShape(const Board& board);

/// Remembers a design's last deal, so that dealing again keeps the faces that were placed by hand.
class Redealing {
public:
    /// The board itself if it is a shape, or the shape that it was dealt from if its cells are unchanged.
    std::optional<Board> shapeOf(const Board& board) const;
    /// Nothing for a dealt board whose tiles do not pair off, since evening them would overwrite a word.
    std::optional<DealRequest> requestFor(const Board& board, DealChoices choices, std::uint64_t seed) const;
    void remember(const Board& before, const Board& dealt);

private:
    std::optional<Board> lastShape_;
    Board lastDeal_;
};

} // namespace linkleap
