#pragma once

#include "cli/command.h"
#include "knight/scene.h"
#include "solver/route_answer.h"

// What the commands about pieces share.
namespace linkleap::cli {

/// --piece, then `own`, then --board, --wrap, --block, --fen and --json.
QList<QCommandLineOption> sceneOptions(const QList<QCommandLineOption>& own,
                                       const QString& boardHelp = QStringLiteral(
                                           "A board from 1,1 to W,H, at most 2000x2000. Endless by default"));
/// The part of --help that explains pieces.
QString pieceHelp();

/// Where a bounded board's start is when --from does not say.
enum class DefaultStart : std::uint8_t {
    /// 1,1, which may then not be blocked.
    Corner,
    /// The first open square, for a command that needs no start.
    AnyOpen,
};

/// The scene that the options describe, with notes on its piece written to standard error. Without --to, its
/// target is its start. It has chess axes if --from or --to is written as in chess.
Scene sceneFrom(const QCommandLineParser& arguments, const Console& console,
                DefaultStart defaultStart = DefaultStart::Corner);

/// Refuses to go on if one of them is not given. --fen gives a board too.
void requireOptions(const QCommandLineParser& arguments, const QStringList& names);

/// The word for it in JSON.
QString reasonWord(Obstacle obstacle);

} // namespace linkleap::cli
