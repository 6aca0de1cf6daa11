#pragma once

#include "formats/own/board_file.h"
#include "formats/own/board_syntax.h"

// The readers behind readBoard, and the tests that identify() tells their formats by. All take UTF-8, and
// each reader throws an InputError.
namespace linkleap {

/// Of any version.
bool isStandardBoard(std::string_view text);

bool isLayout(std::string_view text);
BoardFile importLayout(std::string_view text);

/// The first board of a POJ 1101 input.
BoardFile importJudgeBoard(std::string_view text);

/// Whether the text is a program's data, with or without a grid of numbers in it.
bool isBracketed(std::string_view text);
BoardFile importBrackets(std::string_view text, const ImportOptions& options);

/// Whether the separator stands outside quotes. A quote opens only at the start of a field.
bool uses(const syntax::Line& row, Separator separator);
/// The one that the rows use.
Separator separatorOf(std::span<const syntax::Line> rows);
/// By Excel's sep=;, which a spreadsheet that saves it again may quote or pad.
std::optional<Separator> separatorNamedBy(const syntax::Line& line);
BoardFile importGrid(std::string_view text, const ImportOptions& options);

/// The last step for both kinds of grid: finds the headings and what the labels mean, and fills in `file`.
/// `file.reading` must have the separator, if there is one.
void importTable(syntax::Table table, const ImportOptions& options, BoardFile& file);

} // namespace linkleap
