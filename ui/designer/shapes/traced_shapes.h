#pragma once

#include "linkup/rules/board.h"

#include <QImage>

// Shapes of `?` tiles, traced from what Qt draws. Each is nothing if there is no pair of tiles in it.
namespace linkleap {

/// A long name is set in several lines. Capitals are about `height` tiles high, and Chinese, which needs the
/// room, half as much again. Only A to Z and digits go as low as `smallLetterHeight`. Also nothing if that is
/// too large for a board.
std::optional<Board> shapeOfText(const QString& text, int height);

/// The figure in a picture: what is not clear or, if all is opaque, what differs from the picture's rim.
/// It is white on black, without its margins, and null if there is none.
QImage figureIn(const QImage& photo);
/// As large as fits in `size`.
std::optional<Board> shapeOfFigure(const QImage& figure, QSize size);

} // namespace linkleap
