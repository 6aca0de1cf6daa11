#pragma once

#include "formats/identify.h"
#include "formats/import/import_options.h"
#include "linkup/ways/pack.h"

#include <QByteArray>
#include <QStringList>

#include <variant>

namespace linkleap {

struct BoardFile {
    Board board{};
    /// Saving must not overwrite a file of any other format unasked.
    Format format = Format::Grid;
    /// What the reader left out, as sentences for the user.
    QStringList notes{};
    /// What it had to guess, each of which an option overrides.
    std::vector<Guess> guesses{};
    /// For a grid: the options that it was read by, given or guessed, and its commonest labels first.
    ImportOptions reading{};
    Labels commonLabels{};

    /// It is in one of Linkleap's own forms, and so a whole board and not loose cells.
    bool isOwn() const {
        return format == Format::Board || format == Format::ShareCode || format == Format::Picture ||
               format == Format::Page;
    }
};

/// Reads the standard form and every form that can be imported. Throws an InputError.
BoardFile readBoard(const QByteArray& bytes, const ImportOptions& options = {});
BoardFile readBoard(const Identified& input, const ImportOptions& options);
/// The same, or the pack of a pack's file or web page.
std::variant<BoardFile, Pack> readBoardOrPack(const Identified& input, const ImportOptions& options);

/// The standard form, as a saved game or a pack holds it. Labels that look the same stay apart, since the
/// game's moves and the pack's stars go by them.
Board readEmbeddedBoard(const QByteArray& bytes);

/// What is to be said if the input is one sheet of several, and the user did not name it.
std::optional<Guess> guessOfSheet(const Identified& input, const QString& named);
/// The input's format, unless the user has named a separator and so said that the text is a grid.
Format formatToRead(const Identified& input, const ImportOptions& options);

/// The standard form. Any board that was read comes back from it exactly.
QByteArray writeBoard(const Board& board);

/// Labels on one line, spelled as a row of the standard form spells them. Reading throws an InputError.
Labels readLabels(const QString& text);
QString writeLabels(const Labels& labels);

/// The most characters in a label or a name.
inline constexpr int longestLabel = 1000;

/// Typed text as a label or a name that a file can hold: one line, trimmed, and not too long.
std::string tidyLabel(const QString& text);

} // namespace linkleap
