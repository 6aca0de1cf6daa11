#pragma once

#include "solver/distance_field.h"
#include "solver/piece.h"
#include "solver/terrain.h"

#include <array>
#include <optional>
#include <stop_token>

// What a piece is like on one board, and how two pieces compare on it.
namespace linkleap {

inline constexpr Coord widestProfiledBoard = 128;

struct Profile {
    /// The open squares.
    std::int64_t squares = 0;
    /// For each of them, the number of different squares one move away, and the mean of those numbers.
    DistanceField landings;
    double mobility = 0;
    /// For each of them, the number of its region. A region's squares can all reach one another. Region 1 is
    /// the largest.
    DistanceField regionOf;
    std::vector<std::int64_t> regionSizes;

    /// Of the fewest moves, over the ordered pairs of different squares that have a route.
    struct Distances {
        std::int64_t diameter = 0;
        double mean = 0;
        /// A start and a target that are the diameter apart.
        std::array<Point, 2> farthestPair;
    };
    /// Nothing if there is no such pair.
    std::optional<Distances> distances;
};

constexpr bool canBeProfiled(const std::optional<Point>& board) {
    return board && kingLength(*board) <= widestProfiledBoard;
}

/// The terrain must be bounded. Nothing if it was stopped.
std::optional<Profile> profileOf(const Piece& piece, const Terrain& terrain,
                                 const std::stop_token& stop = {});

/// How far a piece gets from one start.
struct Reach {
    Point start;
    DistanceField distances;
    /// The squares that take the most moves, row by row. None if no move leaves the start.
    std::vector<Point> farthest;
    /// The open squares that it never gets to.
    std::int64_t missed = 0;
    /// The open squares, the start among them.
    std::int64_t squares = 0;
};

/// The terrain must be bounded.
Reach reachOf(const Piece& piece, const Terrain& terrain, Point start, const std::stop_token& stop = {});

/// Which of two pieces gets to a square in fewer moves. One that gets there beats one that does not.
enum class Lead : std::uint8_t { Level, First, Second };

/// Two pieces that set out from one square.
struct Comparison {
    /// A `Lead` for each square, or `unreachable` where neither gets.
    DistanceField leads;
    /// By `Lead`. The start is not counted.
    std::array<std::int64_t, 3> counts{};
    /// The open squares that neither gets to.
    std::int64_t missed = 0;

    std::int64_t countOf(Lead lead) const { return counts[static_cast<std::size_t>(lead)]; }
};

Comparison compare(const Reach& first, const Reach& second);

} // namespace linkleap
