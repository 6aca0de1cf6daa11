#include "linkup/rules/gravity.h"
#include "linkup/rules/link.h"
#include "linkup/rules/traits.h"
#include "linkup/solve/position/position.h"
#include "linkup/solve/position/removable_pairs.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using plain::boardOf;

namespace {

bool mayCross(const Board& board, Point cell) {
    return board.bounds().grown(board.rules.border == Border::Open ? 1 : 0).contains(cell) &&
           board.at(cell).isEmpty();
}

/// The fewest segments and then the shortest line, by relaxing every slide until nothing improves.
std::optional<std::pair<std::int64_t, Coord>> plainBestLink(const Board& board, Pair pair) {
    std::map<Point, std::pair<std::int64_t, Coord>> best{{pair.first, {0, 0}}};
    for (bool improved = true; std::exchange(improved, false);) {
        for (const auto& [from, cost] : std::map(best)) {
            for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                for (Point to = from + step; mayCross(board, to) || to == pair.second; to += step) {
                    const std::pair offer(cost.first + 1, cost.second + taxicabLength(to - from));
                    if (!best.contains(to) || offer < best[to]) {
                        best[to] = offer;
                        improved = true;
                    }
                }
            }
        }
    }
    return best.contains(pair.second) ? std::optional(best[pair.second]) : std::nullopt;
}

/// The length of the line, or -1 if it leaves the grid lines or crosses anything.
Coord checkedLength(const Board& board, const Route& link) {
    const std::vector<Point> corners = link.stops();
    Coord length = 0;
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        const Rect segment = Rect::spanning(corners[corner - 1], corners[corner]);
        for (const Point cell : segment) {
            if (std::min(segment.width(), segment.height()) > 1 ||
                (!mayCross(board, cell) && cell != link.start() && cell != link.end())) {
                return -1;
            }
        }
        length += static_cast<Coord>(segment.area()) - 1;
    }
    return length;
}

Pair randomPair(const Board& board, Random& random) {
    std::vector<Point> tiles = board.tiles();
    random.shuffle(tiles);
    return {tiles[0], tiles[1]};
}

