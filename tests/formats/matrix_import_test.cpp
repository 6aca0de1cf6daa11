#include "formats/import/matrix_import.h"
#include "formats/text/tour_text.h"
#include "knight/notation.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

class MatrixImportTest : public QObject {
    Q_OBJECT

    static TourMatrix matrixOf(const QByteArray& text) { return readTourMatrix(identify(text)); }
    static WholeTour tourOf(const QByteArray& text, std::string_view piece) {
        const TourMatrix matrix = matrixOf(text);
        return {std::get<Piece>(parsePiece(piece)), matrix.terrain({}), matrix.path};
    }
    static QString faultOf(const QByteArray& text) {
        try {
            matrixOf(text);
            return {};
        } catch (const InputError& error) {
            return error.cause();
        }
    }

private slots:
    void readsItAsPeopleWriteIt() {
        const std::vector<Point> path{{1, 2}, {2, 2}, {2, 1}, {3, 1}, {3, 2}};
        for (const char* text : {"1 2 5\n# 3 4\n", "0,1,4\r\n.,2,3", "01 02 05\n . 03 04",
                                 "1\t2\t5\n\t3\t4\n", "1,2,5,\n#,3,4,\n", "My tour\n\n1.0;2.0;5.0\n#;3.0;4.0",
                                 ",A,B,C\n1,1,2,5\n2,,3,4", "|1|2|5|\n|---|---|---|\n|#|3|4|"}) {
            const TourMatrix matrix = matrixOf(text);
            QVERIFY2(matrix.size == Point(3, 2) && matrix.path == path, text);
        }
        QCOMPARE(matrixOf("[[0, 1], [3, 2]]").firstNumber, 0);
        QVERIFY(matrixOf("1 2 .\n4 3 .").size == Point(3, 2));
        const WholeTour tour = tourOf("1 2 5\n# 3 4", "W");
        QCOMPARE(writeMatrix(tour, MatrixSpacing::Aligned), "1 2 5\n# 3 4\n");
        QCOMPARE(writeMatrix(tour, MatrixSpacing::Tabs), "1\t2\t5\n#\t3\t4\n");
    }

    void namesWhatIsWrong() {
        QVERIFY(faultOf("1 2\n4 4")
                    .endsWith(u"4 is both in row 2, column 1 and in row 2, column 2; 3 is missing"));
        QVERIFY(faultOf("2 3\n5 4").endsWith(u": 1 is missing"));
        QVERIFY(faultOf("1 2\n99999999999999999999 3").endsWith(u": 4 is missing"));
        QVERIFY(faultOf("1 2\n0 0").endsWith(u"a blocked square is . or #"));
        QVERIFY(faultOf("1 2\n-1 3").contains(u"row 2, column 1 is not the number of a step"));
        QCOMPARE(faultOf("# #\n. ."), u"the matrix has no numbers"_s);
    }

    void aBoardIsNeverTakenForOne() {
        for (const char* text :
             {"1 2 3\n3 2 1\n4 0 4", "1 2 3 4\n5 6 7 8\n1 2 3 4\n5 6 7 8", "1,2\n3,4\n5,6",
              "a b c\nd e f\ng h i", "2 7 14\n3 8 24\n5 9 45", "match: 1 2\n1 2 3\n4 5 6\n7 8 .",
              "linkleap board 1\n\n1 2 3\n4 5 6\n7 8 9", "1 2 3\n4 5\n6 7 8"}) {
            QVERIFY2(!tourMatrixIn(identify(text)), text);
        }
        QVERIFY(tourMatrixIn(identify("1 4 7\n6 . 2\n3 8 5")));
        QVERIFY_THROWS_EXCEPTION(InputError, tourMatrixIn(identify("1 4 7 10\n12 9 2 5\n3 6 11 11")));
    }

    void findsTheBadSteps() {
        QVERIFY(!tourOf("1 4 7 10\n12 9 2 5\n3 6 11 8", "N").isBroken());
        const WholeTour tour = tourOf("1 4 7 10\n12 9 2 6\n3 5 11 8", "N");
        QCOMPARE(tour.badSteps(), (std::vector{4, 6}));
        QCOMPARE(describeBadSteps(tour, 0, true),
                 u"No move leads from 3 (square b3) to 4 (square b1). In all, 2 steps are not moves."_s);
    }

    void knowsSymmetryAndMagic() {
        // William Beverley's tour of 1848.
        const WholeTour beverley =
            tourOf("1 30 47 52 5 28 43 54\n48 51 2 29 44 53 6 27\n31 46 49 4 25 8 55 42\n"
                   "50 3 32 45 56 41 26 7\n33 62 15 20 9 24 39 58\n16 19 34 61 40 57 10 23\n"
                   "63 14 17 36 21 12 59 38\n18 35 64 13 60 37 22 11",
                   "N");
        QVERIFY(!beverley.isBroken() && beverley.isMagic() && !beverley.closes() && !beverley.isSymmetric());
        QCOMPARE(describeTraits(beverley),
                 u"Every row and column sums to 260, and the diagonals to 282 and 210."_s);
        const WholeTour star = tourOf("1 4 7\n6 . 2\n3 8 5", "N");
        QVERIFY(star.closes() && star.isSymmetric() && star.hasQuarterTurn() && !star.isMagic());
        const WholeTour snake = tourOf("1 2 3\n6 5 4\n7 8 9", "W");
        QVERIFY(!snake.closes() && snake.isSymmetric() && !snake.hasQuarterTurn() && !snake.hasMirror());
        const WholeTour cup = tourOf("1 6\n2 5\n3 4\n# #", "W");
        QVERIFY(cup.hasMirror() && !cup.isSymmetric());
    }

    void itsSceneHasThePieceThatItIsAbout() {
        const TourMatrix broken = matrixOf("1 4 7 10\n12 9 2 5\n3 6 8 11");
        const Scene wazir = Scene::opening().withPiece(leaper({0, 1}));
        const Scene scene = sceneOf(matrixOf("1 4 7\n6 . 2\n3 8 5"), wazir);
        QVERIFY(scene.piece == leaper({1, 2}) && !scene.fault() && scene.tour.size() == 7 &&
                scene.blocked.size() == 1);
        Scene hunter = Scene::opening();
        hunter.notation = "mNcR";
        QCOMPARE(sceneOf(matrixOf("1 4 7\n6 . 2\n3 8 5"), hunter).notation, hunter.notation);
        const Scene amazon = Scene::opening().withPiece(std::get<Piece>(parsePiece("QN")));
        QVERIFY(sceneOf(broken, amazon).piece == amazon.piece);
        QCOMPARE(withTourAlong(sceneOf(broken, amazon).withPiece(leaper({1, 2})), broken.path).tour.size(),
                 6U);
    }
};

LINKLEAP_SUITE(MatrixImportTest)
#include "matrix_import_test.moc"
