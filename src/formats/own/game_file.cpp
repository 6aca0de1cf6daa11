#include "formats/own/game_file.h"

#include "formats/own/board_file.h"
#include "formats/own/rules_json.h"
#include "formats/text/rule_names.h"
#include "formats/text/stored_json.h"
#include "linkup/rules/shared_board.h"
#include "linkup/solve/proof.h"
#include "linkup/ways/arcade.h"
#include "linkup/ways/duel.h"
#include "linkup/ways/race.h"
#include "linkup/ways/turns.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView gameFormat("linkleap game");
constexpr int gameVersion = 3;
constexpr std::int64_t longestGameMs = std::int64_t{1} << 50;

/// The file numbers looks by their first appearance on the start board, which its labels' order does not
/// change.
std::vector<Look> looksByAppearance(const Board& board) {
    std::vector<Look> looks;
    std::vector<bool> seen(board.labels().size());
    for (const Look look : Shuffle::giving(board).looks) {
        if (!seen[look]) {
            seen[look] = true;
            looks.push_back(look);
        }
    }
    return looks;
}

QJsonArray flattened(std::span<const Pair> pairs) {
    QJsonArray numbers;
    for (const auto& [first, second] : pairs) {
        for (const Coord number : {first.x, first.y, second.x, second.y}) {
            numbers.append(static_cast<int>(number));
        }
    }
    return numbers;
}

std::vector<Pair> readPairs(const StoredObject& object, const char* field) {
    const std::vector<int> numbers = object.counts(field);
    if (numbers.empty() || numbers.size() % 4 != 0) {
        throw StoredObject::damaged(field);
    }
    std::vector<Pair> pairs;
    for (std::size_t at = 0; at < numbers.size(); at += 4) {
        pairs.push_back({{numbers[at], numbers[at + 1]}, {numbers[at + 2], numbers[at + 3]}});
    }
    return pairs;
}

QJsonArray writeActions(const Game& game) {
    const Board& start = game.start();
    std::vector<int> numberOf(start.labels().size());
    for (int number = 0; const Look look : looksByAppearance(start)) {
        numberOf[look] = number++;
    }
    QJsonArray actions;
    for (const Action& action : game.actions()) {
        if (const auto* pair = std::get_if<Pair>(&action)) {
            actions.append(QJsonObject{{u"pair"_s, flattened({pair, 1})}});
            continue;
        }
        QJsonArray looks;
        for (const Look look : std::get<Shuffle>(action).looks) {
            looks.append(numberOf[look]);
        }
        actions.append(QJsonObject{{u"shuffle"_s, looks}});
    }
    return actions;
}

Board readStart(const StoredObject& file) {
    Board start;
    try {
        start = readEmbeddedBoard(file.text("board").toUtf8());
    } catch (const InputError&) {
        throw StoredObject::damaged("board");
    }
    if (start.tileCount() == 0 || start.undealtCount() > 0) {
        throw StoredObject::damaged("board");
    }
    return start;
}

Game readHistory(const StoredObject& file, const char* field, Board start) {
    const std::vector<Look> looks = looksByAppearance(start);
    std::vector<Action> actions;
    for (const StoredObject& action : file.objects(field)) {
        if (action.has("pair")) {
            actions.emplace_back(readPairs(action, "pair").front());
            continue;
        }
        Shuffle shuffle{action.counts("shuffle")};
        for (Look& look : shuffle.looks) {
            look = look < std::ssize(looks) ? looks[look] : -1;
        }
        actions.emplace_back(std::move(shuffle));
    }
    std::optional<Game> game = replayGame(std::move(start), actions);
    if (!game) {
        throw StoredObject::damaged(field);
    }
    return std::move(*game);
}

