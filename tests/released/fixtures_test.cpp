#include "formats/own/board_file.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/picture_file.h"
#include "formats/own/records_file.h"
#include "formats/own/scene_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "knight/notation.h"
#include "linkup/rules/shared_board.h"
#include "linkup/session/misses.h"
#include "linkup/ways/arcade.h"
#include "linkup/ways/race.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

QByteArray contentOf(const QString& fixture) {
    return readFile(QStringLiteral(LINKLEAP_FIXTURES "/") + fixture);
}

Board boardIn(const QString& fixture) {
    return readBoard(contentOf(fixture)).board;
}

/// The board's cells, row by row.
std::string cellsOf(const Board& board) {
    std::string cells;
    for (const Point at : board.bounds()) {
        const Cell cell = board.at(at);
        cells += cell.hasFace() ? board.label(cell.look()) : cell.isEmpty() ? "_" : cell.isWall() ? "W" : "?";
        cells += at.x == board.width() ? '/' : '|';
    }
    return cells;
}

} // namespace

/// A file of each format and version. Each still means what it did, and means the same when written again.
class FixturesTest : public QObject {
    Q_OBJECT

private slots:
    /// A new fixture adds its line to the list, which `sha256sum` writes.
    void noFixtureHasBeenEdited() {
        QByteArray sums;
        for (const QString& name :
             QDir(QStringLiteral(LINKLEAP_FIXTURES)).entryList({u"version-*"_s}, QDir::Files)) {
            sums += QCryptographicHash::hash(contentOf(name), QCryptographicHash::Sha256).toHex() + "  " +
                    name.toUtf8() + '\n';
        }
        QByteArrayList found = sums.split('\n');
        QByteArrayList listed = contentOf(u"SHA256SUMS"_s).split('\n');
        std::ranges::sort(found);
        std::ranges::sort(listed);
        QCOMPARE(found, listed);
    }

    void everyBoardSurvivesBeingWrittenAndShared() {
        for (const QString& name : QDir(QStringLiteral(LINKLEAP_FIXTURES)).entryList({u"*.linkup"_s})) {
            const Board board = boardIn(name);
            QVERIFY2(readBoard(writeBoard(board)).board == board, qPrintable(name));
            QVERIFY2(readShareCode(writeShareCode(board)) == asShared(board), qPrintable(name));
        }
    }

    void aVersionOneBoardIsTheSameInItsFileCodeAndPicture() {
        const Board board = boardIn(u"version-1.linkup"_s);
        QCOMPARE(board.name, "Two rooms, 两间房");
        QVERIFY((board.rules == Rules{4, Border::Closed, Gravity::InX}));
        QCOMPARE(cellsOf(board), R"(1|2|W|2|?|?/猫|_|1|猫|#|#/a "b"|a "b"|_|_|🐼|🐼/)");
        QVERIFY(boardIn(u"version-1.code"_s) == board);
        QVERIFY(readBoardPicture(contentOf(u"version-1.png"_s)) == board);
    }

    void aVersionTwoBoardIsTheSameInItsFileAndCode() {
        const Board board = boardIn(u"version-2.linkup"_s);
        QCOMPARE(cellsOf(board), "apple|?|?|苹果/photo|red|W|_/");
        QVERIFY((board.rules == Rules{2, Border::Open, Gravity::Down}) && board.show == Show::Text);
        QVERIFY((board.dealing == DealChoices{3, Difficulty::Easy}));
        QVERIFY((board.matches() ==
                 std::vector<Match>{{"apple", "苹果"}, {"ice cream", "冰淇淋"}, {"red", "photo"}}));
        QVERIFY(board.pictures.at("photo").file().starts_with("\x89PNG"));
        QVERIFY(boardIn(u"version-2.code"_s) == board);
    }

    void aVersionThreeBoardKeepsItsListedPairs() {
        const Board board = boardIn(u"version-3.linkup"_s);
        QCOMPARE(cellsOf(board), "light|灯|lamp|ice cream/轻的|light|灯|ice cream/");
        QVERIFY(board.mayPair({1, 1}, {1, 2}) && board.mayPair({2, 1}, {3, 1}) &&
                board.mayPair({4, 1}, {4, 2}));
        QVERIFY(!board.mayPair({3, 1}, {1, 2}) && !board.mayPair({2, 1}, {3, 2}));
    }

    void aVersionThreeBoardKeepsItsMarks() {
        const Board board = boardIn(u"version-3-marks.linkup"_s);
        QVERIFY(board.isIced({2, 1}) && !board.isIced({1, 1}) && board.isHidden({3, 1}) &&
                !board.isHidden({3, 2}));
        QCOMPARE(board.marksAt({2, 2}).keys, std::vector{board.at({4, 1}).look()});
    }

    void aBoardKeepsItsPiece() {
        QVERIFY((boardIn(u"version-2-link.linkup"_s).rules ==
                 Rules{2, Border::Open, Gravity::ShearX, LinkPiece::leaper({1, 2})}));
    }

    void aPackKeepsItsLevelsAndTexts() {
        const Pack pack{"Fruit",
                        "A teacher",
                        {{readBoard("linkleap board 1\n1 1").board, "Look", "Well done", "Start", "one"},
                         {boardIn(u"version-2.linkup"_s)}},
                        {{"zh_CN", {{"Fruit", "水果"}}}}};
        QVERIFY(readPack(contentOf(u"version-1.linkpack"_s)) == pack);
        QVERIFY(readPack(writePack(pack)) == pack);
    }

