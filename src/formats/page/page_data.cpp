#include "formats/page/page_data.h"

#include "formats/own/board_file.h"
#include "formats/page/page_art.h"
#include "formats/page/page_words.h"
#include "formats/text/flaw_text.h"
#include "formats/text/input_error.h"
#include "linkup/deal/dealer.h"
#include "linkup/rules/gravity.h"
#include "linkup/rules/traits.h"
#include "linkup/session/misses.h"
#include "linkup/session/tally.h"
#include "linkup/ways/pack_progress.h"
#include "solver/move_generator.h"

#include <QCryptographicHash>

#include <numeric>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The page's number for a cell, or for a step.
qint64 pageCell(const Board& board, Point cell) {
    return cell.y * (board.width() + 2) + cell.x;
}

QJsonArray pageMoves(const Piece& piece) {
    const auto written = [](Point step) { return QJsonArray{qint64{step.x}, qint64{step.y}}; };
    QJsonArray moves;
    for (const Move& move : piece.moves) {
        QJsonArray legs;
        for (const Point leg : legsOf(move)) {
            legs.append(written(leg));
        }
        QJsonObject object{
            {u"step"_s, written(move.step)}, {u"most"_s, move.slides ? move.range : 1}, {u"legs"_s, legs}};
        if (move.bends()) {
            object.insert(u"corner"_s, written(move.corner));
        }
        moves.append(object);
    }
    return moves;
}

QJsonArray pageRuns(const Board& board) {
    QJsonArray runs;
    for (const Point cell : board.bounds()) {
        if (board.at(cell).isWall()) {
            continue;
        }
        if (const Run run = runThrough(board, cell); run.floor == cell && run.length > 1) {
            runs.append(QJsonArray{pageCell(board, cell), pageCell(board, run.upward), run.length});
        }
    }
    return runs;
}

/// What a miss can be about, as numbers of labels.
QJsonArray lessonPairsOf(Board board) {
    std::vector<Look> looks(isWordBoard(board) ? board.labels().size() : 0);
    std::iota(looks.begin(), looks.end(), 0);
    QJsonArray pairs;
    for (const auto& [word, meaning] : pairsWith(board, looks)) {
        pairs.append(QJsonArray{board.exactLookFor(word), board.exactLookFor(meaning)});
    }
    return pairs;
}

/// A list for each tile that has marks: its number, 1 for ice plus 2 for lying face down, and the keys of its
/// locks.
QJsonArray pageMarks(const Board& board) {
    QJsonArray marks;
    for (int tile = 0; const Point cell : board.tiles()) {
        const Marks& own = board.marksAt(cell);
        if (own != Marks()) {
            QJsonArray written{tile, (board.isIced(cell) ? 1 : 0) + (own.isHidden ? 2 : 0)};
            std::ranges::copy(own.keys, std::back_inserter(written));
            marks.append(written);
        }
        ++tile;
    }
    return marks;
}

QJsonObject pageDeal(const Deal& deal, PageArt& art) {
    const Board& board = deal.board;
    QJsonArray cells;
    for (const Point at : board.bounds()) {
        const Cell cell = board.at(at);
        cells.append(cell.hasFace() ? cell.look() + 1 : cell.isWall() ? -1 : 0);
    }
    QJsonArray faces;
    QJsonArray partners;
    for (Look look = 0; look < std::ssize(board.labels()); ++look) {
        faces.append(board.faceOf(look));
        if (!board.pairs().empty()) {
            QJsonArray listed;
            for (const LookPair pair : board.pairsOf(look)) {
                listed.append(pair[1]);
            }
            partners.append(listed);
        }
    }
    QJsonArray keys;
    std::ranges::copy(keysInPlay(board), std::back_inserter(keys));
    QJsonArray proof;
    for (const Pair move : deal.proof) {
        proof << pageCell(board, move.first) << pageCell(board, move.second);
    }
    return {{u"cells"_s, cells},
            {u"looks"_s, art.looksOf(board)},
            {u"faces"_s, faces},
            {u"partners"_s, partners},
            {u"pairs"_s, lessonPairsOf(board)},
            {u"marks"_s, pageMarks(board)},
            {u"keys"_s, keys},
            {u"hidesAll"_s, board.hidesAll},
            {u"proof"_s, proof},
            {u"isLost"_s, deal.verdict == Verdict::Unwinnable}};
}

