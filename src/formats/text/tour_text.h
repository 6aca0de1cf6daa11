#pragma once

#include "solver/tours/tour.h"

#include <QString>

namespace linkleap {

/// Why there is no tour, as a sentence.
QString describe(const TourObstacle& obstacle, bool asInChess);

} // namespace linkleap