Board randomSparseBoard(Random& random, int width, int height) {
    const int cells = width * height;
    Board board =
        plain::randomBoard(random, width, height, 4, cells / 20, cells * (4 + random.below(5)) / 10);
    board.rules = plain::randomRules(random);
    return board;
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheRingOnlyWhenTheBorderIsOpen() {
        const Pair pair{{1, 1}, {3, 1}};
        const auto link = findLink(boardOf("A B A / C B C"), pair);
        QCOMPARE(link->stops(), (std::vector<Point>{{1, 1}, {1, 0}, {3, 0}, {3, 1}}));
        QVERIFY(!findLink(boardOf("A B A / C B C", {.border = Border::Closed}), pair));
    }

    void prefersFewerSegmentsToAShorterLine() {
        const Board board = boardOf("# . . . . . / # . # # # . / # A . # # . / # # . . # . / # # # . . A",
                                    {.border = Border::Closed});
        QCOMPARE(findLink(board, {{2, 3}, {6, 5}})->stops(),
                 (std::vector<Point>{{2, 3}, {2, 1}, {6, 1}, {6, 5}}));
    }

    void rulesOnEachKindOfPair() {
        using Kind = PairRuling::Kind;
        const Board board = boardOf("A B B C / B # # # / C # A . / B # # #", {.border = Border::Open});
        QCOMPARE(judgePair(board, {{2, 1}, {3, 1}}).kind, Kind::Removable);
        QCOMPARE(judgePair(board, {{1, 1}, {2, 1}}).kind, Kind::NotTwins);
        QCOMPARE(judgePair(board, {{1, 1}, {1, 1}}).kind, Kind::NotTwins);
        const PairRuling far = judgePair(board, {{1, 1}, {3, 3}});
        QCOMPARE(far.kind, Kind::TooManySegments);
        QCOMPARE(far.link.moveCount(), 4);
        const PairRuling shutIn = judgePair(boardOf("A # # # / # A . # / # # # #"), {{1, 1}, {2, 2}});
        QCOMPARE(shutIn.kind, Kind::NoLink);
        QCOMPARE(shutIn.enclosure->tile, Point(2, 2));
        QVERIFY(shutIn.enclosure->moves.reaches({3, 2}) && !shutIn.enclosure->moves.reaches({0, 0}));
    }

    void linkHasTheFewestSegmentsAndThenTheShortestLine() {
        Random random(1);
        for (int trial = 0; trial < 600; ++trial) {
            const Board board = randomSparseBoard(random, 4 + random.below(7), 4 + random.below(7));
            const Pair pair = randomPair(board, random);
            const auto link = findLink(board, pair);
            const auto best = plainBestLink(board, pair);
            QCOMPARE(link.has_value(), best.has_value());
            if (link) {
                QCOMPARE((Pair{link->start(), link->end()}), pair);
                QCOMPARE(std::pair(link->moveCount(), checkedLength(board, *link)), *best);
            }
        }
    }

    void fieldGivesTheSegmentsToEveryEmptyCellAndTile() {
        Random random(2);
        for (int trial = 0; trial < 60; ++trial) {
            const Board board = randomSparseBoard(random, 8, 7);
            const Point tile = random.pick(board.tiles());
            const DistanceField field = segmentsToEveryCell(board, tile);
            for (const Point cell : field.window()) {
                const int segments =
                    board.at(cell).isWall() || cell == tile ? 0 : plain::segments(board, {tile, cell});
                QCOMPARE(field.at(cell),
                         segments > 0 || cell == tile ? segments : DistanceField::unreachable);
            }
        }
    }

    void bitGridAgreesWithThePlainSearch() {
        Random random(3);
        int linked = 0;
        for (int trial = 0; trial < 400; ++trial) {
            // Some sides straddle the end of a 64-bit word.
            const int side = random.pick(std::array{4, 7, 12, 59, 60, 61, 62, 63, 125, 130});
            const Board board =
                trial % 2 == 0 ? randomSparseBoard(random, side, 5) : randomSparseBoard(random, 5, side);
            LinkGrid grid(board);
            for (int question = 0; question < 25; ++question) {
                const Pair pair = randomPair(board, random);
                const bool links =
                    grid.links(LinkGrid::Spot::of(pair.first), LinkGrid::Spot::of(pair.second));
                QCOMPARE(links, plain::links(board, pair));
                linked += links ? 1 : 0;
            }
        }
        QVERIFY(linked > 1500 && linked < 8500);
    }

    void listsExactlyTheRemovablePairs() {
        Random random(4);
        for (int trial = 0; trial < 200; ++trial) {
            Board board = plain::randomBoard(random, 8, 6, 6, 2, random.below(24));
            board.rules = plain::randomRules(random);
            std::vector<Pair> listed = removablePairs(board, 1000);
            std::vector<Pair> expected = plain::removablePairs(board);
            std::ranges::sort(listed);
            std::ranges::sort(expected);
            QCOMPARE(listed, expected);
            QCOMPARE(removablePairs(board, 2).size(), std::min<std::size_t>(2, expected.size()));
        }
    }

    void eachGravityDoesWhatItsTraitsSay() {
        Random random(6);
        for (const Gravity gravity : allGravities) {
            bool anyFell = false;
            for (int trial = 0; trial < 100; ++trial) {
                Board board = plain::randomBoard(random, 4 + random.below(4), 4 + random.below(4), 2, 3, 5);
                board.rules.gravity = gravity;
                // Two tiles to a face would let twins trade places unseen, so each tile gets its own.
                for (int number = 0; const Point cell : board.tiles()) {
                    board.set(cell, Cell::tile(board.lookFor(std::to_string(++number))));
                }
                std::vector<Point> gone = board.tiles();
                random.shuffle(gone);
                gone.resize(6);
                std::array<Board, 2> ends{board, board};
                for (Board& end : ends) {
                    random.shuffle(gone);
                    const auto placeNow = [&](Point start) {
                        const std::vector<Point> tiles = end.tiles();
                        return *std::ranges::find(tiles, board.at(start),
                                                  [&](Point at) { return end.at(at); });
                    };
                    for (std::size_t next = 0; next < gone.size(); next += 2) {
                        const Pair pair{placeNow(gone[next]), placeNow(gone[next + 1])};
                        const Board expected = plain::without(end, pair);
                        anyFell = !removePair(end, pair).empty() || anyFell;
                        QCOMPARE(end, expected);
                    }
                }
                QVERIFY(ends[0] == ends[1]);
            }
            QCOMPARE(tilesStayPut({.gravity = gravity}), !anyFell);
        }
    }

    void positionPlaysAndTakesBackAsTheBoardDoes() {
        Random random(5);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<Board> history{plain::randomBoard(random, 7, 5, 4, 3, 8)};
            history[0].rules = plain::randomRules(random);
            const Board start = history[0];
            const std::vector<Point> starts = start.tiles();
            Position position(start);
            for (int turn = 0; turn < 25; ++turn) {
                if (history.back().tileCount() > 0 && (history.size() == 1 || random.below(3) > 0)) {
                    const auto [a, b] = randomPair(history.back(), random);
                    position.play(position.tileAt(LinkGrid::Spot::of(a)),
                                  position.tileAt(LinkGrid::Spot::of(b)));
                    history.push_back(plain::without(history.back(), {a, b}));
                } else {
                    position.takeBack();
                    history.pop_back();
                }
                QCOMPARE(position.tilesLeft(), history.back().tileCount());
                for (const Point cell : history.back().tiles()) {
                    QCOMPARE(start.at(starts.at(position.tileAt(LinkGrid::Spot::of(cell)))),
                             history.back().at(cell));
                }
            }
        }
    }
};

LINKLEAP_SUITE(LinksTest)
#include "links_test.moc"
