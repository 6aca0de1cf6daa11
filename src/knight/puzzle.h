#pragma once

#include "knight/scene.h"

namespace linkleap {

struct ParRange {
    std::int64_t least;
    std::int64_t most;
};

ParRange parRangeOf(PuzzleLevel level);

/// A piece, a board and a target that can be reached in a number of moves within the level's range.
/// Within a release, the same id gives the same scene on every machine.
Scene dealPuzzle(PuzzleId id);

} // namespace linkleap
