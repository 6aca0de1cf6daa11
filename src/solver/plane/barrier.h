#pragma once

#include "solver/plane/blockage.h"
#include "solver/plane/open_plane.h"

namespace linkleap {

/// Tries to prove that the blocked cells of an endless plane leave no route, where a search for one would
/// never run out: an end is walled in, or a piece that can go to and fro along one line is fenced off.
/// False proves nothing. Neither end may be blocked.
bool provesBarrier(OpenPlane& plane, const Blockage& blockage, Point from, Point to,
                   const std::stop_token& stop);

} // namespace linkleap
