#pragma once

#include "cli/command.h"

// Each command is defined in the file of its name.
namespace linkleap::cli {

Command linkCommand();
Command knightCommand();
Command stressCommand();
Command routeCommand();
Command reachCommand();
Command tourCommand();
Command profileCommand();
Command dealCommand();
Command solveCommand();
Command convertCommand();

} // namespace linkleap::cli
