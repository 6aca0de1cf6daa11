#pragma once

#include "cli/command.h"
#include "formats/import/import_options.h"
#include "linkup/rules/board.h"

// What the commands that read a board have in common.
namespace linkleap::cli {

/// `own`, and then the options that override an import's guesses.
QList<QCommandLineOption> boardOptions(const QList<QCommandLineOption>& own);
ImportOptions importOptionsFrom(const QCommandLineParser& arguments);

/// Reads a board in any form. Each guess goes to standard error, with the way to override it.
Board readBoardArgument(const QString& path, const ImportOptions& options, const Console& console);

/// The same for a list of pairs, of whose options only the encoding counts.
std::vector<Match> readPairsArgument(const QString& path, bool hasHeader, const ImportOptions& options,
                                     const Console& console);

} // namespace linkleap::cli
