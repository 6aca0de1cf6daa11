#include "cli/board_options.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "design/lesson.h"
#include "design/series.h"
#include "formats/lists/list_rows.h"
#include "formats/own/board_file.h"
#include "formats/own/pack_file.h"
#include "formats/text/flaw_text.h"
#include "formats/text/rule_names.h"
#include "linkup/deal/dealer.h"
#include "linkup/deal/keys.h"
#include "linkup/deal/list_shape.h"

#include <QFileInfo>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

Board fullBoard(const QString& size) {
    const QStringList sides = size.toLower().split(u'x');
    const int width = sides.value(0).toInt();
    const int height = sides.value(1).toInt();
    if (sides.size() != 2 || std::min(width, height) < 1 || std::max(width, height) > Board::maxSide) {
        throw badOption(u"size"_s, size, u"expected WxH, each from 1 to %1"_s.arg(Board::maxSide));
    }
    return {width, height, Cell::undealt()};
}

template <class Value, class Parse>
void overrideFrom(const QCommandLineParser& arguments, const QString& option, Parse parse,
                  const QString& expected, Value& value) {
    if (arguments.isSet(option)) {
        const auto parsed = parse(arguments.value(option));
        if (!parsed) {
            throw badOption(option, arguments.value(option), u"expected "_s + expected);
        }
        value = *parsed;
    }
}

int faceCountOption(const QCommandLineParser& arguments, const Board& shape) {
    // Each face placed by hand stays, and takes a `?` if its count is odd. Each other face takes two.
    const std::vector<int> counts = shape.faceCounts();
    const auto placed = std::ranges::count_if(counts, [](int count) { return count > 0; });
    const auto odd = std::ranges::count_if(counts, [](int count) { return count % 2 == 1; });
    const auto most = placed + std::max<std::int64_t>(0, shape.undealtCount() - odd) / 2;
    return static_cast<int>(integerOption(arguments, u"faces"_s, std::max<std::int64_t>(1, placed), most));
}

void overrideRules(const QCommandLineParser& arguments, Board& shape) {
    const bool hadIce = Specials::on(shape).ice;
    Rules& rules = shape.rules;
    overrideFrom(arguments, u"segments"_s, parseSegments, u"a number from 1, or any"_s, rules.segments);
    overrideFrom(arguments, u"border"_s, parseBorder, u"open or closed"_s, rules.border);
    overrideFrom(arguments, u"gravity"_s, parseGravity, u"one of "_s + gravityNames(), rules.gravity);
    if (arguments.isSet(u"link"_s)) {
        rules.link = readOption(u"link"_s, arguments.value(u"link"_s), readLink);
    }
    shape.hidesAll = shape.hidesAll || arguments.isSet(u"face-down"_s);
    if (hadIce && !Specials::on(shape).ice) {
        throw Refusal(u"linkleap-cli deal: --gravity cannot go with the shape's ice, which needs none."_s);
    }
}

void addPairs(Board& shape, std::vector<ListedPair> pairs) {
    pairs.insert(pairs.begin(), shape.pairs().begin(), shape.pairs().end());
    shape.setMatches(shape.matches(), std::move(pairs));
    shape.show = Show::Text;
    for (const Match& match : shape.matches()) {
        for (const std::string& label : match) {
            if (shape.isListed(shape.lookFor(label))) {
                throw Refusal(
                    u"linkleap-cli deal: %1 is in both the list and a match line of the shape."_s.arg(
                        excerpt(label)));
            }
        }
    }
}

