#pragma once

#include "linkup/deal/dealer.h"

namespace linkleap {

/// Whether some pairs may get faces of their own, where rearranging is not enough.
enum class NewFaces : std::uint8_t { None, IfNeeded };

/// Rearranges the tiles of `dealt` that are `?` in `shape` until the board is proved to have exactly one
/// solution. Undecided if a budget of its own, of some seconds, finds no such board. A board of the user's
/// own words or pictures gets no new faces.
Deal withOneSolution(Board dealt, const Board& shape, NewFaces newFaces, std::uint64_t seed, Effort& effort);

/// `dealBoard`, and then that. It keeps to a number of faces that is asked for.
Deal dealWithOneSolution(const DealRequest& request, Effort& effort);

} // namespace linkleap
