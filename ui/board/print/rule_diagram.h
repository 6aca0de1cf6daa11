#pragma once

#include "linkup/rules/rules.h"

class QPainter;
class QRectF;

namespace linkleap {

/// The rule in a small square, in black and white: the piece's moves or, for the rook, a line between two
/// tiles with as many turns as it may have, up to two.
void paintRuleDiagram(QPainter& painter, const Rules& rules, const QRectF& area);

} // namespace linkleap
