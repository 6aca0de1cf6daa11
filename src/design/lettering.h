#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// The height of `shapeOfLetters`' letters, in tiles.
inline constexpr int smallLetterHeight = 5;

/// Cuts a name into lines, so that its shape is not much wider than it is tall. `aspect` is a letter's width
/// over its height. Short words stay whole.
std::vector<std::u32string> linesOfName(std::u32string_view name, double aspect);

/// The lines in the smallest capitals that can be read, as `?` tiles. Nothing unless they hold only A to Z,
/// digits and spaces, and fit a board.
std::optional<Board> shapeOfLetters(const std::vector<std::u32string>& lines);

} // namespace linkleap
