#pragma once

#include "knight/scene.h"

namespace linkleap {

/// A piece, a board and a target that can be reached in a number of moves within the level's range.
/// Within a release, the same id gives the same scene on every machine.
Scene dealPuzzle(PuzzleId id);

/// A puzzle for the piece of `own`. If the piece gets about too easily for the level, it is the longest that
/// was found. Nothing if the piece never gets two moves from its start.
std::optional<Scene> dealPuzzleFor(const Scene& own, PuzzleId id);

/// What the shortest routes of a scene are like. It is for small boards with few of them.
struct PuzzleTraits {
    /// Whether always landing as near to the flag as can be, on a new square, can make par.
    bool yieldsToGreed = false;
    /// The most times that any shortest route makes one move: in all, and in a row.
    int mostRepeats = 0;
    int longestRun = 0;

    static PuzzleTraits of(const Scene& scene);
};

/// Many numbers name a dull puzzle. This is the first, from that number on, in which always jumping nearest
/// to the flag misses par, and no shortest route repeats one move too often.
Scene dealWorthwhilePuzzle(PuzzleId first);

} // namespace linkleap
