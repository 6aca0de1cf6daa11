#pragma once

#include "board/view/remark.h"

class QFont;
class QPainter;

namespace linkleap {

class BoardView;

/// The room that a remark's sentence needs above or below the tiles of a view with this font.
double sentenceHeight(const QFont& viewFont);

/// Its link or its enclosure, and its sentence where that hides no tile. The view marks the tiles itself.
void paintRemark(QPainter& painter, const Remark& remark, const BoardView& view);

} // namespace linkleap
