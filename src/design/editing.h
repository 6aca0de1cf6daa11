#pragma once

#include "linkup/rules/board.h"

#include <optional>

// Edits of a whole board. Each keeps its name, rules, pairs, pictures and marks, and none but `cropped` drops
// a tile or a wall.
namespace linkleap {

bool isBlank(const Board& board);

/// The least rectangle that holds every tile and wall. Nothing for a blank board.
std::optional<Rect> contentBounds(const Board& board);

/// The board as seen through `window`, which may reach past its edges.
Board cropped(const Board& board, Rect window);

/// Grows or shrinks at the right and the bottom. The drawing slides as far as it must to stay whole, and
/// the board stays large enough for it.
Board resized(const Board& board, int width, int height);

enum class Turn : std::uint8_t { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };
Board turned(const Board& board, Turn turn);

/// Labels that come to be drawn alike become one, as a stock `7` and a typed 7 do in text.
Board shownAs(const Board& board, Show show);

/// Makes every tile within `area` a `?` again.
Board withoutFaces(Board board, Rect area);

} // namespace linkleap
