#include "formats/own/game_file.h"
#include "formats/own/records_file.h"
#include "formats/text/files.h"
#include "linkup/deal/dealer.h"
#include "linkup/session/outlook.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/refusal.h"
#include "support/suite.h"

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using plain::boardOf;

namespace {

/// Random pairs, with a shuffle now and then and whenever it sticks. Returns each position on the way.
std::vector<Board> playAtRandom(Game& game, Random& random, int turns) {
    std::vector<Board> positions{game.board()};
    for (int turn = 0; turn < turns && !game.isWon(); ++turn) {
        if (const auto pairs = plain::removablePairs(game.board()); !pairs.empty() && random.below(6) > 0) {
            const Pair pair = random.pick(pairs);
            positions.push_back(plain::without(game.board(), pair));
            game.perform(pair);
            continue;
        }
        Shuffle shuffle = Shuffle::giving(game.board());
        random.shuffle(shuffle.looks);
        Board& shuffled = positions.emplace_back(game.board());
        for (std::size_t index = 0; const Point cell : shuffled.tiles()) {
            shuffled.set(cell, Cell::tile(shuffle.looks[index++]));
        }
        game.perform(shuffle);
    }
    return positions;
}

QString whyRefused(const QByteArray& bytes) {
    return refusalOf([&] { readGame(bytes); });
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void gravityPacksOnlyTheRunsThatLostATile_data() {
        QTest::addColumn<Gravity>("gravity");
        QTest::addColumn<QByteArray>("after");
        // The first row loses both its A tiles. The second has gaps too, and must stay as it is.
        QTest::newRow("none") << Gravity::None << "B . C . D . E # F ."_ba;
        QTest::newRow("left") << Gravity::Left << "B C D E . . . # F ."_ba;
        QTest::newRow("right") << Gravity::Right << ". . . B C D E # F ."_ba;
        QTest::newRow("in") << Gravity::InX << ". . B C D E . # F ."_ba;
        QTest::newRow("out") << Gravity::OutX << "B C D . . . E # F ."_ba;
    }

    void gravityPacksOnlyTheRunsThatLostATile() {
        QFETCH(Gravity, gravity);
        QFETCH(QByteArray, after);
        const QByteArray second = "/ . G . . G . . . . . .";
        const Board before = boardOf(QByteArray("B A C . D A E # F . ." + second), {.gravity = gravity});
        const Board expected = boardOf(QByteArray(after + " ." + second), {.gravity = gravity});
        QCOMPARE(writeBoard(plain::without(before, {{2, 1}, {6, 1}})), writeBoard(expected));

        // The same along columns.
        const std::map<Gravity, Gravity> upright{{Gravity::None, Gravity::None},
                                                 {Gravity::Left, Gravity::Up},
                                                 {Gravity::Right, Gravity::Down},
                                                 {Gravity::InX, Gravity::InY},
                                                 {Gravity::OutX, Gravity::OutY}};
        const auto transposed = [&](const Board& board) {
            Board turned(board.height(), board.width());
            turned.rules.gravity = upright.at(gravity);
            for (const Point cell : board.bounds()) {
                const Cell content = board.at(cell);
                turned.set({cell.y, cell.x}, content.hasFace()
                                                 ? Cell::tile(turned.lookFor(board.label(content.face())))
                                                 : content);
            }
            return turned;
        };
        QCOMPARE(writeBoard(plain::without(transposed(before), {{1, 2}, {1, 6}})),
                 writeBoard(transposed(expected)));
    }

    void undoAndRedoAreExactAndTilesKeepTheirFaces() {
        Random random(1);
        for (int trial = 0; trial < 90; ++trial) {
            Board start = plain::randomBoard(random, 7, 6, 6, 3, 7);
            start.rules.gravity = allGravities[trial % allGravities.size()];
            Game game(start);
            const std::vector<Board> positions = playAtRandom(game, random, 14);
            for (int jump = 0; jump < 10; ++jump) {
                const std::size_t step = random.below(positions.size());
                game.goTo(step);
                QCOMPARE(game.board(), positions[step]);
                QCOMPARE(game.tilesLeft(), positions[step].tileCount());
                for (const Point cell : game.board().tiles()) {
                    QCOMPARE(game.placeOf(*game.tileAt(cell)), cell);
                    QCOMPARE(game.lookOf(*game.tileAt(cell)), game.board().at(cell).look());
                }
            }
        }
    }

    // Long enough to pass several checkpoints, and to branch off behind some.
    void aLongGameJumpsAboutExactly() {
        Random random(2);
        Board start = plain::randomBoard(random, 60, 44, 60 * 44);
        start.rules.gravity = Gravity::Down;
        Game game(start);
        std::vector<Board> positions{start};
        const auto playOn = [&](std::size_t until) {
            positions.resize(game.step() + 1);
            while (game.step() < until) {
                const Point top{random.between(1, 60), 43};
                if (game.board().at(top).isTile()) {
                    const Pair pair{top, top + Point{0, 1}};
                    positions.push_back(plain::without(game.board(), pair));
                    game.perform(pair);
                }
            }
        };
        for (const std::size_t branch : {0, 700, 512, 255}) {
            game.goTo(branch);
            playOn(branch == 0 ? 1200 : branch + 300);
            for (int jump = 0; jump < 20; ++jump) {
                const std::size_t step = random.below(positions.size());
                game.goTo(step);
                QCOMPARE(game.board(), positions[step]);
                QCOMPARE(game.tilesLeft(), positions[step].tileCount());
                QCOMPARE(game.placeOf(*game.tileAt(game.board().tiles().back())),
                         game.board().tiles().back());
            }
        }
    }

    void anotherMoveDropsWhatWasUndoneAndTheSameMoveDoesNot() {
        Game game(boardOf("A A B B C C"));
        game.perform(Pair{{1, 1}, {2, 1}});
        game.perform(Pair{{3, 1}, {4, 1}});
        game.goTo(0);
        game.perform(Pair{{1, 1}, {2, 1}});
        QVERIFY(game.canRedo());
        game.perform(Pair{{5, 1}, {6, 1}});
        QVERIFY(!game.canRedo());
        QCOMPARE(game.board(), boardOf(". . B B . ."));
    }

    void outlookAndRewindAgreeWithTryingEverything() {
        Random random(2);
        int rewinds = 0;
        for (int trial = 0; trial < 300; ++trial) {
            Board start = plain::randomBoard(random, 4, 4, 4);
            start.rules = {2, Border::Open, random.pick(allGravities)};
            Game game(start);
            Outlook outlook;
            Effort effort;
            Solution solution = solveBoard(start, effort);
            outlook.learn(0, solution.verdict, std::move(solution.moves));
            std::vector<bool> winnable{plain::isWinnable(start)};
            for (auto pairs = plain::removablePairs(start); !pairs.empty();
                 pairs = plain::removablePairs(game.board())) {
                game.perform(random.pick(pairs));
                outlook.follow(game);
                winnable.push_back(plain::isWinnable(game.board()));
                QVERIFY(outlook.verdictAt(game.step()) !=
                        (winnable.back() ? Verdict::Unwinnable : Verdict::Winnable));
            }
            const auto rewind = findLastWinnable(game, outlook, effort);
            QCOMPARE(rewind.has_value(), bool(winnable[0]));
            if (rewind) {
                QCOMPARE(rewind->step + 1, static_cast<std::size_t>(std::ranges::count(winnable, true)));
                QCOMPARE(rewind->nextMoveLoses, !game.isWon());
                rewinds += game.isWon() ? 0 : 1;
                game.goTo(rewind->step);
                QVERIFY(plain::clears(game.board(), rewind->moves));
            }
        }
        QVERIFY(rewinds >= 10);
    }

    void timeAttackPaysOnlyForNewGround() {
        Tally tally = Tally::begin(Pace::TimeAttack, 100);
        QCOMPARE(tally.timeLeft(), 60s);
        tally.elapsed = 10s;
        tally.notePair(98);
        tally.elapsed = 13s;
        tally.notePair(96);
        QCOMPARE(tally.score, 10 + 20);
        QCOMPARE(tally.timeLeft(), 52s);
        const Tally before = tally;
        tally.notePair(98);
        tally.notePair(96);
        QCOMPARE(tally, before);
        tally.elapsed = 18s;
        tally.notePair(94);
        QCOMPARE(tally.score, 10 + 20 + 10);
        tally.elapsed = 70s;
        QVERIFY(tally.isOutOfTime());
    }

    void savedGameComesBackWhole() {
        Random random(3);
        for (int trial = 0; trial < 40; ++trial) {
            DealRequest request{Board(6, 4, Cell::undealt()), random.next()};
            request.shape.rules = plain::randomRules(random);
            Effort effort;
            const Deal deal = dealBoard(request, effort);
            SavedGame match;
            match.game = Game(deal.board);
            match.tally = Tally::begin(Pace::TimeAttack, 24);
            match.difficulty = Difficulty::Hard;
            match.proofs[0] = deal.proof;
            const std::vector<Board> positions = playAtRandom(match.game, random, 10);
            match.game.goTo(random.below(positions.size()));
            match.way = Way({Origin::Kind::Daily, "2026-01-02"});
            match.tally.elapsed = 1234ms;
            match.tally.hints = 2;
            match.tally.notePair(20);

            SavedGame read = readGame(writeGame(match));
            QCOMPARE(read.game.step(), match.game.step());
            QCOMPARE(std::tie(read.tally, read.origin(), read.difficulty, read.proofs),
                     std::tie(match.tally, match.origin(), match.difficulty, match.proofs));
            for (std::size_t step = 0; step < positions.size(); ++step) {
                read.game.goTo(step);
                QCOMPARE(read.game.board(), positions[step]);
            }
        }
    }

    void damagedSaveIsRefusedWithItsCause() {
        SavedGame match{Game(boardOf("A A B / B C C")), Tally::begin(Pace::Classic, 6)};
        match.game.perform(Pair{{1, 1}, {2, 1}});
        const QByteArray good = writeGame(match);
        for (qsizetype length = 0; length < good.size() - 1; ++length) {
            QVERIFY(!whyRefused(good.left(length)).isEmpty());
        }
        const auto changed = [&](const char* from, const char* to) {
            return whyRefused(QByteArray(good).replace(from, to));
        };
        QVERIFY(changed("\"version\":3", "\"version\":4").contains(u"newer"));
        QVERIFY(changed("[1,1,2,1]", "[1,1,3,1]").contains(u"\"actions\""));
        QVERIFY(changed("[1,1,2,1]", "[1,1,900,1]").contains(u"\"actions\""));
        QVERIFY(changed("\"pair\":[1,1,2,1]", "\"shuffle\":[0,0,0,0,1,1]").contains(u"\"actions\""));
        QVERIFY(changed("\"step\":1", "\"step\":2").contains(u"\"step\""));
        QVERIFY(
            changed("\"proofs\":[]", R"("proofs":[{"step":0,"moves":[1,1,2,1]}])").contains(u"\"proofs\""));
        QVERIFY(changed("A A B", "A A ?").contains(u"\"board\""));
        QCOMPARE(whyRefused("\xEF\xBB\xBF" + QByteArray(good).replace("\n", "\r\n")), QString());
    }

    void versionOneFilesStillOpen() {
        const SavedGame match = readGame(readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-1.linkgame")));
        QCOMPARE(match.game.board(), boardOf(". . . / C B # / C B .", {4, Border::Open, Gravity::Down}));
        QCOMPARE(match.game.actions().size(), 3U);
        QCOMPARE(match.tally.elapsed, 61500ms);
        QCOMPARE(match.tally.shuffles, 1);
        QCOMPARE(match.difficulty, Difficulty::Easy);
        const Records records =
            readRecords(readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-1-records.json")));
        QCOMPARE(records.all().size(), 2U);
        QCOMPARE(records.all()[0].score, 1250);
        QCOMPARE(records.starsFor({Origin::Kind::Daily, "2026-12-25"}), 2);
    }
};

LINKLEAP_SUITE(GameTest)
#include "game_test.moc"
