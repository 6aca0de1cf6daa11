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

/// The last square of those that take the most moves. Nothing if no move leaves the start.
std::optional<Point> farthestSquareOf(const DistanceField& fromStart);

/// Which of two pieces gets to a square in fewer moves.
enum class Lead : std::uint8_t { First, Level, Second };

/// Nothing if neither gets there.
std::optional<Lead> leadAt(Point square, const DistanceField& first, const DistanceField& second);

} // namespace linkleap
