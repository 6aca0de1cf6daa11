#include "store/stored_setup.h"

#include "formats/own/board_file.h"
#include "store/settings.h"

namespace linkleap {
namespace {

constexpr QLatin1StringView shapeKey("newGame/shape");
// In both, zero stands for "no choice".
constexpr Setting<int> facesSetting{"newGame/faces", 0, Board::maxSide* Board::maxSide};
constexpr Setting<int> difficultySetting{"newGame/difficulty", 0, allDifficulties.size()};
constexpr Setting<Pace> paceSetting{"newGame/pace", Pace::Classic, Pace::TimeAttack};
constexpr Setting<bool> flowersSetting{"newGame/flowersMatch", false, true};
constexpr Setting<bool> iceSetting{"newGame/ice", false, true};
constexpr Setting<bool> locksSetting{"newGame/locks", false, true};
constexpr Setting<bool> hiddenSetting{"newGame/hidden", false, true};

} // namespace

GameSetup storedSetup() {
    GameSetup setup;
    if (const QString shape = storedSetting(shapeKey).toString(); !shape.isEmpty()) {
        try {
            setup.shape = readBoard(shape.toUtf8()).board;
        } catch (const InputError&) {
            return setup; // only a preference, and the next game replaces it
        }
    }
    if (const int faces = facesSetting.get(); faces > 0) {
        setup.faces = faces;
    }
    if (const int difficulty = difficultySetting.get(); difficulty > 0) {
        setup.difficulty = allDifficulties[difficulty - 1];
    }
    setup.pace = paceSetting.get();
    setup.flowersMatch = flowersSetting.get();
    setup.sprinkles = {iceSetting.get(), locksSetting.get(), hiddenSetting.get()};
    return setup;
}

void storeSetup(const GameSetup& setup) {
    storeSettings({{shapeKey, QString::fromUtf8(writeBoard(setup.shape))},
                   facesSetting.as(setup.faces.value_or(0)),
                   difficultySetting.as(setup.difficulty ? static_cast<int>(*setup.difficulty) + 1 : 0),
                   paceSetting.as(setup.pace),
                   flowersSetting.as(setup.flowersMatch),
                   iceSetting.as(setup.sprinkles.ice),
                   locksSetting.as(setup.sprinkles.locks),
                   hiddenSetting.as(setup.sprinkles.hidden)});
}

} // namespace linkleap