Board shapeFrom(const QCommandLineParser& arguments, const PairsArgument& list, const Console& console) {
    const ImportOptions options = importOptionsFrom(arguments);
    Board shape = arguments.isSet(u"size"_s) ? fullBoard(arguments.value(u"size"_s))
                  : arguments.isSet(u"shape"_s)
                      ? readBoardArgument(arguments.value(u"shape"_s), options, console)
                      : Board();
    overrideRules(arguments, shape);
    if (shape.width() == 0) {
        Effort effort;
        shape = clearableShapeForPairs(static_cast<int>(list.pairs.size()), shape.rules, effort);
        overrideRules(arguments, shape);
    }
    if (!list.pairs.empty()) {
        addPairs(shape, list.pairs);
        for (const Look key : missingKeys(shape)) {
            if (!shape.isListed(key)) {
                console.err << u"note: the key %1 is not on the list, so it takes the place of a pair\n"_s
                                   .arg(excerpt(shape.label(key)));
            }
        }
        shape.name = shape.name.empty() ? list.title : shape.name;
    }
    return shape;
}

std::uint64_t seedOption(const QCommandLineParser& arguments) {
    constexpr std::int64_t largestSeed = std::numeric_limits<std::int64_t>::max();
    return arguments.isSet(u"seed"_s) ? integerOption(arguments, u"seed"_s, -largestSeed, largestSeed)
                                      : QRandomGenerator::system()->generate64();
}

bool asksForRising(const QCommandLineParser& arguments) {
    return arguments.value(u"difficulty"_s).toLower() == u"rising";
}

std::optional<Difficulty> difficultyOption(const QCommandLineParser& arguments,
                                           std::optional<Difficulty> usual) {
    if (asksForRising(arguments)) {
        return std::nullopt;
    }
    overrideFrom(
        arguments, u"difficulty"_s,
        [](QStringView text) { return lookUp<Difficulty>(difficultyNames, text); },
        u"easy, normal, hard, expert or rising"_s, usual);
    return usual;
}

DealRequest requestFrom(const QCommandLineParser& arguments, Board shape, const QString& source) {
    DealRequest request{std::move(shape)};
    request.difficulty = difficultyOption(arguments, request.shape.dealing.difficulty);
    request.spreads = arguments.isSet(u"spread"_s);
    const int tiles = request.shape.tileCount();
    if (tiles == 0 || tiles % 2 == 1) {
        throw Refusal(tiles == 0 ? source + u": the board has no tiles"_s
                                 : u"%1: the number of tiles, %2, is odd, so they cannot all be paired"_s.arg(
                                       source, QString::number(tiles)));
    }
    if (arguments.isSet(u"faces"_s)) {
        request.faces = faceCountOption(arguments, request.shape);
    }
    request.seed = seedOption(arguments);
    return request;
}

void noteMissedDifficulty(Difficulty wanted, const std::optional<Luck>& luck, std::ostream& err) {
    if (!luck) {
        err << "note: the board is too large for its difficulty to be measured\n";
    } else if (luck->difficulty() != wanted) {
        err << u"note: no %1 deal of this shape was found. The nearest is %2: random play wins %3% of games.\n"_s
                   .arg(nameIn(difficultyNames, wanted), nameIn(difficultyNames, luck->difficulty()))
                   .arg(qRound(100 * luck->share()));
    }
}

void requireOptionsThatFit(const QCommandLineParser& arguments) {
    const auto has = [&](const char* option) { return arguments.isSet(QLatin1StringView(option)); };
    const auto refuse = [](const char* option, const QString& cause) {
        throw Refusal(u"linkleap-cli deal: --%1 %2."_s.arg(QLatin1StringView(option), cause));
    };
    if (has("size") == has("shape") && (has("size") || !has("pairs"))) {
        throw Refusal(u"linkleap-cli deal: give either --size WxH or --shape FILE, or --pairs FILE."_s);
    }
    for (const char* option : {"header", "no-header", "columns", "per-board"}) {
        if (has(option) && !has("pairs")) {
            refuse(option, u"is for the list of --pairs FILE"_s);
        }
    }
    for (const char* option : {"size", "shape", "count", "faces", "spread", "unique"}) {
        if (has(option) && has("per-board")) {
            refuse(option,
                   u"cannot go with --per-board, which deals each row once on boards that just fit"_s);
        }
    }
    if (asksForRising(arguments) && !has("count")) {
        refuse("difficulty", u"rising needs --count N"_s);
    }
}

