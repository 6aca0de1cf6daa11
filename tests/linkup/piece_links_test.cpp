#include "formats/own/game_file.h"
#include "formats/text/rule_names.h"
#include "linkup/deal/arrangement.h"
#include "linkup/deal/daily.h"
#include "linkup/deal/dealer.h"
#include "linkup/rules/link.h"
#include "linkup/rules/traits.h"
#include "linkup/session/game_setup.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/solve/proof.h"
#include "linkup/solve/survey.h"
#include "linkup/ways/race.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

#include <QDate>

#include <set>

using namespace linkleap;

namespace {

Rules linkedBy(const char* piece, Rules rules = {}) {
    rules.link = readLink(QLatin1StringView(piece));
    return rules;
}

/// Leaps, lame leaps, riders and short riders, straight or bent, each one way, both ways or in all four
/// turns.
LinkPiece randomLinkPiece(Random& random) {
    Piece piece;
    for (int kinds = 1 + random.below(3); kinds > 0; --kinds) {
        Move move{random.pick(
            std::array<Point, 8>{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 2}, {2, -1}, {2, 0}, {2, 2}}})};
        const int kind = random.below(4);
        move.slides = kind >= 2;
        move.range = kind == 3 ? 2 : 0;
        move.lame = kind == 1 && kingLength(move.step) > 1;
        if (kingLength(move.step) == 1 && random.below(2) == 0) {
            const Point aside{-move.step.y, move.step.x};
            move.corner =
                random.pick(std::array{move.step, move.step * 2, move.step + aside, move.step - aside});
        }
        const int turns = random.pick(std::array{1, 1, 2, 4});
        for (int turn = 0; turn < 4; ++turn, move.step = {-move.step.y, move.step.x}) {
            piece.moves.insert(piece.moves.end(), turn % turns == 0 ? 1 : 0, move);
            move.corner = {-move.corner.y, move.corner.x};
        }
    }
    return LinkPiece::of(piece).value();
}

Board randomPieceBoard(Random& random, int width, int height, int holes) {
    Board board = plain::randomBoard(random, width, height, random.pick(std::array{2, 4, 6, 12}),
                                     random.below(3), holes);
    board.rules = plain::randomRules(random);
    board.rules.link = randomLinkPiece(random);
    return board;
}

Board shapeOf(int width, int height, const Rules& rules) {
    Board shape(width, height, Cell::undealt());
    shape.rules = rules;
    return shape;
}

Deal dealWithin(const DealRequest& request, std::int64_t work = Effort::unlimited) {
    Effort effort(work);
    return dealBoard(request, effort);
}

bool isProved(const Deal& deal) {
    return deal.verdict == Verdict::Winnable && plain::clears(deal.board, deal.proof);
}

} // namespace

class PieceLinksTest : public QObject {
    Q_OBJECT

private slots:
    void aPieceIsTheSameHoweverItIsGiven() {
        QVERIFY(linkedBy("R").link.isRook() && LinkPiece::rider({0, 1}).isRook());
        QVERIFY(linkedBy("knight").link == LinkPiece::leaper({1, 2}));
        QVERIFY(linkedBy("B").link == LinkPiece::rider({1, 1}));
        QVERIFY(LinkPiece() < LinkPiece::leaper({1, 2}));
        QVERIFY(!LinkPiece::of({}) &&
                !LinkPiece::of({{{.step = {1, 0}, .slides = true, .hop = Hop::Cannon}}}));
    }

    void forwardIsUpTheScreenAndEitherTileMayMove() {
        const Rules rules = linkedBy("1,2", {.segments = 1});
        const Board rising = plain::boardOf(". A / . . / A .", rules);
        for (const Pair pair : {Pair{{1, 3}, {2, 1}}, Pair{{2, 1}, {1, 3}}}) {
            QCOMPARE(judgePair(rising, pair).link.stops(), (std::vector<Point>{{1, 3}, {2, 1}}));
        }
        QCOMPARE(judgePair(plain::boardOf("A . / . . / . A", rules), {{1, 1}, {2, 3}}).kind,
                 PairRuling::Kind::NoLink);
    }

