#pragma once

#include "cli/command.h"
#include "formats/import/import_options.h"
#include "linkup/rules/board.h"

// What the commands that read a board have in common.
namespace linkleap::cli {

/// `own`, and then the options that override an import's guesses.
QList<QCommandLineOption> boardOptions(const QList<QCommandLineOption>& own);
/// With --pairs, --separator is the list's, and is left out.
ImportOptions importOptionsFrom(const QCommandLineParser& arguments);

/// Reads a board in any form. Each guess goes to standard error, with the way to override it.
Board readBoardArgument(const QString& path, const ImportOptions& options, const Console& console);

/// Reads the list of --pairs, by --encoding, --separator and --header.
std::vector<ListedPair> readPairsOption(const QCommandLineParser& arguments, const Console& console);

} // namespace linkleap::cli
