#pragma once

#include "design/odd_counts.h"
#include "linkup/solve/luck.h"
#include "linkup/solve/stuck_tiles.h"
#include "linkup/solve/survey.h"
#include "solver/route.h"

#include <optional>
#include <stop_token>

namespace linkleap {

/// What is known of a design. It is found in stages, the quickest first, so each can be shown as it comes.
struct Analysis {
    /// The first finds odd counts and tiles that can never link.
    enum class Stage : std::uint8_t { Obstacles, Winnability, Difficulty, Survey, Done };

    /// The work that the search for a win gets.
    static constexpr std::int64_t solvingWork = 5 * Effort::oneSecond;

    /// The one that `advanced` does next.
    Stage stage = Stage::Obstacles;
    OddCounts odd;
    /// Tiles that would link to no twin even with every other tile gone.
    std::vector<Point> neverLinkable;
    /// For a board with `?` tiles, winnable means that some deal of it is.
    Verdict verdict = Verdict::Undecided;
    /// When unwinnable for none of the reasons above: the tiles that stay stuck.
    std::vector<Point> stuck;
    /// When unwinnable.
    Flaw flaw = Flaw::OddCount;
    /// For a winnable board with no `?`, unless it is too large to measure.
    std::optional<Luck> luck;
    /// The moves that win a board with no `?`, if the search found them.
    std::vector<Pair> moves;
    /// For a winnable board with no `?`.
    Survey survey;
    /// The links of its losing first moves, up to a hundred.
    std::vector<Route> losingLinks;

    /// Takes a won game as proof.
    void acceptWin();
};

/// Does the next stage, which takes a few seconds at most.
Analysis advanced(Analysis analysis, const Board& board, const std::stop_token& stop = {});

/// Each tile with the next of its face, row by row. The `?` tiles count as one face.
std::vector<Pair> successiveTwins(const Board& board);

} // namespace linkleap
