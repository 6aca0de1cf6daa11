#include "formats/own/challenge_code.h"

#include "formats/own/game_file.h"
#include "formats/own/packed_code.h"
#include "formats/own/share_code.h"
#include "linkup/ways/race.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

const QRegularExpression& challengePattern() {
    static const QRegularExpression code = PackedCode::patternFor(u"linkleap-race"_s);
    return code;
}

} // namespace

std::optional<QString> writeChallengeCode(const SavedGame& run) {
    const std::optional<SavedGame> race = raceAgainstGhost(run);
    if (!race) {
        return std::nullopt;
    }
    // The ghost has only the moves that stand, and says nothing of the player's other games.
    const RivalRun& ghost = race->way->as<RaceWay>()->run();
    SavedGame sent{ghost.game, Tally::begin(Pace::Classic, run.game.tileCount())};
    sent.game.goTo(ghost.times.size());
    sent.times = ghost.times;
    QString code = PackedCode::write(u"linkleap-race1:"_s, writeSharedGame(sent));
    return !code.isEmpty() && code.size() <= longestShortCode ? std::optional(std::move(code)) : std::nullopt;
}

bool hasChallengeCode(const QString& text) {
    return text.contains(challengePattern());
}

QByteArray unpackChallengeCode(const QString& text) {
    const QRegularExpressionMatch found = challengePattern().match(text);
    const PackedCode code(found, text);
    UnpackingLimit limit(found.capturedLength());
    const QByteArray game = code.unpacked(1, limit);
    return isGameFile(game) ? game : throw code.damaged();
}

} // namespace linkleap
