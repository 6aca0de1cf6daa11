#pragma once

#include "formats/text/stored_json.h"
#include "linkup/rules/rules.h"
#include "linkup/ways/way_table.h"

// A game's rules and origin as fields of a stored object. Rules have the words of a board file's settings.
namespace linkleap {

/// "link" is left out for the rook.
void writeRules(const Rules& rules, QJsonObject& object);
Rules readRules(const StoredObject& object);

void writeOrigin(const Origin& origin, QJsonObject& object);
Origin readOrigin(const StoredObject& object);

} // namespace linkleap
