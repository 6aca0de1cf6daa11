#pragma once

#include "formats/text/input_error.h"
#include "knight/scene.h"

#include <QStringList>

#include <array>

// What people type about a knight scene, and the messages for what is wrong with it. The readers throw an
// InputError with no line.
namespace linkleap {

/// In the order of PuzzleLevel.
inline constexpr std::array puzzleLevelNames{QLatin1StringView("easy"), QLatin1StringView("medium"),
                                             QLatin1StringView("hard")};

Piece readPiece(const QString& text);
/// A sentence for each part of the text that `readPiece` leaves out.
QStringList notesOnPiece(const QString& text);
/// "x", "y", "xy" or "none".
Wrap readWrap(const QString& text);
/// "X,Y" or as in chess, within the limit of coordinates.
Point readSquare(const QString& text);
std::vector<Point> readSquares(const QString& text);
/// "WxH", within the limit of boards.
Point readBoardSize(const QString& text);

QString describe(SceneFault fault, const Scene& scene);
/// For a target that is off the lattice: "x + y stays even, but is odd at the target". Otherwise nothing.
QString describeInvariant(const Scene& scene);

QString boardSizeText(Point size);
QString squareText(Point square, bool asInChess = false);

} // namespace linkleap
