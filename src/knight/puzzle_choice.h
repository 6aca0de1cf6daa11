#pragma once

#include "knight/scene.h"

// Every number names a puzzle, and always the same one, but many are dull. These choose which are offered.
namespace linkleap {

/// What the shortest routes of a scene are like. It is for small boards with few of them.
struct PuzzleTraits {
    /// Whether always landing as near to the flag as can be, on a new square, can make par.
    bool yieldsToGreed = false;
    /// The most times that any shortest route makes one move: in all, and in a row.
    int mostRepeats = 0;
    int longestRun = 0;

    static PuzzleTraits of(const Scene& scene);
};

/// The first puzzle, from this number on, that greed fails and that no one move solves for the most part.
Scene dealWorthwhilePuzzle(PuzzleId first);

} // namespace linkleap