    void aSceneKeepsItsQuestionAndItsWalks() {
        const auto piece = [](std::string_view text) { return std::get<Piece>(parsePiece(text)); };
        const Scene one{piece("-1,2 1,0* 2,1"),
                        Point{9, 7},
                        {1, 1},
                        {6, 6},
                        {{2, 2}, {5, 1}, {7, 3}},
                        {{4, 1}, {6, 2}},
                        PuzzleId{PuzzleLevel::Medium, 4021}};
        const Scene two{piece("p0,1* 1,0*3 g1,1* n1,2"),
                        Point{8, 8},
                        {7, 1},
                        {4, 6},
                        {{2, 3}, {5, 5}},
                        {{2, 1}, {2, 6}},
                        std::nullopt,
                        {true, false},
                        true,
                        {{8, 3}, {1, 3}},
                        true};
        QVERIFY(readScene(contentOf(u"version-1.linkscene"_s)) == one && readScene(writeScene(one)) == one);
        QVERIFY(readScene(contentOf(u"version-2.linkscene"_s)) == two && readScene(writeScene(two)) == two);
    }

    void aVersionOneGameKeepsItsMovesAndClock() {
        const SavedGame stored = readGame(contentOf(u"version-1.linkgame"_s));
        for (const SavedGame& saved : {stored, readGame(writeGame(stored))}) {
            QCOMPARE(cellsOf(saved.game.board()), "_|_|_/C|B|W/C|B|_/");
            QVERIFY(saved.game.canRedo() && saved.proofs.at(0).size() == 3);
            QCOMPARE(saved.tally.elapsed.count(), 61'500);
            QVERIFY(saved.tally == stored.tally && saved.difficulty == Difficulty::Easy);
        }
    }

    void aVersionTwoGameKeepsItsRaceAndDeal() {
        const SavedGame stored = readGame(contentOf(u"version-2.linkgame"_s));
        for (const SavedGame& saved : {stored, readGame(writeGame(stored))}) {
            QCOMPARE(cellsOf(saved.game.board()), "_|_|B/B|C|C/");
            QVERIFY((saved.origin() == Origin{Origin::Kind::Race, "steady"}) && saved.dealNumber == 42U);
            QCOMPARE(saved.way->as<RaceWay>()->timeToBeat(), Milliseconds(9000));
            QVERIFY(saved.tally == stored.tally && saved.tally.attempt == 2 && saved.tally.helpedEarlier);
        }
    }

    void anArcadeRunKeepsItsBoardAndChainInVersionsTwoAndThree() {
        for (const auto& [name, fromFile] :
             {std::pair(u"version-2-arcade.linkgame"_s, false), {u"version-3.linkgame"_s, true}}) {
            const SavedGame stored = readGame(contentOf(name));
            for (const SavedGame& saved : {stored, readGame(writeGame(stored))}) {
                QCOMPARE(cellsOf(saved.game.board()), "_|_|B/B|C|C/");
                QCOMPARE(saved.way->as<ArcadeWay>()->board(), 3);
                QCOMPARE(saved.way->as<ArcadeWay>()->seed(), 77U);
                QVERIFY(saved.tally.chain == 1 && saved.tally.score == 910 && saved.tally.hintsLeft() == 4);
                QCOMPARE(saved.fromFile, fromFile);
            }
        }
    }

    void aLessonKeepsItsOpenLevelsAndItsMisses() {
        const Pack pack = readPack(contentOf(u"version-2.linkpack"_s));
        QVERIFY(!pack.isLocked && pack.levels.at(0).board.message == "Well done" &&
                readPack(writePack(pack)) == pack);
        const SavedGame stored = readGame(contentOf(u"version-3-misses.linkgame"_s));
        for (const SavedGame& saved : {stored, readGame(writeGame(stored))}) {
            QCOMPARE(saved.tally.misses, 3);
            QCOMPARE(saved.game.start().label(saved.tally.missed.at(0)), "oak");
            QCOMPARE(pairsWith(saved.game.start(), saved.tally.missed).size(), 2);
        }
        const Records records = readRecords(contentOf(u"version-3-records.json"_s));
        QVERIFY(records.all().at(0).misses == 2 && records.all().at(0).missed.at(0)[1] == "橡树");
        QVERIFY(readRecords(writeRecords(records)) == records);
    }

    void recordsKeepTheirResults() {
        const Records one = readRecords(contentOf(u"version-1-records.json"_s));
        QCOMPARE(one.all().at(0).score, 1250);
        QCOMPARE(one.starsFor({Origin::Kind::Daily, "2026-12-25"}), 2);
        const Records two = readRecords(contentOf(u"version-2-records.json"_s));
        QCOMPARE(two.all().at(1).boards, 4);
        QCOMPARE(two.noteOn(two.all().at(0).deal, "2026-12-25").attempts, 2);
        QVERIFY(readRecords(writeRecords(one)) == one && readRecords(writeRecords(two)) == two);
    }
};

LINKLEAP_SUITE(FixturesTest)
#include "fixtures_test.moc"
