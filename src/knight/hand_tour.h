#pragma once

#include "knight/scene.h"
#include "solver/tours/tour.h"

#include <map>
#include <span>

namespace linkleap {

/// A tour, or the beginning of one, that can be looked up by square.
class TourTrail {
public:
    static constexpr std::int32_t unvisited = -1;

    /// A move as a line. One across a joined edge has an end off the board.
    using Thread = std::pair<Point, Point>;

    TourTrail(Rect board, std::vector<Point> path);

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
    /// Fills `pixels`, top row first, with a shade for each sample of that level. The first is for squares
    /// that are not shown, and the rest are spread over `squareCount` places.
    void sample(Rect samples, int level, std::int64_t shown, std::int64_t squareCount,
                std::span<const std::uint32_t> shades, std::span<std::uint32_t> pixels) const;

private:
    Rect board_;
    std::vector<Point> path_;
    std::vector<std::int32_t> places_;
};

/// The tour that a scene has in hand. The scene's board must be bounded.
class HandTour {
public:
    explicit HandTour(const Scene& scene);

    /// How to finish it.
    const TourQuestion& question() const { return question_; }
    const TourTrail& trail() const { return trail_; }
    Point end() const { return question_.begun.back(); }
    std::int64_t squareCount() const { return squareCount_; }
    std::int64_t squaresLeft() const { return squareCount_ - trail_.length(); }

    /// The squares that are left and one move from the end, sorted.
    const std::vector<Point>& landings() const { return landings_; }
    /// How many squares that are left are one move from this one.
    std::int64_t onwardCount(Point square) const;

    /// Whether it has visited every square, and if it is to be closed, closes.
    bool isComplete() const { return squaresLeft() == 0 && (!question_.isClosed || closes(trail_)); }
    /// Whether a whole tour of this board ends one move from its start.
    bool closes(const TourTrail& tour) const;

private:
    std::vector<Point> landingsFrom(Point square) const;

    TourQuestion question_;
    TourTrail trail_;
    std::int64_t squareCount_;
    std::vector<Point> landings_;
    /// Each frame asks the same again, and a rider has thousands of landings.
    mutable std::map<Point, std::int64_t> onwardCounts_;
};

/// The open squares of a bounded board.
std::int64_t openSquareCount(const Scene& scene);

/// What to do about a tour that cannot be finished. At most one of these is set.
struct TourRemedy {
    /// The most jumps found that can be kept.
    std::optional<std::size_t> jumpsToKeep;
    /// No tour has this start, but one has that.
    std::optional<Point> otherStart;
    /// Why no start would do.
    std::optional<TourObstacle> hopeless;
};

TourRemedy findRemedy(TourQuestion question, Effort& effort);

} // namespace linkleap
