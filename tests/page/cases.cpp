// Usage: linkleap-page-cases SEED
// Prints, as JSON, a page of random boards and what the C++ rules make of random picks on each.
#include "formats/page/page_file.h"
#include "formats/text/rule_names.h"
#include "linkup/rules/gravity.h"
#include "linkup/rules/link.h"
#include "linkup/rules/marks.h"
#include "solver/random.h"
#include "support/plain_linkup.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

using namespace Qt::StringLiterals;
using namespace linkleap;

namespace {

Board randomBoard(Random& random) {
    static constexpr std::array pieces{"rook",  "rook", "rook",    "rook", "knight", "bishop",
                                       "queen", "nN",   "fWN",     "fnN",  "R2",     "NN",
                                       "fRbB",  "nZW",  "gryphon", "moa",  "[W-B]",  "f[D?B]"};
    Board board(2 + random.below(6), 2 + random.below(6));
    board.show = Show::Text;
    board.rules = {random.pick(std::array{1, 2, 3, 3, 4, Rules::anySegments}),
                   random.pick(std::array{Border::Open, Border::Closed}), random.pick(allGravities),
                   readLink(QString::fromLatin1(random.pick(pieces)))};
    const int gaps = random.below(8);
    for (const Point cell : board.bounds()) {
        const int chance = cell == Point{1, 1} || cell == Point{2, 2} ? gaps + 1 : random.below(12);
        const Cell tile = Cell::tile(board.lookFor(random.pick(std::array{"a", "b", "c", "d"})));
        board.set(cell, chance > gaps ? tile : chance == 0 ? Cell::wall() : Cell());
    }
    if (const int kind = random.below(3); kind == 1) {
        board.setMatches({{"a", "b"}});
    } else if (kind == 2) {
        board.setMatches({}, {{"a", "b"}, {"b", "c"}, {"c", "c"}});
    }
    return random.below(3) == 0 ? plain::withIceAndLocks(board, random) : board;
}

QString cellName(Point cell) {
    return u"%1,%2"_s.arg(cell.x).arg(cell.y);
}

/// Judges the pair, and takes it off the board if it may go.
QJsonObject play(Board& board, Pair pair) {
    QJsonObject step{{u"cells"_s, QJsonArray{cellName(pair.first), cellName(pair.second)}},
                     {u"matches"_s, board.mayPair(pair.first, pair.second)},
                     {u"areFree"_s, Holds(board).isFree(pair.first) && Holds(board).isFree(pair.second)}};
    if (const auto link = findLink(board, pair)) {
        qint64 length = 0;
        for (const Route::Leg& leg : link->legs()) {
            length += taxicabLength(leg.step) * leg.count;
        }
        step.insert(u"link"_s, QJsonObject{{u"moves"_s, qint64{link->moveCount()}}, {u"length"_s, length}});
    }
    if (judgePair(board, pair).kind == PairRuling::Kind::Removable) {
        removePair(board, pair);
    }
    QJsonObject tiles;
    for (const Point cell : board.tiles()) {
        tiles.insert(cellName(cell), QString::fromStdString(board.label(board.at(cell).look())));
    }
    step.insert(u"tiles"_s, tiles);
    return step;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Random random(QCoreApplication::arguments().value(1).toULongLong());
    Pack pack;
    pack.isLocked = false;
    QJsonArray games;
    while (std::ssize(pack.levels) < Pack::mostLevels) {
        Board board = randomBoard(random);
        pack.levels.push_back({board});
        QJsonArray steps;
        while (steps.size() < 60 && board.tileCount() > 1) {
            std::vector<Point> tiles = board.tiles();
            random.shuffle(tiles);
            steps.append(play(board, {tiles[0], tiles[1]}));
        }
        games.append(steps);
    }
    const QJsonObject cases{{u"page"_s, QString::fromUtf8(writePage(pack))}, {u"games"_s, games}};
    std::cout << QJsonDocument(cases).toJson(QJsonDocument::Compact).toStdString();
}
