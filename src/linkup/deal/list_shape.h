#pragma once

#include "linkup/rules/board.h"
#include "solver/effort.h"

// The shape that a list of pairs is dealt on when nobody chooses one.
namespace linkleap {

/// A `?` for each tile of that many pairs, from 1 to what the largest board holds. It is a rectangle, wider
/// than tall, if one fits well, and otherwise has a short last row.
Board shapeForPairs(int pairs);

/// That shape, if it can be cleared under the rules. Otherwise the one most like it that can, which may have
/// gaps. The result has the rules.
Board clearableShapeForPairs(int pairs, const Rules& rules, Effort& effort);

} // namespace linkleap
