#pragma once

#include "linkup/deal/dealer.h"

// Mahjong's rule that any flower matches any flower, and any season any season.
namespace linkleap {

/// The labels that the mahjong tiles draw as flowers and as seasons: their places in that set, from 1.
inline constexpr std::array flowerNumbers{5, 15, 22, 30};
inline constexpr std::array seasonNumbers{11, 18, 25, 34};

/// Only a shape that leaves all its faces to the dealer can take the rule.
bool canMatchFlowers(const Board& shape);
/// The flowers then count as one face and the seasons as another, so 144 tiles are a whole mahjong set. A
/// request whose shape cannot take the rule is returned as it is.
DealRequest withMatchingFlowers(DealRequest request);
/// Such a board makes sense only when it is drawn with mahjong tiles.
bool hasMatchingFlowers(const Board& board);

} // namespace linkleap
