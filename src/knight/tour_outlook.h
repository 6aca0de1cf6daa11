#pragma once

#include "knight/hand_tour.h"
#include "knight/whole_tour.h"
#include "solver/tours/tour_counting.h"

#include <memory>

namespace linkleap {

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
/// The scene with the remedy's jumps taken back, or with its other start and no jumps.
Scene remedied(const Scene& scene, const TourRemedy& remedy);

/// What the solver knows of the tour in hand.
struct TourOutlook {
    TourVerdict verdict = TourVerdict::Undecided;
    /// The complete tour, if there is one.
    std::shared_ptr<const WholeTour> whole{};
    /// If there is none: why, and what to do about it.
    TourObstacle obstacle{};
    TourRemedy remedy{};
    /// Nothing until the count has ended.
    std::optional<TourCount> waysToFinish{};
};

/// The verdict, with its tour or its obstacle. The remedy and the count are searches of their own.
TourOutlook findOutlook(const TourQuestion& question, Effort& effort);

/// What the solver is to show.
struct TourWish {
    TourQuestion question;
    /// Then only the start of the tour in hand is kept.
    bool isSymmetric = false;
    /// A tour that it is to differ from, if it can.
    std::shared_ptr<const WholeTour> unlike{};
};
/// Gives `unlike` itself if it finds no other.
TourOutlook findWishedTour(TourWish wish, Effort& effort);

/// Whether the scene's tour is that of `before`, perhaps with more jumps. If that one was lost, so is this.
bool continuesTour(const Scene& scene, const Scene& before);

} // namespace linkleap
