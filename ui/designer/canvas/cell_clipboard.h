#pragma once

#include "linkup/rules/board.h"

#include <optional>

// Bare cells on the clipboard, for another design or a spreadsheet.
namespace linkleap {

void copyCells(const Board& cells);

struct CopiedCells {
    Board cells;
    bool isFromSpreadsheet = false;
};

/// Nothing if the clipboard holds anything else, such as a whole board, a file or a picture.
std::optional<CopiedCells> copiedCells();

} // namespace linkleap