/// Versions 1 and 2 may lack the optional fields, and have "combo" where they lack "chain".
Tally readTally(const StoredObject& file, int tiles) {
    const auto time = [&](const char* field) { return Milliseconds(file.integer(field, 0, longestGameMs)); };
    return {.pace = file.choice<Pace>("pace", paceNames),
            .tiles = tiles,
            .fewestTiles = static_cast<int>(file.integer("fewestTiles", 0, tiles)),
            .elapsed = time("elapsedMs"),
            .hints = file.count("hints"),
            .shuffles = file.count("shuffles"),
            .coached = file.flag("coached"),
            .studied = file.isSet("studied"),
            .solutionShown = file.flag("solutionShown"),
            .recorded = file.flag("recorded"),
            .helpedEarlier = file.isSet("helpedEarlier"),
            .attempt = file.countOr("attempt", 1),
            .hintedPosition = file.wideNumber("hintedPosition"),
            .misses = file.countOr("misses", 0),
            .deadline = time("deadlineMs"),
            .lastPairAt = time("lastPairMs"),
            .chain = file.count(file.has("chain") ? "chain" : "combo"),
            .score = file.count("score"),
            .hintsGiven = file.countOr("hintsGiven", Tally::hintsInTimeAttack),
            .shufflesGiven = file.countOr("shufflesGiven", Tally::shufflesInTimeAttack),
            .stuck = file.isSet("stuck")};
}

std::vector<Milliseconds> readTimes(const StoredObject& file, const char* field, const Game& game) {
    const std::vector<std::int64_t> numbers = file.integers(field, longestGameMs);
    if (numbers.size() != game.actions().size()) {
        throw StoredObject::damaged(field);
    }
    return {numbers.begin(), numbers.end()};
}

QJsonArray writeTimes(const std::vector<Milliseconds>& times) {
    QJsonArray numbers;
    for (const Milliseconds time : times) {
        numbers.append(qint64{time.count()});
    }
    return numbers;
}

std::vector<Look> readMissed(const StoredObject& file, const Board& start) {
    const std::vector<Look> looks = looksByAppearance(start);
    std::vector<Look> missed = file.has("missed") ? file.counts("missed") : std::vector<Look>();
    for (Look& look : missed) {
        look = look < std::ssize(looks) ? looks[look] : throw StoredObject::damaged("missed");
    }
    return missed;
}

QJsonArray writeMissed(const SavedGame& saved) {
    const std::vector<Look> looks = looksByAppearance(saved.game.start());
    QJsonArray numbers;
    for (const Look look : saved.tally.missed) {
        numbers.append(static_cast<int>(std::ranges::find(looks, look) - looks.begin()));
    }
    return numbers;
}

Contest readContest(const StoredObject& file, const Origin& origin, int mostPlayers) {
    const QStringList names = file.texts("players");
    const std::vector<int> scores = file.counts("scores");
    const auto isTooLong = [](const QString& name) { return name.size() > Contest::longestName; };
    if (names.size() < 2 || names.size() > mostPlayers || names.size() != std::ssize(scores) ||
        std::ranges::any_of(names, isTooLong)) {
        throw StoredObject::damaged("players");
    }
    Contest contest{origin.id,
                    {},
                    static_cast<int>(file.integer("contestBoard", 1, Tally::mostCounted)),
                    file.text("level").toStdString(),
                    file.flag("hasNextLevel")};
    for (const QString& name : names) {
        contest.players.push_back({name.toStdString(), scores[contest.players.size()]});
    }
    return contest;
}

void writeContest(const Contest& contest, QJsonObject& file) {
    QJsonArray names;
    QJsonArray scores;
    for (const Player& player : contest.players) {
        names.append(QString::fromStdString(player.name));
        scores.append(player.score);
    }
    file.insert(u"players"_s, names);
    file.insert(u"scores"_s, scores);
    file.insert(u"contestBoard"_s, contest.board);
    file.insert(u"level"_s, QString::fromStdString(contest.level));
    file.insert(u"hasNextLevel"_s, contest.hasNextLevel);
}

