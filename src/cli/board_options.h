#pragma once

#include "cli/command.h"
#include "formats/import/import_options.h"
#include "linkup/rules/board.h"
#include "linkup/ways/pack.h"

// What the commands that read a board have in common.
namespace linkleap::cli {

/// `own`, and then the options that override an import's guesses.
QList<QCommandLineOption> boardOptions(const QList<QCommandLineOption>& own);
/// With --pairs, --separator is the list's, and is left out.
ImportOptions importOptionsFrom(const QCommandLineParser& arguments);

/// Reads a board in any form. Each guess goes to standard error, with the way to override it.
Board readBoardArgument(const QString& path, const ImportOptions& options, const Console& console);

/// The same for a pack too. A board is a pack of one level.
struct BoardsArgument {
    Pack pack;
    bool isPack = false;
};
BoardsArgument readBoardsArgument(const QString& path, const ImportOptions& options, const Console& console);

struct PairsArgument {
    std::vector<ListedPair> pairs{};
    std::string title{};
};
/// Reads the list of --pairs, by the options that are for a list. Each guess goes to standard error.
PairsArgument readPairsOption(const QCommandLineParser& arguments, const Console& console);

} // namespace linkleap::cli
