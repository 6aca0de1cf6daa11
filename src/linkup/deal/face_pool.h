#pragma once

#include "linkup/rules/board.h"
#include "solver/effort.h"
#include "solver/random.h"

#include <optional>

// Which faces the `?` tiles of a shape get.
namespace linkleap {

/// By face: how many `?` tiles are to get it.
using FacePool = std::vector<int>;

/// Adds the labels that the deal needs to `shape`, and shares its `?` tiles among the faces evenly. A key
/// gets no more than make it a pair, or its count even.
FacePool planFaces(Board& shape, int faces);

/// The moves with their tiles named where they start, and a `?` first where just one of the two is. Nothing
/// if the effort is spent.
std::optional<std::vector<Pair>> couplesOf(const Board& shape, const std::vector<Pair>& moves,
                                           Effort& effort);

/// Gives one face to both tiles of each of the `couples`, which clear the shape with its `?` tiles blank.
/// Faces do not affect links, so the same moves clear the result.
Board giveFaces(const Board& shape, const std::vector<Pair>& couples, FacePool pool, Random& random);

} // namespace linkleap