TurnsWay readTurns(const StoredObject& file, const Origin& origin) {
    Contest contest = readContest(file, origin, Contest::mostPlayers);
    const TurnsWay::Turn turn{static_cast<int>(file.integer("turn", 0, std::ssize(contest.players) - 1)),
                              Milliseconds(file.integer("turnBeganMs", 0, longestGameMs)),
                              file.count("turnPairs")};
    return {std::move(contest), Milliseconds(file.count("turnLengthMs")), turn, file.flag("endedStuck")};
}

DuelWay readDuel(const StoredObject& file, const Origin& origin, const Board& start) {
    const auto headStart = [&](const char* field) {
        return static_cast<int>(file.integer(field, 0, DuelWay::longestHeadStart));
    };
    return {readContest(file, origin, 2),
            {headStart("leftHeadStart"), headStart("rightHeadStart")},
            readHistory(file, "leftActions", start),
            file.has("winner") ? std::optional(static_cast<int>(file.integer("winner", 0, 1))) : std::nullopt,
            file.isSet("endedStuck")};
}

AnyWay readWay(const StoredObject& file, const SavedGame& saved) {
    const Origin origin = readOrigin(file);
    if (origin.kind == Origin::Kind::Arcade) {
        if (saved.tally.pace != Pace::TimeAttack) {
            throw StoredObject::damaged("pace");
        }
        return ArcadeWay(origin, static_cast<int>(file.integer("arcadeBoard", 1, Tally::mostCounted)));
    }
    if (origin.kind == Origin::Kind::Race) {
        const std::optional<Rival> rival = rivalOf(origin);
        RivalRun run{readHistory(file, "rivalActions", saved.game.start())};
        run.times = readTimes(file, "rivalTimesMs", run.game);
        if (!rival || !std::ranges::is_sorted(run.times)) {
            throw StoredObject::damaged(rival ? "rivalTimesMs" : "originId");
        }
        return RaceWay(*rival, std::move(run));
    }
    if (origin.kind == Origin::Kind::Turns) {
        return readTurns(file, origin);
    }
    if (origin.kind == Origin::Kind::Duel) {
        return readDuel(file, origin, saved.game.start());
    }
    return Way(origin);
}

void writeWay(const Way& way, QJsonObject& file) {
    writeOrigin(way.origin(), file);
    if (const auto* arcade = way.as<ArcadeWay>()) {
        file.insert(u"arcadeBoard"_s, arcade->board());
    } else if (const auto* race = way.as<RaceWay>()) {
        file.insert(u"rivalActions"_s, writeActions(race->run().game));
        file.insert(u"rivalTimesMs"_s, writeTimes(race->run().times));
    } else if (const auto* turns = way.as<TurnsWay>()) {
        writeContest(turns->contest(), file);
        file.insert(u"turn"_s, turns->turn().player);
        file.insert(u"turnBeganMs"_s, qint64{turns->turn().began.count()});
        file.insert(u"turnPairs"_s, turns->turn().pairs);
        file.insert(u"turnLengthMs"_s, qint64{turns->length().count()});
        file.insert(u"endedStuck"_s, turns->isDecided());
    } else if (const auto* duel = way.as<DuelWay>()) {
        writeContest(duel->contest(), file);
        file.insert(u"leftActions"_s, writeActions(duel->leftGame()));
        file.insert(u"leftHeadStart"_s, duel->headStarts()[DuelWay::left]);
        file.insert(u"rightHeadStart"_s, duel->headStarts()[DuelWay::right]);
        file.insert(u"endedStuck"_s, duel->isStuck());
        if (const auto winner = duel->winner()) {
            file.insert(u"winner"_s, *winner);
        }
    }
}

