#pragma once

#include "linkup/rules/board.h"

#include <QImage>

// A picture of a board that is also the board: its share code rides in a text chunk of the PNG.
namespace linkleap {

/// The board on a light ground, over its name and rules.
QImage drawBoardPicture(const Board& board);

QByteArray writeBoardPicture(const Board& board);

bool isPng(const QByteArray& bytes);
/// Throws an InputError if the picture carries no board.
Board readBoardPicture(const QByteArray& png);

} // namespace linkleap
