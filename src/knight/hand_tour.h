#pragma once

#include "knight/scene.h"
#include "knight/tour_trail.h"
#include "solver/tours/tour.h"

#include <map>

namespace linkleap {

/// The tour that the user has made so far. The scene's board must be bounded.
class HandTour {
public:
    explicit HandTour(const Scene& scene);

    /// What to ask the solver, to have it finished.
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

} // namespace linkleap
