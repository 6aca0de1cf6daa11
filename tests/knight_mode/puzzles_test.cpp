#include "formats/own/scene_file.h"
#include "formats/text/files.h"
#include "knight/puzzle.h"
#include "knight/walk/walk_strip.h"
#include "knight_window.h"
#include "shell/pieces/piece_names.h"
#include "support/suite.h"

#include <QLabel>

using namespace linkleap;
using namespace Qt::StringLiterals;

class PuzzlesTest : public KnightWindowTest {
    Q_OBJECT

    const WalkStrip& strip() const { return part<WalkStrip>(); }
    /// Solved, the streak and the best streak.
    QString record() const {
        return part<QLabel>(u"solved"_s).text() + part<QLabel>(u"streak"_s).text() +
               part<QLabel>(u"bestStreak"_s).text();
    }
    bool showsEditor() const { return part<QLineEdit>(u"piece"_s).isVisible(); }

    [[nodiscard]] bool deal() const {
        press(Qt::Key_N);
        return settle();
    }
    void walkTheAnswer() const {
        const std::vector<Point> stops = mode_->finder().route()->stops();
        for (const Point stop : std::span(stops).subspan(1)) {
            clickCell(canvas(), stop);
        }
    }

private slots:
    void init() { QVERIFY(openAfresh()); }
    void cleanup() { mode_.reset(); }

    void keepsARecordAndAStreak() {
        for (int round = 0; round < 2; ++round) {
            QVERIFY(deal() && !PuzzleTraits::of(scene()).yieldsToGreed);
            walkTheAnswer();
            QCOMPARE(strip().caption().headline, u"Solved at par!"_s);
        }
        QCOMPARE(record(), u"222"_s);
        QVERIFY(deal());
        mode_.reset(); // coming back to a puzzle gives nothing away
        QVERIFY(open());
        walkTheAnswer();
        QCOMPARE(record(), u"333"_s);
        choose(u"puzzleLevel"_s, 2);
        QVERIFY(settle() && scene().puzzle->level == PuzzleLevel::Hard);
        QCOMPARE(record(), u"000"_s);
    }

    void dealsForMyPieceAndKeepsMyScene() {
        type(u"piece"_s, u"m[F?R]cN"_s);
        const Scene mine = scene();
        QVERIFY(deal() && deal() && scene().piece != mine.piece);
        mode_->openScene(dealPuzzle({PuzzleLevel::Easy, 1}), {});
        mode_->canvas().toggleBlock(scene().blocked.empty() ? Point{9, 9} : *scene().blocked.begin());
        QVERIFY(!scene().puzzle); // but its piece is not the user's
        QVERIFY(deal());
        mode_.reset();
        QVERIFY(open());
        choose(u"puzzlePiece"_s, 1);
        QVERIFY(settle() && deal() && scene().hasSamePiece(mine) && scene().puzzle->hasOwnPiece);
        walkTheAnswer();
        QCOMPARE(strip().caption().headline, u"Solved at par!"_s);
        QCOMPARE(record(), u"000"_s);
        click(u"ownScene"_s);
        QVERIFY(scene() == mine && showsEditor());

        type(u"piece"_s, u"none"_s);
        press(Qt::Key_J);
        QVERIFY(!part<QComboBox>(u"puzzleLevel"_s).isVisible());
        trigger(u"New Puzzle"_s);
        QVERIFY(settle() && !scene().puzzle);
    }

    void anAnswerThatWasShownIsNotSolved() {
        QVERIFY(deal());
        walkTheAnswer();
        for (const bool byButton : {true, false}) {
            QVERIFY(deal());
            byButton ? click(u"showAnswer"_s) : press(Qt::Key_R);
            mode_.reset();
            QVERIFY(open());
            walkTheAnswer();
            QVERIFY(strip().caption().headline != u"Solved at par!" &&
                    strip().caption().detail.contains(u"saw the answer"));
            QCOMPARE(record(), u"101"_s);
        }
        mode_->openScene(Scene::opening(), {}); // nor is that of a scene that is no puzzle
        press(Qt::Key_J);
        click(u"showAnswer"_s);
        press(Qt::Key_J);
        QVERIFY(settle());
        walkTheAnswer();
        QVERIFY(strip().caption().detail.contains(u"saw the answer"));
    }

