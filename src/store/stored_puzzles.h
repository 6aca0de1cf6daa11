#pragma once

#include "knight/puzzle_record.h"

// The record of each difficulty of knight puzzle, among the settings. `level` counts from the easiest.
namespace linkleap {

/// What cannot be read counts as nothing.
PuzzleRecord storedPuzzleRecord(std::size_t level);
void storePuzzleRecord(std::size_t level, const PuzzleRecord& record);

} // namespace linkleap
