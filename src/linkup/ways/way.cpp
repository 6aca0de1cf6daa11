#include "linkup/ways/way.h"

#include "linkup/records/records.h"

namespace linkleap {

std::optional<Record> Way::resultOf(const SavedGame& saved, const std::string& today) const {
    return saved.tally.isLost() ? std::nullopt : std::optional(Record::of(saved, today));
}

} // namespace linkleap