    void hintsTakeAWrongMoveBackAndLeadToPar() {
        mode_->openScene(dealPuzzle({PuzzleLevel::Easy, 3}), {});
        QVERIFY(settle());
        const std::vector<Point> stops = mode_->finder().route()->stops();
        for (const Point square : {stops[1], stops[0]}) { // an easy piece can turn back
            clickCell(canvas(), square);
        }
        QCOMPARE(scene().walk.size(), 2U);
        click(u"walkHint"_s);
        QVERIFY(settle());
        QCOMPARE(scene().walk, std::vector{stops[1]});
        QVERIFY(strip().caption().detail.startsWith(u"Took back 1 move that could not make par"));
        for (std::size_t jump = 2; jump < stops.size(); ++jump) {
            press(Qt::Key_H);
            QVERIFY(settle());
            press(Qt::Key_Return);
        }
        QCOMPARE(strip().caption().headline, u"Par, with a hint"_s);
        QCOMPARE(record(), u"000"_s);
    }

    void foldsTheEditorWhileSolving() {
        QVERIFY(showsEditor() && deal() && !showsEditor());
        click(u"unfold"_s);
        QVERIFY(showsEditor() && deal() && !showsEditor());
        press(Qt::Key_R);
        QVERIFY(showsEditor());
    }

    void aStoredPuzzleOpensAsItWasAndEarnsNothingByItself() {
        Scene stored = dealPuzzle({PuzzleLevel::Hard, 69510}); // which is no longer offered
        mode_->openScene(readScene(writeScene(stored)), {});
        QVERIFY(settle() && scene() == stored && strip().isVisible());
        const std::vector<Point> stops = mode_->finder().route()->stops();
        stored.walk.assign(stops.begin() + 1, stops.end());
        mode_->openScene(stored, {});
        QVERIFY(settle());
        QCOMPARE(record(), u"000"_s);
    }

    void aRecordThatOnlyPuzzlesLeftIsKept() {
        mode_.reset();
        QVERIFY(!writeFileAndFolder(Store::current().settingsFile(),
                                    readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-2-puzzles.ini"))));
        QVERIFY(open());
        mode_->openScene(dealPuzzle({PuzzleLevel::Easy, 1}), {});
        QVERIFY(settle());
        QCOMPARE(record(), u"101"_s);
    }

    void theReleasedRecordAndNamedPiecesAreKept() {
        mode_.reset();
        QVERIFY(!writeFileAndFolder(Store::current().settingsFile(),
                                    readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-2.ini"))));
        QVERIFY(open());
        QCOMPARE(PieceNames::own().at(0).name, u"Pony"_s);
        // They were solved, hinted at, finished over par and given away. Only the third can still count.
        for (const auto& [number, words, after] : {std::tuple(1U, u"no route is shorter"_s, u"724"_s),
                                                   {2U, u"with no help"_s, u"724"_s},
                                                   {3U, u"no route is shorter"_s, u"824"_s},
                                                   {4U, u"saw the answer"_s, u"824"_s}}) {
            mode_->openScene(dealPuzzle({PuzzleLevel::Easy, number}), {});
            QVERIFY(settle());
            walkTheAnswer();
            QVERIFY(strip().caption().detail.contains(words));
            QCOMPARE(record(), after);
        }
        QCOMPARE(storedSetting("knightPuzzles/easy/marks").toString(), u"1:4 2:2 4:3 3:4"_s);
        choose(u"puzzleLevel"_s, 2);
        QVERIFY(settle());
        QCOMPARE(record(), u"111"_s);
    }

    void aDamagedRecordCountsAsNothing() {
        storeSettings({{u"knightPuzzles/easy/solved"_s, -5},
                       {u"knightPuzzles/easy/streak"_s, u"many"_s},
                       {u"knightPuzzles/easy/marks"_s, u"1:99 : x"_s}});
        mode_.reset();
        QVERIFY(open() && deal());
        walkTheAnswer();
        QCOMPARE(record(), u"111"_s);
    }
};

LINKLEAP_SUITE(PuzzlesTest)
#include "puzzles_test.moc"