std::vector<Deal> dealLessonFrom(const QCommandLineParser& arguments, const PairsArgument& list,
                                 const Board& design) {
    WordList rows;
    for (const auto& [first, second] : list.pairs) {
        rows.push_back({ListEntry{first}, ListEntry{second}});
    }
    const auto perBoard = integerOption(arguments, u"per-board"_s,
                                        leastPairsPerBoard(static_cast<int>(rows.size())), mostListedPairs);
    Effort effort;
    return dealLesson(design, rows, static_cast<int>(perBoard), seedOption(arguments), effort);
}

void noteMissedAims(const QCommandLineParser& arguments, std::optional<Difficulty> wanted,
                    const std::vector<Deal>& deals, std::ostream& err) {
    if (asksForRising(arguments)) {
        noteMissedDifficulty(Difficulty::Easy, deals.front().luck, err);
        if (deals.size() > 1 && deals.back().luck) {
            noteMissedDifficulty(Difficulty::Expert, deals.back().luck, err);
        }
    } else if (wanted) {
        const auto missed = std::ranges::find_if(
            deals, [&](const Deal& deal) { return !deal.luck || deal.luck->difficulty() != wanted; });
        noteMissedDifficulty(*wanted, (missed == deals.end() ? deals.front() : *missed).luck, err);
    }
}

void noteListTooLong(const PairsArgument& list, Board board, std::ostream& err) {
    const std::vector<int> counts = board.lookCounts();
    const auto leftOff = std::ranges::count_if(list.pairs, [&](const ListedPair& pair) {
        return counts[board.lookFor(pair[0])] == 0 || counts[board.lookFor(pair[1])] == 0;
    });
    if (leftOff > 0) {
        err << "note: the board has no room for " << leftOff << " of the list's " << list.pairs.size()
            << " rows. --per-board N makes a pack of them all.\n";
    } else if (std::ssize(list.pairs) > 4 * usualPairsPerBoard) {
        err << "note: so many pairs are hard to read on one board. --per-board 12 makes a pack of them.\n";
    }
}

ExitStatus explainFailure(const QCommandLineParser& arguments, const std::vector<Deal>& deals,
                          const Rules& rules, const QString& source, std::ostream& err) {
    if (const Deal& deal = deals.back(); deal.verdict == Verdict::Unwinnable) {
        throw Refusal(
            u"%1: no deal of this shape can be cleared under its rules. %2 The tile at %3,%4 is one that stays stuck."_s
                .arg(source, flawText(deal.flaw, rules), QString::number(deal.stuck.front().x),
                     QString::number(deal.stuck.front().y)));
    }
    err << source << ": undecided: "
        << (arguments.isSet(u"count"_s) && deals.size() > 1
                ? u"only %1 different boards were found"_s.arg(deals.size() - 1)
            : arguments.isSet(u"unique"_s)
                ? u"no deal with exactly one solution was found; fewer tiles to a face would help"_s
                : u"no winnable deal was found, and none was proved impossible"_s)
        << '\n';
    return ExitStatus::Undecided;
}

