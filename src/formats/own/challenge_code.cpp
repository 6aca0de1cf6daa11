#include "formats/own/challenge_code.h"

#include "formats/own/game_file.h"
#include "formats/own/share_code.h"
#include "formats/own/unpacking_limit.h"
#include "formats/text/zlib_stream.h"
#include "linkup/ways/race.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// White space and a mail's quote marks may interrupt a code. What follows its end is ignored.
const QRegularExpression& challengePattern() {
    static const QRegularExpression code(uR"(linkleap-race(\d{1,9}):([A-Z0-9+/\s>]*+))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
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
    const QByteArray text = writeSharedGame(sent);
    const QByteArray packed = deflated(text);
    QString code =
        u"linkleap-race1:"_s + QString::fromLatin1(packed.toBase64(QByteArray::OmitTrailingEquals));
    const bool fits = code.size() <= longestShortCode && text.size() <= UnpackingLimit(packed.size()).left();
    return fits ? std::optional(std::move(code)) : std::nullopt;
}

bool hasChallengeCode(const QString& text) {
    return text.contains(challengePattern());
}

QByteArray unpackChallengeCode(const QString& text) {
    const QRegularExpressionMatch code = challengePattern().match(text);
    const std::int64_t line = 1 + QStringView(text).left(code.capturedStart()).count(u'\n');
    if (code.capturedView(1) != u"1") {
        throw InputError(line, FileText::tr("the share code is of version %1: it needs a newer Linkleap")
                                   .arg(code.capturedView(1)));
    }
    UnpackingLimit limit(code.capturedLength());
    QByteArray game = inflated(QByteArray::fromBase64(code.capturedView(2).toLatin1()), limit.left());
    limit.spend(game.size(), line);
    if (!isGameFile(game)) {
        throw InputError(line,
                         FileText::tr("the share code is damaged or cut short: copy the whole of it again"));
    }
    return game;
}

} // namespace linkleap
