#include "formats/own/share_code.h"
#include "formats/text/input_error.h"
#include "linkup/deal/dealer.h"
#include "linkup/records/fingerprint.h"
#include "linkup/rules/gravity.h"
#include "linkup/rules/link.h"
#include "linkup/rules/shared_board.h"
#include "linkup/session/flowers.h"
#include "linkup/session/game_setup.h"
#include "linkup/session/session.h"
#include "linkup/solve/order_count.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/solve/proof.h"
#include "linkup/solve/search/layer_search.h"
#include "linkup/solve/search/order_search.h"
#include "linkup/solve/survey.h"
#include "support/manual_clock.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

Board markedBoard(QByteArray settings, QByteArray rows) {
    return readBoard("linkleap board 3\n" + settings.replace('/', '\n') + "\n\n" + rows.replace('/', '\n'))
        .board;
}

Board smallMarkedBoard(Random& random) {
    Board board = plain::randomBoard(random, 4, 3, 2 + 2 * random.below(2), random.below(2), random.below(2));
    board.rules = plain::randomRules(random);
    board.rules.segments = std::max(board.rules.segments, 3);
    board.rules.border = random.below(4) == 0 ? board.rules.border : Border::Open;
    board.rules.gravity = random.below(2) == 0 ? board.rules.gravity : Gravity::None;
    if (random.below(6) == 0) {
        board.rules.link = LinkPiece::leaper({1, 2});
    }
    return plain::withIceAndLocks(random.below(6) == 0 ? plain::withListedPairs(board, random) : board,
                                  random);
}

} // namespace

class SpecialTilesTest : public QObject {
    Q_OBJECT

private slots:
    void everySearchAgreesWithTryingEverything() {
        Random random(1);
        constexpr int rounds = 700;
        int lost = 0;
        int lostToMarks = 0;
        Lanes lanes(1);
        for (int round = 0; round < rounds; ++round) {
            const Board board = smallMarkedBoard(random);
            QCOMPARE(removablePairs(board, 1000).size(), plain::removablePairs(board).size());
            const Verdict expected = plain::isWinnable(board) ? Verdict::Winnable : Verdict::Unwinnable;
            Effort effort;
            if (expected == Verdict::Unwinnable) {
                ++lost;
                lostToMarks += solveBoard(withoutMarks(board), effort).verdict == Verdict::Winnable ? 1 : 0;
            }
            LayerSearch layers(board, lanes);
            while (!layers.solution()) {
                layers.advance(1000);
            }
            for (const Solution& solution :
                 {solveBoard(board, effort), searchOrders(board, round, effort), *layers.solution()}) {
                QVERIFY2(solution.verdict == expected, writeBoard(board));
                QVERIFY(expected == Verdict::Winnable ? plain::clears(board, solution.moves)
                                                      : !solution.stuck.empty());
            }
        }
        QVERIFY2(lost > rounds / 4 && lost < rounds * 3 / 4, QByteArray::number(lost));
        QVERIFY2(lostToMarks > rounds / 10, QByteArray::number(lostToMarks));
    }

    void thePairingSearchAgreesWithTheOrdersOnLargerBoards() {
        Random random(2);
        std::map<Verdict, int> seen;
        for (int round = 0; round < 300; ++round) {
            const Board board = plain::withIceAndLocks(
                plain::withIceAndLocks(plain::randomBoard(random, 6, 4, 4 + 2 * random.below(2)), random),
                random);
            Effort effort;
            const Solution solution = solveBoard(board, effort);
            QVERIFY2(solution.verdict == searchOrders(board, round, effort).verdict, writeBoard(board));
            QVERIFY(solution.verdict == Verdict::Unwinnable || plain::clears(board, solution.moves));
            ++seen[solution.verdict];
        }
        QVERIFY(seen[Verdict::Winnable] > 50 && seen[Verdict::Unwinnable] > 50);
    }