/// `start` has the tiles of the game's own start, under whatever labels.
QByteArray writeGameOn(const Board& start, const SavedGame& saved) {
    const Tally& tally = saved.tally;
    QJsonArray proofs;
    for (const auto& [step, moves] : saved.proofs) {
        proofs.append(QJsonObject{{u"step"_s, static_cast<qint64>(step)}, {u"moves"_s, flattened(moves)}});
    }
    QJsonObject file{{u"board"_s, QString::fromUtf8(writeBoard(start))},
                     {u"actions"_s, writeActions(saved.game)},
                     {u"timesMs"_s, writeTimes(saved.moveTimes())},
                     {u"step"_s, static_cast<qint64>(saved.game.step())},
                     {u"proofs"_s, proofs},
                     {u"shape"_s, QString::number(saved.shape)},
                     {u"fromFile"_s, saved.fromFile},
                     {u"pace"_s, nameIn(paceNames, tally.pace)},
                     {u"fewestTiles"_s, tally.fewestTiles},
                     {u"elapsedMs"_s, qint64{tally.elapsed.count()}},
                     {u"hints"_s, tally.hints},
                     {u"shuffles"_s, tally.shuffles},
                     {u"coached"_s, tally.coached},
                     {u"studied"_s, tally.studied},
                     {u"solutionShown"_s, tally.solutionShown},
                     {u"recorded"_s, tally.recorded},
                     {u"helpedEarlier"_s, tally.helpedEarlier},
                     {u"attempt"_s, tally.attempt},
                     {u"hintedPosition"_s, QString::number(tally.hintedPosition)},
                     {u"misses"_s, tally.misses},
                     {u"missed"_s, writeMissed(saved)},
                     {u"deadlineMs"_s, qint64{tally.deadline.count()}},
                     {u"lastPairMs"_s, qint64{tally.lastPairAt.count()}},
                     {u"chain"_s, tally.chain},
                     {u"score"_s, tally.score},
                     {u"hintsGiven"_s, tally.hintsGiven},
                     {u"shufflesGiven"_s, tally.shufflesGiven},
                     {u"stuck"_s, tally.stuck}};
    writeWay(*saved.way, file);
    if (saved.difficulty) {
        file.insert(u"difficulty"_s, nameIn(difficultyNames, *saved.difficulty));
    }
    if (saved.dealNumber) {
        file.insert(u"dealNumber"_s, QString::number(*saved.dealNumber));
    }
    return StoredObject::serialise(file, gameFormat, gameVersion);
}

} // namespace

bool isGameFile(const QByteArray& utf8) {
    return StoredObject::isOfFormat(utf8, gameFormat);
}

SavedGame readGame(const QByteArray& bytes) {
    return readGame(decodeText(bytes));
}

SavedGame readGame(const DecodedText& text) {
    const StoredObject file = StoredObject::parse(text, gameFormat, gameVersion);
    SavedGame saved{readHistory(file, "actions", readStart(file)), {}};
    Game& game = saved.game;
    const auto stepIn = [&](const StoredObject& object) {
        return static_cast<std::size_t>(object.integer("step", 0, std::ssize(game.actions())));
    };
    saved.tally = readTally(file, game.tileCount());
    saved.tally.missed = readMissed(file, game.start());
    saved.way = readWay(file, saved);
    saved.shape = file.wideNumber("shape");
    saved.fromFile = file.isSet("fromFile");
    if (file.has("timesMs")) {
        saved.times = readTimes(file, "timesMs", game);
    }
    if (file.has("dealNumber")) {
        saved.dealNumber = file.wideNumber("dealNumber");
    }
    if (file.has("difficulty")) {
        saved.difficulty = file.choice<Difficulty>("difficulty", difficultyNames);
    }
    for (const StoredObject& proof : file.objects("proofs")) {
        saved.proofs[stepIn(proof)] = readPairs(proof, "moves");
    }
    for (const auto& [step, moves] : saved.proofs) {
        game.goTo(step);
        if (!clearsBoard(game.board(), moves)) {
            throw StoredObject::damaged("proofs");
        }
    }
    game.goTo(stepIn(file));
    return saved;
}

QByteArray writeGame(const SavedGame& saved) {
    return writeGameOn(saved.game.start(), saved);
}

QByteArray writeSharedGame(const SavedGame& saved) {
    return writeGameOn(asShared(saved.game.start()), saved);
}

} // namespace linkleap
