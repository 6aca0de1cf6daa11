#pragma once

#include "linkup/rules/board.h"
#include "shell/grid/camera.h"
#include "shell/style/theme.h"
#include "solver/distance_field.h"
#include "solver/route.h"

#include <QPolygonF>

#include <functional>

class QPainter;

// A link, drawn as its piece moves.
namespace linkleap {

class BoardView;

/// For the words and numbers that are written over a board.
QFont labelFont(const QFont& viewFont);

/// In pixels. A slide is straight, a leap arches, and a lame or bent move goes through its legs. Of the moves
/// that have one landing, it draws one that is not blocked.
QPolygonF lineOfLink(const Route& link, const LinkPiece& piece, const Camera& camera,
                     const std::function<bool(Point)>& isBlocked);
QPolygonF lineOfLink(const Route& link, const Board& ground, const Camera& camera);

/// In pixels.
double linkWidth(const Camera& camera);

/// The link's line, ending just inside its two tiles, or on their edges where words fill them.
QPolygonF lineBetweenTiles(const Route& link, const Board& board, const Camera& camera);

inline constexpr double largestStopRadius = 15;

/// Numbers the cells where the piece stops on its way. A rook's corners need no marks.
void paintStops(QPainter& painter, const Route& link, const LinkPiece& piece, const Camera& camera,
                QColor colour, QColor ink);

/// The link of a pair that has just gone. A piece other than the rook stands `travelled` of the way along it.
/// With `counted`, its stops are numbered, or a rook's turns.
void paintFlash(QPainter& painter, const Route& link, const Board& ground, double travelled, bool counted,
                const BoardView& view);

/// The moves that a tile needs to get to each of `cells`: a disc on an empty one, and a badge on a tile.
/// They are grey past the limit. Very many cells are only tinted.
void paintReach(QPainter& painter, const DistanceField& moves, const Board& board, Rect cells,
                const Camera& camera);

} // namespace linkleap
