#pragma once

#include "linkup/rules/board.h"
#include "solver/effort.h"
#include "solver/random.h"

#include <optional>

// Which faces the `?` tiles of a shape get.
namespace linkleap {

/// By face: how many `?` tiles are to get it.
using FacePool = std::vector<int>;

/// Adds the labels that the deal needs to `shape`, and shares its `?` tiles among the faces evenly.
FacePool planFaces(Board& shape, int faces);

/// Gives one face to both tiles of each of the `moves`, which clear the shape with its `?` tiles blank. Faces
/// do not affect links, so the same moves clear the result. Nothing if the effort is spent.
std::optional<Board> giveFaces(const Board& shape, const std::vector<Pair>& moves, FacePool pool,
                               Random& random, Effort& effort);

} // namespace linkleap
