#pragma once

#include "shell/grid/camera.h"
#include "shell/pieces/move_sketch.h"
#include "shell/style/theme.h"
#include "solver/piece.h"

#include <optional>

class QPainter;

// How a piece moves, drawn the same way on Knight mode's pad, in its figures and beside a linked board.
namespace linkleap {

/// The colour of the moves that first land there, whatever other moves the piece has. White text is legible
/// on each.
QColor moveColour(Point landing);

/// The colours of a square that has nothing on it, and of a blocked one.
QColor groundColour(const Theme& theme);
QColor stoneColour(const Theme& theme);

/// What a diagram shows besides where the piece moves.
struct DiagramStyle {
    /// The moves by which it captures, if they are others.
    std::optional<Piece> captures = std::nullopt;
    bool isBlackAndWhite = false;
};

MoveInks inksFor(Point landing, const DiagramStyle& style, const Theme& theme);

/// Every move that a diagram in that style draws, each with its use.
std::vector<std::pair<Move, MoveUse>> movesWithUses(const Piece& piece, const DiagramStyle& style);

/// How many squares to each side show every kind of move that the piece has.
Coord diagramRange(const Piece& piece, const DiagramStyle& style = {});

/// The moves of a piece that stands on cell 0,0, as far as `range` cells to each side.
///
/// A leap is a disc. A lame or bent move passes through its legs, which are hollow squares. A ride is an
/// arrow, and ends in a bar if its range is limited. A hop arches over a blocked square.
void paintMoves(QPainter& painter, const Camera& camera, const Piece& piece, Coord range, const Theme& theme,
                const DiagramStyle& style = {});
/// The same on a chequered ground.
void paintMovesOnGrid(QPainter& painter, const QRectF& box, const Piece& piece, Coord range,
                      const Theme& theme, const DiagramStyle& style);

/// The piece and its moves on a small grid, in the largest square that `box` holds. Forward is up.
void paintPieceDiagram(QPainter& painter, const QRectF& box, const Piece& piece, const Theme& theme,
                       const DiagramStyle& style = {});
/// The same at any size, in the theme of the moment.
QIcon pieceIcon(const Piece& piece);

} // namespace linkleap
