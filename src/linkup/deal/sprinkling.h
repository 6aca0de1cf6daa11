#pragma once

#include "linkup/rules/marks.h"
#include "solver/random.h"

namespace linkleap {

/// The shape with special tiles of the wanted kinds on some of its `?` tiles. Each step of `thinning` halves
/// their number. Ice is left out under gravity, and locks, which wait for `key`, where the shape has its own.
Board sprinkled(Board shape, Specials wanted, Look key, int thinning, Random& random);

} // namespace linkleap
