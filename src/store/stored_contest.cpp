#include "store/stored_contest.h"

#include "store/settings.h"

namespace linkleap {
namespace {

constexpr QLatin1StringView contestNamesKey("twoPlayers/names");
constexpr QLatin1StringView contestBoardKey("twoPlayers/board");
constexpr Setting<bool> sideBySideSetting{"twoPlayers/sideBySide", false, true};
constexpr Setting<int> turnClockSetting{"twoPlayers/turnClock", 2, ContestChoices::turnSeconds.size() - 1};
constexpr Setting<int> headStartSetting{"twoPlayers/headStart", 0, ContestChoices::headStarts.size() - 1};

} // namespace

ContestChoices ContestChoices::stored() {
    return {sideBySideSetting.get(), storedSetting(contestNamesKey).toStringList(),
            storedSetting(contestBoardKey).toString(), turnClockSetting.get(), headStartSetting.get()};
}

void ContestChoices::store() const {
    storeSettings({sideBySideSetting.as(isSideBySide),
                   {contestNamesKey, names},
                   {contestBoardKey, board},
                   turnClockSetting.as(turnClock),
                   headStartSetting.as(headStart)});
}

} // namespace linkleap