    void everyLinkTestAgreesWithThePlainSearch() {
        Random random(1);
        std::size_t linked = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const Board board = randomPieceBoard(random, 5, 4, random.below(12));
            const std::vector<Pair> expected = plain::removablePairs(board);
            QVERIFY2(std::ranges::is_permutation(removablePairs(board, 1000), expected), writeBoard(board));
            linked += expected.size();
            const Point tile = random.pick(board.tiles());
            const DistanceField from = segmentsFrom(board, tile);
            const DistanceField back = segmentsFrom(board, tile, Travel::Backward);
            const DistanceField within = segmentsToEveryCell(board, tile, board.rules.segments);
            for (const Point other : board.tiles()) {
                if (board.mayPair(other, tile)) {
                    QCOMPARE(std::max<std::int64_t>(0, from.at(other)),
                             plain::pieceMoves(board, {tile, other}));
                    QCOMPARE(std::max<std::int64_t>(0, back.at(other)),
                             plain::pieceMoves(board, {other, tile}));
                    QCOMPARE(within.reaches(other), plain::links(board, {tile, other}));
                    QCOMPARE(judgePair(board, {tile, other}).kind == PairRuling::Kind::Removable,
                             plain::links(board, {tile, other}));
                }
            }
        }
        QVERIFY(linked > 300);
    }

    void aLinkIsTheShortestLineOnABoardOfAnySize() {
        const auto lengthOf = [](const Route& route) {
            const std::vector<Point> stops = route.stops();
            Coord length = 0;
            for (std::size_t stop = 1; stop < stops.size(); ++stop) {
                length += taxicabLength(stops[stop] - stops[stop - 1]);
            }
            return length;
        };
        Random random(7);
        for (int trial = 0; trial < 40; ++trial) {
            Board board = randomPieceBoard(random, 66, 64, 3200);
            board.rules = trial % 2 == 0 ? linkedBy("queen", {}) : board.rules;
            const Pair pair{random.pick(board.tiles()), random.pick(board.tiles())};
            if (const auto link = findLink(board, pair); link && pair.first != pair.second) {
                const std::vector<Point> stops = link->stops();
                const RouteAnswer unpruned =
                    findRoute(board.rules.link.onBoard(), linkTerrain(board), stops.front(), stops.back());
                QCOMPARE(lengthOf(*link), lengthOf(*unpruned.route));
            }
        }
    }

    void aRefusalShowsTheReachThatASelectedTileDoes() {
        Random random(8);
        int refusals = 0;
        for (int trial = 0; trial < 100; ++trial) {
            Board board = plain::randomBoard(random, 5, 4, 8, 0, 3);
            board.rules = linkedBy("-2,-2 0,2 2,1 3,-1", {.border = Border::Closed});
            if (const auto enclosure =
                    judgePair(board, {board.tiles().front(), board.tiles().back()}).enclosure) {
                ++refusals;
                const DistanceField selected = segmentsToEveryCell(board, enclosure->tile);
                for (const Point cell : board.bounds()) {
                    QCOMPARE(enclosure->moves.at(cell), selected.at(cell));
                }
            }
        }
        QVERIFY(refusals > 10);
    }

    // The plain search is too slow here, but the test above holds `segmentsFrom` to it.
    void aLinkOnALargeBoardHasTheFewestMoves() {
        Random random(5);
        int linked = 0;
        for (int trial = 0; trial < 60; ++trial) {
            Board board = randomPieceBoard(random, 66, 64, 2500 + random.below(1700));
            const Pair pair{random.pick(board.tiles()), random.pick(board.tiles())};
            if (pair.first == pair.second) {
                continue;
            }
            const std::optional<Route> link = findLink(board, pair);
            const auto there = std::max<std::int64_t>(0, segmentsFrom(board, pair.first).at(pair.second));
            const auto back = std::max<std::int64_t>(0, segmentsFrom(board, pair.second).at(pair.first));
            QCOMPARE(link ? link->moveCount() : 0,
                     there > 0 && back > 0 ? std::min(there, back) : there + back);
            const Terrain terrain = linkTerrain(board);
            const std::vector<Point> stops = link ? link->stops() : std::vector<Point>();
            for (std::size_t stop = 1; stop < stops.size(); ++stop) {
                QVERIFY(TerrainMoves(linkPiece(board.rules), terrain, link->end())
                            .isOneMove(stops[stop - 1], stops[stop]));
            }
            linked += link ? 1 : 0;
        }
        QVERIFY(linked > 10);
    }

    void verdictsAgreeWithTryingEverything() {
        Random random(2);
        constexpr int trials = 400;
        int unwinnable = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Board board = randomPieceBoard(random, 4, 3, random.below(5));
            Effort effort;
            const Solution solution = solveBoard(board, effort);
            const bool wins = plain::isWinnable(board);
            QVERIFY2(solution.verdict == (wins ? Verdict::Winnable : Verdict::Unwinnable), writeBoard(board));
            QVERIFY2(wins ? plain::clears(board, solution.moves) : !solution.stuck.empty(),
                     writeBoard(board));
            unwinnable += wins ? 0 : 1;
            if (wins && trial % 4 == 0) {
                std::vector<Pair> losing = plain::removablePairs(board);
                std::erase_if(losing,
                              [&](Pair move) { return plain::isWinnable(plain::without(board, move)); });
                QVERIFY2(std::ranges::is_permutation(surveyBoard(board, solution, effort).losing, losing),
                         writeBoard(board));
            }
        }
        QVERIFY2(unwinnable >= trials / 4 && unwinnable <= trials * 3 / 4, QByteArray::number(unwinnable));
    }

    void dealsAnyShapeThatCanBeClearedAndKeepsWhatWasPlaced() {
        Random random(3);
        int impossible = 0;
        for (int trial = 0; trial < 120; ++trial) {
            Board shape = randomPieceBoard(random, 4, 3, random.below(4));
            for (const Point cell : shape.tiles()) {
                shape.set(cell, random.below(4) == 0 ? shape.at(cell) : Cell::undealt());
            }
            const Deal deal = dealWithin({shape, random.next()}, Effort::oneSecond / 200);
            const bool possible = plain::isWinnable(shape);
            QVERIFY2(possible ? isProved(deal) : deal.verdict == Verdict::Unwinnable, writeBoard(shape));
            impossible += possible ? 0 : 1;
            for (const Point cell : possible ? shape.tiles() : std::vector<Point>()) {
                QVERIFY(shape.at(cell).isUndealt() || deal.board.at(cell) == shape.at(cell));
            }
        }
        QVERIFY2(impossible >= 20 && impossible <= 100, QByteArray::number(impossible));
    }

    void wallsMakeNoRoomsForALeaperAndFallingTilesChangeColour() {
        const auto verdictOn = [](const char* rows, const Rules& rules) {
            Effort effort;
            return solveBoard(plain::boardOf(rows, rules), effort).verdict;
        };
        QCOMPARE(verdictOn("A # . / # # A", linkedBy("knight", {.border = Border::Closed})),
                 Verdict::Winnable);
        const char* const unlikeColours = "A . . . / B . . . / # B . A";
        QCOMPARE(verdictOn(unlikeColours, linkedBy("bishop")), Verdict::Unwinnable);
        QCOMPARE(verdictOn(unlikeColours, linkedBy("bishop", {.gravity = Gravity::Down})), Verdict::Winnable);
    }

    void refusesAShapeQuicklyWithTheReason() {
        const auto flawIn = [](const Board& shape) {
            const Deal deal = dealWithin({shape}, Effort::oneSecond / 100);
            return deal.verdict == Verdict::Unwinnable ? std::optional(deal.flaw) : std::nullopt;
        };
        QVERIFY(flawIn(shapeOf(5, 5, linkedBy("knight"))) == Flaw::OddCount);
        QVERIFY(flawIn(shapeOf(18, 9, linkedBy("bishop"))) == Flaw::OddRoom);
        Board mutilated = shapeOf(8, 8, linkedBy("knight", {.segments = 1}));
        mutilated.set({1, 1}, {});
        mutilated.set({8, 8}, {});
        QVERIFY(flawIn(mutilated) == Flaw::SpareColour);
        QVERIFY(flawIn(plain::boardOf("? . . . . . . . ?", linkedBy("knight"))) == Flaw::OutOfReach);
        QVERIFY(flawIn(shapeOf(18, 8, linkedBy("nN"))) == Flaw::NoFirstMove);
    }

    void dealsFullBoardsForPiecesOfEveryReach() {
        for (const Rules& rules :
             {linkedBy("knight"), linkedBy("knight", {.segments = 1}),
              linkedBy("knight", {.gravity = Gravity::Down}), linkedBy("bishop"),
              linkedBy("bishop", {.gravity = Gravity::ShearX}), linkedBy("king", {.segments = 2}),
              linkedBy("camel"), linkedBy("silver"), linkedBy("queen", {.segments = 2})}) {
            const Deal deal = dealWithin({shapeOf(10, 6, rules), 1});
            QVERIFY2(isProved(deal), writeBoard(shapeOf(10, 6, rules)));
            QCOMPARE(deal.board.faceCounts(), std::vector(15, 4));
            Effort effort;
            QVERIFY(isProved(reshuffle(deal.board, 2, effort)));
        }
        const Deal large = dealWithin({shapeOf(40, 20, linkedBy("knight")), 1});
        QVERIFY(large.verdict == Verdict::Winnable && clearsBoard(large.board, large.proof));
    }

    void aKnightsDealIsQuickSpreadOutAndForgiving() {
        const Deal deal = dealWithin({shapeOf(18, 8, linkedBy("knight")), 1}, Effort::oneSecond / 10);
        QVERIFY(deal.verdict == Verdict::Winnable && clearsBoard(deal.board, deal.proof));
        QVERIFY(touchingTwins(deal.board) <= 1);
        const auto isFar = [](Pair pair) { return taxicabLength(pair.first - pair.second) > 3; };
        QVERIFY(std::ranges::count_if(deal.proof, isFar) >= 18);
        Effort effort;
        RandomPlayer player(deal.board, 0);
        player.play(100, effort);
        QVERIFY2(player.luck().wins >= 50, QByteArray::number(player.luck().wins));
    }

    void aKnightsDealReachesTheDifficulty() {
        for (const Difficulty difficulty : {Difficulty::Normal, Difficulty::Expert}) {
            const Deal deal = dealWithin({shapeOf(10, 6, linkedBy("knight")), 1, std::nullopt, difficulty});
            QVERIFY(isProved(deal));
            QCOMPARE(deal.luck->difficulty(), difficulty);
        }
    }

    void fromTheYear2027WednesdaysBringNewRules() {
        const std::int64_t newYear = QDate(2027, 1, 1).toJulianDay();
        std::set<Rules> guests;
        for (std::int64_t day = newYear - 70; day < newYear + 35; ++day) {
            const DealRequest request = dailyRequest(day);
            const bool isGuest = day >= newYear && QDate::fromJulianDay(day).dayOfWeek() == Qt::Wednesday;
            QCOMPARE(!request.shape.rules.link.isRook() || request.shape.rules.gravity >= Gravity::ShearX,
                     isGuest);
            if (isGuest) {
                guests.insert(request.shape.rules);
                const Deal deal = dealWithin(request);
                QVERIFY(isProved(deal));
                QCOMPARE(deal.luck->difficulty(), *request.difficulty);
            }
        }
        QCOMPARE(guests.size(), 4U);
    }

    void aRivalPlaysByThePieceAndItsRaceIsSaved() {
        for (const Rules& rules : {linkedBy("knight"), linkedBy("silver", {.gravity = Gravity::ShearY})}) {
            Effort effort;
            const SavedGame fresh = freshGame(dealWithin({shapeOf(6, 4, rules), 1}), Pace::Classic);
            const SavedGame race = readGame(writeGame(raceAgainst(Rival::Steady, fresh, 1, effort).value()));
            QVERIFY(race.game.start().rules == rules);
            QVERIFY(
                replayGame(race.game.start(), race.way->as<RaceWay>()->run().game.actions()).value().isWon());
        }
    }

    void spreadTwinsDoNotTouch() {
        const Deal deal = dealWithin({.shape = shapeOf(14, 8, {}), .seed = 1, .spreads = true});
        QVERIFY(isProved(deal));
        for (const Point cell : deal.board.tiles()) {
            for (const Point step : {Point{1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
                QVERIFY(!deal.board.mayPair(cell, cell + step));
            }
        }
    }
};

LINKLEAP_SUITE(PieceLinksTest)
#include "piece_links_test.moc"
