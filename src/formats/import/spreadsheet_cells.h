#pragma once

#include "linkup/rules/board.h"

#include <QString>

#include <optional>

// A board's cells on their way to a spreadsheet and back, through the clipboard.
//
// A spreadsheet would run the label =1+1 and turn 007 into 7, and the label # would come back as a wall.
// Where nothing else can prevent that, a label goes out behind a *guard*: a word joiner (U+2060), which has
// no width. Reading takes it off again.
namespace linkleap {

/// A text as one field between tabs or commas, which a spreadsheet will neither run nor take for a number or
/// a date.
QString textFieldOf(const QString& label);

/// Rows of fields between tabs. Plain text cannot say what is text, so all labels are guarded but ordinary
/// words and whole numbers.
QString writeCellsAsText(const Board& board);

/// A table whose cells are marked as text. Only labels that could not otherwise come back are guarded.
QString writeCellsAsHtml(const Board& board);

/// Reads the text that a spreadsheet copies, with no guesses: an empty field or `.` is an empty cell, `#` a
/// wall, `?` an undealt tile, and anything else the label that it spells. `html` is what was copied along
/// with it, if anything, since one column has no tab to show that it is a table.
///
/// Nothing unless the text is just a table that fits a board. `readBoard` then opens it, or says what is
/// wrong.
std::optional<Board> readCells(const QString& text, const QString& html = {});

} // namespace linkleap
