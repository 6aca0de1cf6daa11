#pragma once

#include "linkup/rules/board.h"

#include <QImage>

// A picture of a board that is also the board: its share code rides in a text chunk of the PNG.
namespace linkleap {

/// The board on a light ground, over its name and rules.
QImage drawBoardPicture(const Board& board);

/// `picture` as a PNG that carries the code. Unlike drawing, it may run on any thread.
QByteArray writeBoardPicture(const QString& code, QImage picture);

} // namespace linkleap