    void aGameFreesTilesAsThePlainRulesDo() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            Board expected = smallMarkedBoard(random);
            Game game(expected);
            for (auto pairs = plain::removablePairs(expected); !pairs.empty();
                 pairs = plain::removablePairs(expected)) {
                const Pair pair = random.pick(pairs);
                QCOMPARE(judgePair(game.board(), pair).kind, PairRuling::Kind::Removable);
                game.perform(pair);
                expected = plain::without(expected, pair);
                const Holds holds(game.board());
                for (const Point cell : expected.tiles()) {
                    QCOMPARE(holds.isFree(cell), plain::isFree(expected, cell));
                }
            }
            game.goTo(0);
            QCOMPARE(game.board(), game.start());
        }
    }

    void theSurveyAndTheLuckAgreeWithTryingEverything() {
        Random random(4);
        for (int round = 0; round < 120; ++round) {
            const Board board = plain::withIceAndLocks(plain::randomBoard(random, 4, 2, 4), random);
            Effort effort;
            const Survey survey = surveyBoard(board, solveBoard(board, effort), effort);
            std::set<std::set<Pair>> seen;
            const int wins = plain::pairingsOf(board, {}, seen);
            QCOMPARE(survey.solutions.found, wins);
            QCOMPARE(countByOrders(board, effort).found, wins);
            QCOMPARE(std::ssize(survey.losing),
                     std::ranges::count_if(plain::removablePairs(board), [&](Pair pair) {
                         return !plain::isWinnable(plain::without(board, pair));
                     }));
            if (round % 6 == 0) {
                QVERIFY(std::abs(measureLuck(board, effort)->share() - plain::chanceOfRandomWin(board)) <
                        0.07);
            }
        }
    }

    void aDealKeepsTheMarksAndIsProvedUnderThem_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QByteArray>("firstRow");
        QTest::addColumn<int>("keys");
        const QByteArray locks = "lock: key 1,2 2,2 3,2 4,2 5,2 6,2 1,4 3,4 6,4";
        const QByteArray blanks = "? ? ? ? ? ?";
        QTest::newRow("placed keys") << locks << QByteArray("key ? ? ? ? key") << 2;
        QTest::newRow("one placed key") << locks << QByteArray("key ? ? ? ? ?") << 2;
        QTest::newRow("dealt keys") << locks + "/ice: 1,1 2,1" << blanks << 2;
        QTest::newRow("falling") << locks + "/gravity: down" << blanks << 2;
        QTest::newRow("hard") << locks + "/difficulty: hard" << blanks << 2;
        QTest::newRow("knight") << locks + "/link: knight/segments: 2" << blanks << 2;
        QTest::newRow("listed") << locks + "/pair: key clef/pair: a b/pair: c d/pair: e f" << blanks << 1;
        QTest::newRow("not on the list") << locks + "/pair: a b/pair: c d" << blanks << 2;
    }

    void aDealKeepsTheMarksAndIsProvedUnderThem() {
        QFETCH(QByteArray, settings);
        QFETCH(QByteArray, firstRow);
        QFETCH(int, keys);
        const Board shape = markedBoard(settings, firstRow + QByteArray("/? ? ? ? ? ?").repeated(3));
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            Effort effort;
            Deal deal = dealBoard({shape, seed}, effort);
            QCOMPARE(deal.verdict, Verdict::Winnable);
            QVERIFY2(plain::clears(deal.board, deal.proof), writeBoard(deal.board));
            QCOMPARE(deal.board.lookCounts()[deal.board.lookFor("key")], keys);
            for (const Point cell : shape.tiles()) {
                QVERIFY(deal.board.marksAt(cell) == shape.marksAt(cell));
            }
            const Deal again = dealBoard(requestToDealAgain(deal.board, seed), effort);
            QVERIFY(again.verdict == Verdict::Winnable && plain::clears(again.board, again.proof));
        }
    }

    void aShapeWithRoomForJustOnePairOfKeysIsDealt() {
        for (const Board& shape :
             {markedBoard("lock: key 1,1 2,1", "? ? ? ?"),
              markedBoard("lock: key 1,1 2,1 3,1 4,1 1,2 4,2", "? ? ? ?/? ? ? ?"),
              markedBoard("pair: key clef/pair: a b/lock: key 1,1 2,1 3,1 4,1 1,2 4,2", "? ? ? ?/? ? ? ?")}) {
            Effort effort;
            const Deal deal = dealBoard({shape}, effort);
            QVERIFY(deal.verdict == Verdict::Winnable && plain::clears(deal.board, deal.proof));
            QCOMPARE(keysInPlay(deal.board).size(), 1);
        }
    }

    void aShuffleMendsEveryPositionThatCanBeWon() {
        Random random(5);
        int winnable = 0;
        for (int round = 0; round < 100; ++round) {
            const Board board = smallMarkedBoard(random);
            Effort effort;
            const bool isWinnable = solveBoard(board, effort).verdict == Verdict::Winnable;
            // Where no arrangement wins, the dealer may search for as long as it is let.
            Effort shuffling(isWinnable ? Effort::unlimited : Effort::oneSecond / 200);
            const Deal deal = reshuffle(board, round, shuffling);
            if (deal.verdict == Verdict::Winnable) {
                QVERIFY2(plain::clears(deal.board, deal.proof), writeBoard(board));
                QCOMPARE(replayGame(board, {Shuffle::giving(deal.board)})->board(), deal.board);
            }
            if (isWinnable) {
                QVERIFY2(deal.verdict == Verdict::Winnable, writeBoard(board));
                ++winnable;
            }
        }
        QVERIFY(winnable > 20);
    }

    void sprinkledDealsHaveWhatWasAskedFor() {
        for (int seed = 0; seed < 24; ++seed) {
            DealRequest request{Board(10, 6, Cell::undealt()), static_cast<std::uint64_t>(seed)};
            request.shape.rules.gravity = seed < 16 ? Gravity::None : Gravity::Down;
            request.sprinkles = {(seed & 1) != 0, (seed & 2) != 0, (seed & 4) != 0};
            request = (seed & 8) != 0 ? withMatchingFlowers(request) : request;
            Effort effort;
            const Deal deal = dealBoard(request, effort);
            QVERIFY(deal.verdict == Verdict::Winnable && clearsBoard(deal.board, deal.proof));
            Specials expected = request.sprinkles;
            expected.ice = expected.ice && seed < 16;
            QVERIFY(Specials::on(deal.board) == expected);
            QVERIFY(std::ranges::all_of(keysOf(deal.board),
                                        [&](Look key) { return deal.board.lookCounts()[key] > 0; }));
        }
    }

    void aBoardOfHundredsOfTwinsIsSweptUnderItsMarks() {
        DealRequest request{Board(40, 30, Cell::undealt()), 1, 2};
        request.sprinkles = {.ice = true};
        Effort effort;
        const Deal deal = dealBoard(request, effort);
        QVERIFY(Specials::on(deal.board).ice && clearsBoard(deal.board, deal.proof));
        QVERIFY(clearsBoard(deal.board, solveBoard(deal.board, effort).moves));
    }

    void tilesThatAreNeverFreedAreNamed() {
        for (const Board& board : {markedBoard("ice: 4,1", "A A . B/B . . ."),
                                   markedBoard("lock: A 2,1/lock: B 1,1", "A B/A B")}) {
            Effort effort;
            QCOMPARE(solveBoard(board, effort).verdict, Verdict::Unwinnable);
            QCOMPARE(flawOf(board, effort), Flaw::NeverFreed);
        }
        QCOMPARE(neverFreedTiles(markedBoard("ice: 2,1 3,1 5,1", "A B B . A")), (std::vector<Point>{{5, 1}}));
    }

    void filesAndCodesCarryTheMarks() {
        const Board board = markedBoard("ice: 2,1/lock: \"old key\" 1,2/lock: B 1,2/hidden: 1,1 2,2",
                                        "A A \"old key\"/C C \"old key\"/B B .");
        QVERIFY(writeBoard(board).startsWith("linkleap board 3\n"));
        QCOMPARE(board.marksAt({1, 2}).keys.size(), 2);
        QCOMPARE(readBoard(writeBoard(board)).board, board);
        QCOMPARE(*readShareCode(writeShareCode(board)), board);
        QVERIFY(withoutMarks(board) != board && fingerprintOf(withoutMarks(board)) != fingerprintOf(board));
        QVERIFY(readBoard(writeBoard(markedBoard("Hidden: ALL", "A A"))).board.isHidden({2, 1}));
        QCOMPARE(markedBoard("ice: (1， 1); 2,1", "A A"), markedBoard("ice: 2,1/ice: 1,1", "A A"));
    }

    void aLockThatHasNoKeyIsOpenAndSaysSo() {
        const BoardFile file = readBoard("linkleap board 3\nlock: secret 1,1\n\nA A\n");
        QCOMPARE(file.notes, QStringList{u"No tile is labelled \"secret\", so its locks are open."_s});
        QCOMPARE(removablePairs(file.board, 9).size(), 1);
        QVERIFY(!writeBoard(asShared(file.board)).contains("secret"));
    }

    void badMarksAreRefusedWithTheirCause() {
        for (const auto& [settings, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"ice: 1,1/gravity: down", "needs gravity: none"},
                 {"ice: 9,9", "9,9 is outside"},
                 {"hidden: 3,1", "no tile at 3,1"},
                 {"ice:", "needs cells"},
                 {"ice: a1", "needs cells"},
                 {"lock: 1,1", "needs cells"},
                 {"lock:", "needs cells"},
                 {"lock: ? 1,1", "no label"}}) {
            try {
                markedBoard(settings, "A A .");
                QFAIL(settings);
            } catch (const InputError& error) {
                QVERIFY2(error.line() == 2 && error.cause().contains(QLatin1StringView(cause)),
                         qPrintable(error.cause()));
            }
        }
    }

    void aSessionRefusesHeldTiles() {
        const ManualClock time;
        std::vector<Hold> held;
        Session session(time.clock, [&](const news::Any& news) {
            if (const auto* refusal = std::get_if<news::TileHeld>(&news)) {
                held.push_back(refusal->hold);
            }
        });
        session.start(freshGame({Verdict::Winnable, markedBoard("ice: 3,1/lock: B 5,1", "A A B B C C")},
                                Pace::Classic));
        for (const Session::TileId tile : {3, 2, 4}) {
            session.pick(tile);
        }
        QVERIFY(!session.selected() && held == (std::vector{Hold::Ice, Hold::Lock}));
        for (const Session::TileId tile : {0, 1, 2, 3, 4, 5}) {
            session.pick(tile);
        }
        QVERIFY(session.game().isWon());
    }

    void aGuessAtAFaceDownTileIsNoMiss() {
        const ManualClock time;
        Session session(time.clock);
        session.start(freshGame(
            {Verdict::Winnable, markedBoard("pair: a b/pair: c d/hidden: 3,1", "a b c d")}, Pace::Classic));
        session.pick(0);
        session.pick(2);
        QCOMPARE(session.tally().misses, 0);
        session.pick(0);
        session.pick(3);
        QCOMPARE(session.tally().misses, 1);
    }
};

LINKLEAP_SUITE(SpecialTilesTest)
#include "special_tiles_test.moc"
