#pragma once

#include "shell/grid/camera.h"
#include "shell/style/theme.h"
#include "solver/piece.h"

class QPainter;

// How a piece moves, drawn the same way on Knight mode's pad, in its figures and beside a linked board.
namespace linkleap {

/// No two of a piece's steps share a colour. White text is legible on each.
QColor moveColour(const Piece& piece, Point step);

/// The colours of a square that has nothing on it, and of a blocked one.
QColor groundColour(const Theme& theme);
QColor stoneColour(const Theme& theme);

/// How many squares to each side show every kind of move that the piece has.
Coord diagramRange(const Piece& piece);

/// The moves of a piece that stands on cell 0,0, as far as `range` cells to each side.
///
/// A leap is a disc. A lame leap bends through its legs, which are hollow squares. A ride is an arrow, and
/// ends in a bar if its range is limited. A hop arches over a blocked square.
void paintMoves(QPainter& painter, const Camera& camera, const Piece& piece, Coord range, const Theme& theme);

/// The piece and its moves on a small grid, in the largest square that `box` holds. Forward is up.
void paintPieceDiagram(QPainter& painter, const QRectF& box, const Piece& piece, const Theme& theme);
/// The same at any size, in the theme of the moment.
QIcon pieceIcon(const Piece& piece);

} // namespace linkleap
