#pragma once

#include "cli/command.h"
#include "knight/scene.h"
#include "solver/route_answer.h"

// What the knight, route and reach commands share.
namespace linkleap::cli {

/// --piece, then `own`, then --board, --block and --json.
QList<QCommandLineOption> sceneOptions(const QList<QCommandLineOption>& own);
/// The part of --help that explains pieces.
QString pieceHelp();

/// The scene that the options describe. Without --to, its target is its start.
Scene sceneFrom(const QCommandLineParser& arguments);

/// Refuses to go on if one of them is not given.
void requireOptions(const QCommandLineParser& arguments, const QStringList& names);

/// The word for it in JSON.
QString reasonWord(Obstacle obstacle);

} // namespace linkleap::cli
