#include "formats/text/knight_text.h"
#include "knight/measure/measure_strip.h"
#include "knight_window.h"
#include "support/suite.h"

#include <QLabel>

using namespace linkleap;
using namespace Qt::StringLiterals;

class MeasureTest : public KnightWindowTest {
    Q_OBJECT

    QString measures() const { return part<QLabel>(u"measures"_s).accessibleName(); }
    QString detail() const { return part<MeasureStrip>().caption().detail; }
    void showMap(PieceMap map) const {
        click(u"map%1"_s.arg(static_cast<int>(map)));
        QVERIFY(settle());
    }
    std::optional<Shading> shading() const { return canvas().activity().shading(scene().squares(), 0); }
    std::int64_t shadeOf(Point square) const { return shading().value().samples.distances.at(square); }

private slots:
    void init() {
        QVERIFY(openAfresh());
        press(Qt::Key_K);
        QCOMPARE(part<MeasureStrip>().caption().headline, u"Choose a board"_s);
        click(u"chessboard"_s);
        QVERIFY(settle());
    }

    void cleanup() { mode_.reset(); }

    void measuresTheKnightOnAChessboard() {
        QCOMPARE(measures(),
                 u"Knight, Mobility 5.25, Regions 1, Diameter 6, Mean distance 2.88, Farthest 8,8"_s);
        QCOMPARE(shadeOf({1, 1}), 2);
        QCOMPARE(shadeOf({4, 4}), 8);
        QVERIFY(canvas().describeSquare({2, 2}).endsWith(u"mobility 4  ·  region 1  ·  4 moves"));

        showMap(PieceMap::Distance);
        QCOMPARE(detail(), u"The farthest square from 1,1 is 8,8, 6 moves away."_s);
        clickCell(canvas(), {4, 4});
        QVERIFY(settle());
        QCOMPARE(scene().start, Point(4, 4));
        QCOMPARE(shadeOf({2, 2}), 4);
    }

    void followsThePieceAndTheBoard() {
        type(u"piece"_s, u"alfil"_s);
        showMap(PieceMap::Regions);
        QVERIFY(measures().contains(u"Regions 8,"));
        QCOMPARE(shadeOf({3, 3}), shadeOf({1, 1}));
        QVERIFY(shadeOf({2, 2}) != shadeOf({1, 1}));

        type(u"piece"_s, u"knight"_s);
        choose(u"edges"_s, 4);
        EVENTUALLY_VERIFY(measures().contains(u"Mobility 8.00, Regions 1, Diameter 4,"));

        type(u"size"_s, u"129x8"_s);
        QCOMPARE(part<MeasureStrip>().caption().headline, u"Choose a board"_s);
        QVERIFY(!shading());
    }

    void comparesTwoPieces() {
        const auto leadAt = [&](Point square) { return static_cast<Lead>(shadeOf(square)); };
        showMap(PieceMap::Comparison);
        QVERIFY(measures().contains(u"Bishop, Mobility 8.75, Regions 2, Diameter 2,"));
        QCOMPARE(leadAt({2, 3}), Lead::First);
        QCOMPARE(leadAt({8, 8}), Lead::Second);
        QCOMPARE(leadAt({1, 3}), Lead::Level);
        QVERIFY(canvas().describeSquare({2, 1}).endsWith(u"Knight: 3 moves  ·  Bishop: out of reach"));

        choose(u"rival"_s, part<QComboBox>(u"rival"_s).findText(u"Rook"_s));
        click(u"swapPieces"_s);
        QVERIFY(settle());
        QVERIFY(scene().piece == readPiece(u"rook"_s));
        QVERIFY(canvas().activity().secondPiece()->piece == readPiece(u"knight"_s));
        QCOMPARE(leadAt({2, 3}), Lead::Second);
        QVERIFY2(detail().contains(u"<b>Rook</b> is first on 56 squares and <b>Knight</b> on 2 squares"),
                 qPrintable(detail()));
    }

    void aPieceThatWasSwappedOutComesBackWhole() {
        type(u"piece"_s, u"mNcK"_s);
        showMap(PieceMap::Comparison);
        click(u"swapPieces"_s);
        mode_.reset();
        QVERIFY(open());
        press(Qt::Key_K);
        showMap(PieceMap::Comparison);
        QVERIFY(measures().contains(u"mNcK, Mobility 5.25"));
        click(u"swapPieces"_s);
        QCOMPARE(scene().notation, "mNcK");
    }

    void aPieceWithNoMoveHasNoDistances() {
        type(u"piece"_s, u"grasshopper"_s);
        QVERIFY(settle());
        QVERIFY(measures().endsWith(u"Mobility 0.00, Regions 64, Diameter –, Mean distance –, Farthest –"));
        QVERIFY(detail().contains(u"needs a blocked square"));
    }
};

LINKLEAP_SUITE(MeasureTest)
#include "measure_test.moc"
