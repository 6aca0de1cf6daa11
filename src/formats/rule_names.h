#pragma once

#include "linkup/rules/rules.h"

#include <QString>

#include <optional>

// The words for the rules in files and on the command line. They are never translated.
namespace linkleap {

QString segmentsName(int segments);
QString borderName(Border border);
QString gravityName(Gravity gravity);

/// Each takes its words in any letter case. A limit too large to store is the same as "any".
std::optional<int> parseSegments(QStringView text);
std::optional<Border> parseBorder(QStringView text);
std::optional<Gravity> parseGravity(QStringView text);

} // namespace linkleap
