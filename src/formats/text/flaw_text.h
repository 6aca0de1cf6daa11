#pragma once

#include "linkup/solve/stuck_tiles.h"

#include <QString>

namespace linkleap {

/// Why a board or a shape cannot be cleared, as a sentence.
QString flawText(Flaw flaw, const Rules& rules);

} // namespace linkleap
