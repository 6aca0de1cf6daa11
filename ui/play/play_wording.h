#pragma once

#include "linkup/session/tally.h"

#include <QString>

namespace linkleap {

QString titleOf(Pace pace);
/// As 4:05, or 1:04:05.
QString clockText(Milliseconds time);

} // namespace linkleap