/// A board with no `?` is its own one deal, and goes out even if it has no win.
std::vector<Deal> dealsForPage(const Board& board, int count) {
    if (board.tileCount() == 0) {
        throw InputError(0, FileText::tr("the board has no tiles"));
    }
    if (board.undealtCount() == 0) {
        Effort effort(8 * Effort::oneSecond);
        Solution solution = solveBoard(board, effort);
        return {{solution.verdict, board, std::move(solution.moves)}};
    }
    std::vector<Deal> deals;
    for (int seed = 1; seed <= count; ++seed) {
        Effort effort;
        Deal deal = dealBoard({board, static_cast<std::uint64_t>(seed)}, effort);
        if (deal.verdict == Verdict::Unwinnable) {
            throw InputError(0, flawText(deal.flaw, board.rules));
        }
        if (deal.verdict == Verdict::Winnable && std::ranges::count(deals, deal.board, &Deal::board) == 0) {
            deals.push_back(std::move(deal));
        }
    }
    if (deals.empty()) {
        throw InputError(0, FileText::tr("no deal that can be won was found for its ? tiles"));
    }
    return deals;
}

/// Five, or fewer where so many would make the page heavy.
int dealsForEachShape(const Pack& pack) {
    constexpr int mostCells = 12'000;
    int cells = 1;
    for (const Level& level : pack.levels) {
        cells += level.board.undealtCount() > 0 ? level.board.width() * level.board.height() : 0;
    }
    return std::clamp(mostCells / cells, cells > mostCells ? 1 : 2, 5);
}

/// A pack's next edition gives the same for each board that it has not changed. `known` holds those of the
/// earlier levels, since a board may come twice.
QString progressKeyOf(const Pack& pack, const Board& board, QStringList& known) {
    const QByteArray text =
        QByteArray::fromStdString(pack.title + '\n' + pack.author + '\n') + writeBoard(board);
    QString key =
        QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(8).toHex());
    while (known.contains(key)) {
        key += u'+';
    }
    return known.emplace_back(key);
}

QJsonObject pageBoard(const Board& board, const std::vector<Deal>& deals, PageArt& art) {
    QJsonArray written;
    for (const Deal& deal : deals) {
        written.append(pageDeal(deal, art));
    }
    const Rules& rules = board.rules;
    Tally tally = Tally::begin(Pace::Classic, board.tileCount());
    tally.parPerTile = parPerTileOf(board);
    return {{u"rules"_s,
             QJsonArray::fromStringList(PageWords::rulesOf(rules) + PageWords::marksOf(Specials::on(board)))},
            {u"width"_s, board.width()},
            {u"height"_s, board.height()},
            {u"isOpen"_s, rules.border == Border::Open},
            {u"segments"_s, rules.segments},
            {u"moves"_s, pageMoves(linkPiece(rules))},
            {u"isRook"_s, linksByRook(rules)},
            {u"runsBothWays"_s, linksRunBothWays(rules)},
            {u"keepsColour"_s, linksKeepColour(rules)},
            {u"runs"_s, pageRuns(board)},
            {u"isLesson"_s, isWordBoard(deals.front().board)},
            {u"par"_s, qint64{tally.par().count() / 1000}},
            {u"deals"_s, written}};
}

} // namespace

QJsonObject pageDataOf(const Pack& pack, const QByteArray& source, bool isPack) {
    const std::string locale = PageWords::language().replace(u'-', u'_').toStdString();
    const auto shown = [&](const std::string& text) {
        return QString::fromStdString(pack.translated(text, locale));
    };
    const int dealCount = dealsForEachShape(pack);
    PageArt art(QString::fromUtf8(source));
    QJsonArray levels;
    QStringList keys;
    int chapter = 0;
    for (const Level& level : pack.levels) {
        QJsonObject object;
        try {
            object = pageBoard(level.board, dealsForPage(level.board, dealCount), art);
        } catch (const InputError& error) {
            throw InputError(
                0, isPack ? filled(FileText::tr("board %1 of the pack: %2"), levels.size() + 1, error.cause())
                          : error.cause());
        }
        chapter += levels.isEmpty() || level.chapter.empty() ? 0 : 1;
        object.insert(u"key"_s, progressKeyOf(pack, level.board, keys));
        object.insert(u"name"_s, shown(level.board.name));
        object.insert(u"tip"_s, shown(level.tip));
        object.insert(u"message"_s, shown(level.winningMessage()));
        object.insert(u"chapter"_s, shown(level.chapter));
        object.insert(u"scenery"_s, art.sceneryOf(chapter));
        levels.append(object);
    }
    QJsonObject data = art.toJson();
    data.insert(u"title"_s, pack.title.empty() ? u"Linkleap"_s : shown(pack.title));
    data.insert(u"author"_s, shown(pack.author));
    data.insert(u"isPack"_s, isPack);
    data.insert(u"mostSkipped"_s, pack.isLocked ? PackProgress::mostSkipped : Pack::mostLevels);
    data.insert(u"levels"_s, levels);
    return data;
}

} // namespace linkleap
