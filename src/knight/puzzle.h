#pragma once

#include "knight/scene.h"

namespace linkleap {

/// A piece, a board and a target that can be reached in a number of moves within the level's range.
/// Within a release, the same id gives the same scene on every machine.
Scene dealPuzzle(PuzzleId id);

} // namespace linkleap
