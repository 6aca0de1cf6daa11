#pragma once

#include "formats/text/stored_json.h"
#include "linkup/rules/rules.h"

// The rules as fields of a stored object, in the words of a board file's settings.
namespace linkleap {

/// "link" is left out for the rook, so that release 1.0's rules are written as it wrote them.
void writeRules(const Rules& rules, QJsonObject& object);
Rules readRules(const StoredObject& object);

} // namespace linkleap
