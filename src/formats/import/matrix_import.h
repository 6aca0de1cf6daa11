#pragma once

#include "formats/own/board_file.h"
#include "knight/tour_matrix.h"

namespace linkleap {

// A tour's matrix is read as any grid is, and its labels are then taken for the numbers of its squares.

/// The options with which to read the grid: 0 is a number like any other, and a dot is a blocked square.
ImportOptions matrixOptions(ImportOptions options = {});
/// Throws an InputError unless the grid has each number once, from 0 or 1 on.
TourMatrix tourMatrixOf(const Board& grid);

/// For an input that is said to be a matrix. Throws an InputError.
TourMatrix readTourMatrix(const Identified& input);
/// For one that may be anything. It is taken for a matrix if it is at least 3 x 3, and over three quarters of
/// its tiles are a tour's numbers that occur once, which no board that can be paired is like. Then a fault in
/// it throws an InputError.
std::optional<TourMatrix> tourMatrixIn(const Identified& input);

} // namespace linkleap
