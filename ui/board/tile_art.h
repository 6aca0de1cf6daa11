#pragma once

#include "board/face_looks.h"
#include "linkup/rules/board.h"

#include <QPixmap>

// What tiles and walls look like. Each image is `side` device pixels square.
namespace linkleap {

enum class TileState : std::uint8_t { Plain, Hovered, Selected, Lit, Warned };

/// A tile with nothing on it.
QPixmap drawBlankTile(int side, TileState state);
/// `blank` with a face on it.
QPixmap drawFaceOn(QPixmap blank, const FaceLook& look, TileSet& set);
/// A wall, or a tile that has yet to be dealt.
QPixmap drawFaceless(Cell cell, int side, TileState state);

/// The one colour of a cell that is too small to draw, unless it shows its face.
QRgb flatColourOf(Cell cell, TileState state);

} // namespace linkleap
