#pragma once

#include "solver/effort.h"
#include "solver/piece.h"
#include "solver/terrain.h"

#include <vector>

// A tour lands once on every open square. Squares already visited block nothing. The methods and proofs are
// in docs/maintainers/tour-solver.md.
namespace linkleap {

struct TourQuestion {
    Piece piece;
    /// It must be bounded.
    Terrain terrain;
    /// The tour's first squares: open, all different, and each one move from the last. With none, it may
    /// start anywhere.
    std::vector<Point> begun;
    /// A closed tour has at least three squares, and ends one move from its start.
    bool isClosed = false;
    /// Another number most often gives another tour.
    std::uint64_t variation = 0;
};

/// Why there is no tour. It speaks of the squares that are left to visit.
struct TourObstacle {
    enum class Kind : std::uint8_t {
        /// No square is open, or fewer than three for a closed tour.
        TooFewSquares,
        /// No move leads from the last square begun to one that is left.
        Stuck,
        /// The tour is to be closed, and no move leads to its start from a square that it could end on.
        NoWayHome,
        /// No move joins `squares` to the rest.
        Apart,
        /// The piece cannot get to `squares`, or cannot get from them to where it must end.
        OneWay,
        /// Every move changes colour, and `count` squares have one colour but only `fewer` have the other.
        UnequalColours,
        /// Every move changes colour, so the tour would have to start or end on a colour where it cannot.
        WrongColour,
        /// `squares` can be a tour's first or last but cannot be passed through, and they are too many.
        DeadEnds,
        /// The same, but the colours are what keeps the tour from starting or ending on them.
        MiscolouredEnds,
        /// `squares`, on two opposite edges, would have to be every second stop, yet are of both colours.
        OuterLines,
        /// `squares` cannot all have a move in and a move out, as they share too few neighbours.
        Crowded,
        /// The tour is to be symmetric, and the squares opposite `squares` are blocked.
        Lopsided,
        /// No closed tour is symmetric, by a complete search.
        NoSymmetry,
        /// A complete search found none.
        Exhausted,
    };

    static constexpr std::size_t mostListed = 10'000;

    Kind kind = Kind::Exhausted;
    /// The first `mostListed` of the `count` squares to blame.
    std::vector<Point> squares{};
    std::int64_t count = 0;
    std::int64_t fewer = 0;
};

enum class TourVerdict : std::uint8_t { Undecided, Tour, None };

struct TourAnswer {
    TourVerdict verdict = TourVerdict::Undecided;
    /// With a tour: every square, those begun included. A closed tour does not repeat its start.
    std::vector<Point> path{};
    /// Why there is none, if that is the verdict.
    TourObstacle obstacle{};
};

/// The same question gets the same tour on every machine. The effort decides only whether it is found.
TourAnswer findTour(const TourQuestion& question, Effort& effort);

/// A closed tour whose lines a half turn of the board leaves as they were. At most its start may be begun.
TourAnswer findSymmetricTour(const TourQuestion& question, Effort& effort);

} // namespace linkleap
