#pragma once

#include "formats/board_file.h"

#include <optional>

// The forms that readBoard tries, in this order, on UTF-8 text without the standard first line.
// Each gives nothing if the text is not in its form, and throws if it is but has a fault.
namespace linkleap {

std::optional<BoardFile> importLayout(std::string_view text);
std::optional<BoardFile> importJudgeBoard(std::string_view text);
BoardFile importGrid(std::string_view text);

} // namespace linkleap
