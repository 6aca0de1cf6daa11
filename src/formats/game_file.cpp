#include "formats/game_file.h"

#include "formats/board_file.h"
#include "formats/play_names.h"
#include "formats/stored_json.h"
#include "linkup/solve/replay.h"
#include "linkup/solve/winnability.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView gameFormat("linkleap game");

/// The file numbers looks by their first appearance on the start board, which its labels' order does not
/// change.
std::vector<Look> looksByAppearance(const Board& board) {
    std::vector<Look> faces;
    std::vector<bool> seen(board.labels().size());
    for (const Look face : Shuffle::giving(board).looks) {
        if (!seen[face]) {
            seen[face] = true;
            faces.push_back(face);
        }
    }
    return faces;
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
    std::vector<int> numberOf(game.start().labels().size());
    for (int number = 0; const Look face : looksByAppearance(game.start())) {
        numberOf[face] = number++;
    }
    QJsonArray actions;
    for (const Action& action : game.actions()) {
        if (const auto* pair = std::get_if<Pair>(&action)) {
            actions.append(QJsonObject{{u"pair"_s, flattened({pair, 1})}});
            continue;
        }
        QJsonArray faces;
        for (const Look face : std::get<Shuffle>(action).looks) {
            faces.append(numberOf[face]);
        }
        actions.append(QJsonObject{{u"shuffle"_s, faces}});
    }
    return actions;
}

Game readHistory(const StoredObject& file) {
    Board start;
    try {
        start = readBoard(file.text("board").toUtf8()).board;
    } catch (const InputError&) {
        throw StoredObject::damaged("board");
    }
    if (start.tileCount() == 0 || start.undealtCount() > 0) {
        throw StoredObject::damaged("board");
    }
    const std::vector<Look> faces = looksByAppearance(start);
    std::vector<Action> actions;
    for (const StoredObject& action : file.objects("actions")) {
        if (action.has("pair")) {
            actions.emplace_back(readPairs(action, "pair").front());
            continue;
        }
        Shuffle shuffle{action.counts("shuffle")};
        for (Look& face : shuffle.looks) {
            face = face < std::ssize(faces) ? faces[face] : -1;
        }
        actions.emplace_back(std::move(shuffle));
    }
    std::optional<Game> game = replayGame(std::move(start), actions);
    if (!game) {
        throw StoredObject::damaged("actions");
    }
    return std::move(*game);
}

Tally readTally(const StoredObject& file, int tiles) {
    const auto time = [&](const char* field) {
        return Milliseconds(file.integer(field, 0, std::int64_t{1} << 50));
    };
    return {.pace = file.choice<Pace>("pace", paceNames),
            .tiles = tiles,
            .fewestTiles = static_cast<int>(file.integer("fewestTiles", 0, tiles)),
            .elapsed = time("elapsedMs"),
            .hints = file.count("hints"),
            .shuffles = file.count("shuffles"),
            .coached = file.flag("coached"),
            .solutionShown = file.flag("solutionShown"),
            .recorded = file.flag("recorded"),
            .deadline = time("deadlineMs"),
            .lastPairAt = time("lastPairMs"),
            .combo = static_cast<int>(file.integer("combo", 0, Tally::longestCombo)),
            .score = file.count("score")};
}

} // namespace

bool isGameFile(const QByteArray& utf8) {
    return StoredObject::isOfFormat(utf8, gameFormat);
}

SavedGame readGame(const QByteArray& bytes) {
    return readGame(decodeText(bytes));
}

SavedGame readGame(const DecodedText& text) {
    const StoredObject file = StoredObject::parse(text, gameFormat);
    SavedGame saved{readHistory(file), {}};
    Game& game = saved.game;
    const auto stepIn = [&](const StoredObject& object) {
        return static_cast<std::size_t>(object.integer("step", 0, std::ssize(game.actions())));
    };
    saved.tally = readTally(file, game.tileCount());
    saved.origin = {file.choice<Origin::Kind>("origin", originNames), file.text("originId").toStdString()};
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
    const Tally& tally = saved.tally;
    QJsonArray proofs;
    for (const auto& [step, moves] : saved.proofs) {
        proofs.append(QJsonObject{{u"step"_s, static_cast<qint64>(step)}, {u"moves"_s, flattened(moves)}});
    }
    QJsonObject file{{u"board"_s, QString::fromUtf8(writeBoard(saved.game.start()))},
                     {u"actions"_s, writeActions(saved.game)},
                     {u"step"_s, static_cast<qint64>(saved.game.step())},
                     {u"proofs"_s, proofs},
                     {u"origin"_s, nameIn(originNames, saved.origin.kind)},
                     {u"originId"_s, QString::fromStdString(saved.origin.id)},
                     {u"pace"_s, nameIn(paceNames, tally.pace)},
                     {u"fewestTiles"_s, tally.fewestTiles},
                     {u"elapsedMs"_s, qint64{tally.elapsed.count()}},
                     {u"hints"_s, tally.hints},
                     {u"shuffles"_s, tally.shuffles},
                     {u"coached"_s, tally.coached},
                     {u"solutionShown"_s, tally.solutionShown},
                     {u"recorded"_s, tally.recorded},
                     {u"deadlineMs"_s, qint64{tally.deadline.count()}},
                     {u"lastPairMs"_s, qint64{tally.lastPairAt.count()}},
                     {u"combo"_s, tally.combo},
                     {u"score"_s, tally.score}};
    if (saved.difficulty) {
        file.insert(u"difficulty"_s, nameIn(difficultyNames, *saved.difficulty));
    }
    // A game is told by its first bytes, in release 1.0 and when it is very large. Qt sorts the fields, so
    // the format is also named in one that comes first.
    file.insert(u"about"_s, gameFormat);
    return StoredObject::serialise(file, gameFormat);
}

} // namespace linkleap
