#pragma once

#include "board/tiles/face_looks.h"
#include "board/tiles/mark_art.h"
#include "linkup/rules/board.h"

#include <QPixmap>

// What tiles and walls look like. Sizes are in device pixels, and need not be square.
namespace linkleap {

/// A tile with nothing on it.
QPixmap drawBlankTile(QSize size, TileState state, TileSet& set = TileSet::pictures());
/// `blank` with a face on it.
QPixmap drawFaceOn(QPixmap blank, const FaceLook& look, TileSet& set);
/// `tile` with its ice, lock, key or back. `set` gave it its body.
QPixmap drawDressOn(QPixmap tile, Dress dress, const TileSet& set);
/// Just the face, on a tile that fills `area`. It is drawn as vectors, for paper as well as the screen.
void paintFace(QPainter& painter, const FaceLook& look, TileSet& set, const QRectF& area);
/// A wall, or a tile that has yet to be dealt.
QPixmap drawFaceless(Cell cell, QSize size, TileState state);

/// The one colour of a cell that is too small to draw, unless it shows a stock picture or an emblem.
QRgb flatColourOf(Cell cell, TileState state);

} // namespace linkleap
