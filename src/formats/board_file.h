#pragma once

#include "formats/input_error.h"
#include "linkup/rules/board.h"

#include <QByteArray>
#include <QStringList>

namespace linkleap {

struct BoardFile {
    Board board;
    /// What the reader had to decide or leave out, as sentences for the user.
    QStringList notes{};
    /// False for an import, which saving must not overwrite unasked.
    bool isStandardForm = false;
};

/// Reads the standard form and every form that can be imported. Throws an InputError.
BoardFile readBoard(const QByteArray& bytes);

/// The standard form. Any board that was read comes back from it exactly.
QByteArray writeBoard(const Board& board);

/// Only the cells, between tabs, as a spreadsheet takes them from the clipboard.
QByteArray writeSpreadsheet(const Board& board);

/// The most characters in a label or a name.
inline constexpr int longestLabel = 1000;

/// Typed text as a label or a name that a file can hold: one line, trimmed, and not too long.
std::string tidyLabel(const QString& text);

} // namespace linkleap
