#pragma once

#include "knight/canvas/stage.h"
#include "knight/hand_tour.h"

#include <QCoreApplication>

namespace linkleap {

/// Draws the first squares of a tour, coloured by their order. What a frame costs depends on the view, and
/// not on the tour's length.
class TourLayer {
    Q_DECLARE_TR_FUNCTIONS(TourLayer)

public:
    /// `shown` of the trail's squares, on a board that has `squareCount` open. The steps to the places in
    /// `badSteps`, which are sorted, are no moves.
    TourLayer(const Stage& stage, const TourTrail& trail, std::int64_t shown, std::int64_t squareCount,
              std::span<const std::int32_t> badSteps = {});

    /// With `closes`, also the move from the last square back to the first.
    void paintTrail(bool closes) const;
    /// The same in one ink, with no numbers, so that the tour's shape shows.
    void paintLines(bool closes) const;
    /// Rings each landing, round the number of moves that it has onward.
    void paintLandings(const HandTour& hand) const;
    void paintBlame(const TourObstacle& obstacle) const;
    void paintPiece(bool isFinished) const;

private:
    QColor colourOf(std::int64_t place) const;
    void paintTints(double alpha) const;
    void paintJumps(bool closes) const;
    void paintThreads(bool closes, double width) const;
    void paintBadSteps() const;
    void paintPlates() const;

    const Stage& stage_;
    const TourTrail& trail_;
    std::int64_t shown_;
    std::int64_t squareCount_;
    Point end_;
    /// Those that are shown.
    std::span<const std::int32_t> badSteps_;
};

} // namespace linkleap
