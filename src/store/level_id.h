#pragma once

#include "linkup/ways/pack.h"

#include <string>

// The names by which records and saved games know a pack and its levels. Users' stars hang on them, so what
// they are for an existing board or pack must never change.
namespace linkleap {

/// In hexadecimal digits, for both.
inline constexpr std::size_t idLength = 16;

/// Of a level that has no id of its own. Any edit to the board gives another.
std::string levelIdOf(const Board& board);

/// Of the title and the author, so that a new edition keeps the stars of the boards that it has not changed.
/// An untitled pack goes by all that it holds.
std::string packKeyOf(const Pack& pack);

} // namespace linkleap
