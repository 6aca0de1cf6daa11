#pragma once

#include "knight/whole_tour.h"
#include "solver/tours/tour.h"

#include <QString>

namespace linkleap {

/// Why there is no tour, as a sentence.
QString describe(const TourObstacle& obstacle, bool asInChess);

/// Why a matrix is no tour, in its own numbers, which start from `firstNumber`.
QString describeBadSteps(const WholeTour& tour, int firstNumber, bool asInChess);
/// Sentences on how a tour is symmetric, if it is, and on its sums.
QString describeTraits(const WholeTour& tour);

enum class MatrixSpacing : std::uint8_t { Aligned, Tabs };
/// Each square's number, from 1, with the top row first and # for a blocked square.
std::string writeMatrix(const TourTrail& tour, MatrixSpacing spacing);

} // namespace linkleap
