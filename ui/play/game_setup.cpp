#include "play/game_setup.h"

#include "formats/board_file.h"
#include "shell/fresh_seeds.h"
#include "shell/settings.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView shapeKey("newGame/shape");
// In both, zero stands for "no choice".
constexpr Setting<int> facesSetting{"newGame/faces", 0, Board::maxSide* Board::maxSide};
constexpr Setting<int> difficultySetting{"newGame/difficulty", 0, allDifficulties.size()};
constexpr Setting<Pace> paceSetting{"newGame/pace", Pace::Classic, Pace::TimeAttack};

} // namespace

GameSetup GameSetup::stored() {
    GameSetup setup;
    if (const QString shape = QSettings().value(shapeKey).toString(); !shape.isEmpty()) {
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
    return setup;
}

void GameSetup::store() const {
    QSettings batch; // keeps the four changes to one write
    batch.setValue(shapeKey, QString::fromUtf8(writeBoard(shape)));
    batch.setValue(QLatin1StringView(facesSetting.key), faces.value_or(0));
    batch.setValue(QLatin1StringView(difficultySetting.key),
                   difficulty ? static_cast<int>(*difficulty) + 1 : 0);
    batch.setValue(QLatin1StringView(paceSetting.key), static_cast<int>(pace));
}

int randomSeed() {
    return freshSeeds().bounded(1, 10'000'000);
}

QString titleOf(Pace pace) {
    const std::array titles{QCoreApplication::translate("Pace", "Relaxed"),
                            QCoreApplication::translate("Pace", "Classic"),
                            QCoreApplication::translate("Pace", "Time attack")};
    return titles[static_cast<std::size_t>(pace)];
}

QString clockText(Milliseconds time) {
    const std::int64_t seconds = time.count() / 1000;
    const auto padded = [](std::int64_t number) { return QString::number(number).rightJustified(2, u'0'); };
    const QString minutes = seconds < 3600 ? QString::number(seconds / 60)
                                           : u"%1:%2"_s.arg(seconds / 3600).arg(padded(seconds / 60 % 60));
    return minutes + u':' + padded(seconds % 60);
}

} // namespace linkleap
