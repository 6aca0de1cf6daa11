#pragma once

#include "linkup/records/records.h"

#include <set>

// The best won game on each deal in a top ten, to race against. These are for any thread.
namespace linkleap {

bool hasGhost(Fingerprint deal);
std::optional<SavedGame> readGhost(Fingerprint deal);
/// The best result of each kind of game that has a ghost, the latest first.
std::vector<Record> resultsWithGhosts(const Records& records);

/// Unless its deal has a better one.
void keepGhost(const SavedGame& run);
/// The deals that deserve a ghost.
std::set<Fingerprint> rankedDeals(const Records& records);
void dropGhost(Fingerprint deal);

} // namespace linkleap
