#pragma once

#include "solver/terrain.h"

#include <span>
#include <vector>

namespace linkleap {

/// A tour, or the beginning of one, that can be looked up by square.
class TourTrail {
public:
    static constexpr std::int32_t unvisited = -1;

    /// A move as a line. One across a joined edge has an end off the board.
    using Thread = std::pair<Point, Point>;

    TourTrail(Rect board, std::vector<Point> path);

    Rect board() const { return board_; }
    const std::vector<Point>& path() const { return path_; }
    std::int64_t length() const { return std::ssize(path_); }
    /// Its index in the path, or `unvisited`.
    std::int32_t placeOf(Point square) const {
        return board_.contains(square) ? places_[board_.indexOf(square)] : unvisited;
    }
    bool beginsWith(const TourTrail& other) const;

    // For drawing its first `shown` squares, at a cost that does not depend on its length.

    /// The moves to and from the squares of `view`. With `closes`, the last square leads back to the first.
    std::vector<Thread> threadsIn(Rect view, std::int64_t shown, bool closes, Wrap wrap) const;
    /// Fills `pixels`, top row first, with a shade for each sample of that level. `shades[0]` is for squares
    /// that are not shown, and the other shades are spread over `squareCount` places.
    void sample(Rect samples, int level, std::int64_t shown, std::int64_t squareCount,
                std::span<const std::uint32_t> shades, std::span<std::uint32_t> pixels) const;

private:
    Rect board_;
    std::vector<Point> path_;
    std::vector<std::int32_t> places_;
};

} // namespace linkleap
