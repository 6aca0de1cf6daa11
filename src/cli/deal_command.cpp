#include "cli/board_options.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "formats/own/board_file.h"
#include "formats/text/flaw_text.h"
#include "formats/text/rule_names.h"
#include "linkup/deal/dealer.h"
#include "linkup/deal/list_shape.h"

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

void overrideRules(const QCommandLineParser& arguments, Rules& rules) {
    overrideFrom(arguments, u"segments"_s, parseSegments, u"a number from 1, or any"_s, rules.segments);
    overrideFrom(arguments, u"border"_s, parseBorder, u"open or closed"_s, rules.border);
    overrideFrom(arguments, u"gravity"_s, parseGravity, u"one of "_s + gravityNames(), rules.gravity);
    if (arguments.isSet(u"link"_s)) {
        rules.link = readOption(u"link"_s, arguments.value(u"link"_s), readLink);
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

Board shapeFrom(const QCommandLineParser& arguments, const Console& console) {
    const bool hasPairs = arguments.isSet(u"pairs"_s);
    const std::vector<ListedPair> pairs =
        hasPairs ? readPairsOption(arguments, console) : std::vector<ListedPair>();
    const ImportOptions options = importOptionsFrom(arguments);
    Board shape = arguments.isSet(u"size"_s) ? fullBoard(arguments.value(u"size"_s))
                  : arguments.isSet(u"shape"_s)
                      ? readBoardArgument(arguments.value(u"shape"_s), options, console)
                      : Board();
    overrideRules(arguments, shape.rules);
    if (shape.width() == 0) {
        Effort effort;
        shape = clearableShapeForPairs(static_cast<int>(pairs.size()), shape.rules, effort);
    }
    if (hasPairs) {
        addPairs(shape, pairs);
    }
    return shape;
}

DealRequest requestFrom(const QCommandLineParser& arguments, const Console& console, const QString& source) {
    DealRequest request{shapeFrom(arguments, console)};
    request.difficulty = request.shape.dealing.difficulty;
    request.spreads = arguments.isSet(u"spread"_s);
    overrideFrom(
        arguments, u"difficulty"_s,
        [](QStringView text) { return lookUp<Difficulty>(difficultyNames, text); },
        u"easy, normal, hard or expert"_s, request.difficulty);
    const int tiles = request.shape.tileCount();
    if (tiles == 0 || tiles % 2 == 1) {
        throw Refusal(tiles == 0 ? source + u": the board has no tiles"_s
                                 : u"%1: the number of tiles, %2, is odd, so they cannot all be paired"_s.arg(
                                       source, QString::number(tiles)));
    }
    if (arguments.isSet(u"faces"_s)) {
        request.faces = faceCountOption(arguments, request.shape);
    }
    constexpr std::int64_t largestSeed = std::numeric_limits<std::int64_t>::max();
    request.seed = arguments.isSet(u"seed"_s) ? integerOption(arguments, u"seed"_s, -largestSeed, largestSeed)
                                              : QRandomGenerator::system()->generate64();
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

ExitStatus runDeal(const QCommandLineParser& arguments, const Console& console) {
    const bool hasSize = arguments.isSet(u"size"_s);
    const bool hasShape = arguments.isSet(u"shape"_s);
    const bool hasPairs = arguments.isSet(u"pairs"_s);
    if (hasSize == hasShape && (hasSize || !hasPairs)) {
        throw Refusal(u"linkleap-cli deal: give either --size WxH or --shape FILE, or --pairs FILE."_s);
    }
    if (arguments.isSet(u"header"_s) && !hasPairs) {
        throw Refusal(u"linkleap-cli deal: --header is for the list of --pairs FILE."_s);
    }
    const QString source = hasSize ? u"--size "_s + arguments.value(u"size"_s)
                                   : displayName(arguments.value(hasShape ? u"shape"_s : u"pairs"_s));
    const DealRequest request = requestFrom(arguments, console, source);
    Effort effort; // the dealer's own budgets end it, the same on every machine
    const Deal deal = withProgress(console, u"Dealing"_s, [&] { return dealBoard(request, effort); });
    if (deal.verdict == Verdict::Unwinnable) {
        throw Refusal(
            u"%1: no deal of this shape can be cleared under its rules. %2 The tile at %3,%4 is one that stays stuck."_s
                .arg(source, flawText(deal.flaw, request.shape.rules), QString::number(deal.stuck.front().x),
                     QString::number(deal.stuck.front().y)));
    }
    if (deal.verdict == Verdict::Undecided) {
        console.err << source << ": undecided: no winnable deal was found, and none was proved impossible\n";
        return ExitStatus::Undecided;
    }
    if (request.difficulty) {
        noteMissedDifficulty(*request.difficulty, deal.luck, console.err);
    }
    console.out << writeBoard(deal.board).toStdString();
    return ExitStatus::Answered;
}

} // namespace

Command dealCommand() {
    return {
        .name = u"deal"_s,
        .usage = u"(--size WxH | --shape FILE | --pairs FILE) [OPTION]..."_s,
        .summary = u"Write a board that is proved winnable"_s,
        .details =
            u"Writes a board that is proved winnable. Within a release, the same arguments and seed give\n"
            "the same board on every machine. Difficulty is the share of games that random play wins:\n"
            "easy 60% or more, normal 25-60%, hard 5-25%, expert under 5%."_s,
        .options = boardOptions(
            {{u"size"_s, u"A full rectangle, up to 256x256"_s, u"WxH"_s},
             {u"shape"_s, u"Fill this board's ? cells, and keep the rest and its settings"_s, u"FILE"_s},
             {u"pairs"_s, u"Deal this list of two columns, as text. Only the two of a row match"_s,
              u"FILE"_s},
             {u"header"_s, u"Skip the list's first row"_s},
             {u"seed"_s, u"Which deal (default: a random one)"_s, u"N"_s},
             {u"faces"_s, u"Number of faces (default: four tiles a face, up to 42 faces)"_s, u"N"_s},
             {u"difficulty"_s, u"easy, normal, hard or expert (default: as it falls)"_s, u"D"_s},
             {u"spread"_s, u"Keep twins from standing next to each other"_s},
             {u"link"_s, u"The piece that links twins, such as knight or bishop (default rook)"_s,
              u"PIECE"_s},
             {u"segments"_s, u"Most moves of that piece in a link (default 3)"_s, u"N|any"_s},
             {u"border"_s, u"open or closed (default open)"_s, u"B"_s},
             {u"gravity"_s, u"One of "_s + gravityNames(), u"G"_s}}),
        .run = runDeal};
}

} // namespace linkleap::cli