ExitStatus runDeal(const QCommandLineParser& arguments, const Console& console) {
    requireOptionsThatFit(arguments);
    const bool isLesson = arguments.isSet(u"per-board"_s);
    const QString path = arguments.value(arguments.isSet(u"shape"_s) ? u"shape"_s : u"pairs"_s);
    const QString source =
        arguments.isSet(u"size"_s) ? u"--size "_s + arguments.value(u"size"_s) : displayName(path);
    const PairsArgument list =
        arguments.isSet(u"pairs"_s) ? readPairsOption(arguments, console) : PairsArgument();
    SeriesRequest series{
        .deal = {}, .rises = asksForRising(arguments), .isUnique = arguments.isSet(u"unique"_s)};
    Board& shape = series.deal.shape;
    if (isLesson) {
        overrideRules(arguments, shape);
        series.deal.difficulty = shape.dealing.difficulty = difficultyOption(arguments, std::nullopt);
    } else {
        series.deal = requestFrom(arguments, shapeFrom(arguments, list, console), source);
        series.count = arguments.isSet(u"count"_s)
                           ? static_cast<int>(integerOption(arguments, u"count"_s, 1, Pack::mostLevels))
                           : 1;
    }
    std::vector<Deal> deals = withProgress(console, u"Dealing"_s, [&] {
        Effort effort; // the dealer's own budgets end it, the same on every machine
        return isLesson ? dealLessonFrom(arguments, list, shape) : dealSeries(series, effort);
    });
    if (deals.back().verdict != Verdict::Winnable) {
        return explainFailure(arguments, deals, shape.rules, source, console.err);
    }
    noteMissedAims(arguments, series.deal.difficulty, deals, console.err);
    if (!isLesson && !arguments.isSet(u"count"_s)) {
        noteListTooLong(list, deals.front().board, console.err);
        console.out << writeBoard(deals.front().board).toStdString();
        return ExitStatus::Answered;
    }
    Pack pack{.title = isLesson ? list.title : shape.name,
              .levels = levelsOf(std::move(deals)),
              .isLocked = !isLesson};
    if (pack.title.empty() && isLesson && path != u"-") {
        pack.title = tidyLabel(QFileInfo(path).completeBaseName());
    }
    for (Level& level : pack.levels) {
        level.board.name.clear();
    }
    console.out << writePack(asShared(std::move(pack))).toStdString();
    return ExitStatus::Answered;
}

} // namespace

Command dealCommand() {
    return {
        .name = u"deal"_s,
        .usage = u"(--size WxH | --shape FILE | --pairs FILE) [OPTION]..."_s,
        .summary = u"Write a board or a pack that is proved winnable"_s,
        .details =
            u"Writes a board that is proved winnable. Within a release, the same arguments and seed give\n"
            "the same board on every machine. Difficulty is the share of games that random play wins:\n"
            "easy 60% or more, normal 25-60%, hard 5-25%, expert under 5%."_s,
        .options = boardOptions(
            {{u"size"_s, u"A full rectangle, up to 256x256"_s, u"WxH"_s},
             {u"shape"_s, u"Fill this board's ? cells, and keep the rest and its settings"_s, u"FILE"_s},
             {u"pairs"_s, u"Deal this word list or workbook, as text. Only the two of a row match"_s,
              u"FILE"_s},
             {u"columns"_s, u"Which two columns of the list, by number from 1 or by heading"_s, u"A,B"_s},
             {u"header"_s, u"Skip the list's first row"_s},
             {u"no-header"_s, u"Keep the list's first row, though it looks like a header"_s},
             {u"per-board"_s, u"Write a pack that has each row once, with at most N pairs a board"_s, u"N"_s},
             {u"count"_s, u"Write a pack of N different boards"_s, u"N"_s},
             {u"unique"_s, u"Give each board exactly one solution"_s},
             {u"seed"_s, u"Which deal (default: a random one)"_s, u"N"_s},
             {u"faces"_s, u"Number of faces (default: four tiles a face, up to 42 faces)"_s, u"N"_s},
             {u"difficulty"_s, u"easy, normal, hard, expert, or with --count rising (default: any)"_s,
              u"D"_s},
             {u"spread"_s, u"Keep twins from standing next to each other"_s},
             {u"face-down"_s, u"Make it a memory game, with every tile hidden until it is picked"_s},
             {u"link"_s, u"The piece that links twins, such as knight or bishop (default rook)"_s,
              u"PIECE"_s},
             {u"segments"_s, u"Most moves of that piece in a link (default 3)"_s, u"N|any"_s},
             {u"border"_s, u"open or closed (default open)"_s, u"B"_s},
             {u"gravity"_s, u"One of "_s + gravityNames(), u"G"_s}}),
        .run = runDeal};
}

} // namespace linkleap::cli
