#include "formats/knight_paste.h"
#include "formats/own/scene_file.h"
#include "formats/text/files.h"
#include "knight/notation.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class FenTest : public QObject {
    Q_OBJECT

    static QString faultIn(const QString& text) {
        return std::get<InputError>(readKnightPaste(text)).cause();
    }

private slots:
    void readsAPositionHoweverItIsQuoted() {
        const QString ranks = u"r3k3/8/8/8/8/8/1P6/4K2R"_s;
        for (const QString& form :
             {u"%1"_s, u"\uFEFF %1 w Kq - 0 1\r\n"_s,
              u"[Event \"x\"]\n[FEN \"%1 b - - 0 9\"]\n\n9... Ra1 1/2-1/2"_s, u"position fen %1 w"_s,
              u"startFen = %1[Qp] w"_s, u"%1/Qp w"_s, u"%1/ w"_s, u"\"%1\""_s}) {
            const KnightPaste read = readKnightPaste(form.arg(ranks));
            const auto* position = std::get_if<FenPosition>(&read);
            QVERIFY2(position != nullptr && position->size == chessboardSize, qPrintable(form));
            QVERIFY((position->men ==
                     std::map<Point, std::string>{
                         {{1, 8}, "r"}, {{5, 8}, "k"}, {{2, 2}, "P"}, {{5, 1}, "K"}, {{8, 1}, "R"}}));
        }
    }

    void readsAnySizeWithWallsAndPromotedMen() {
        const FenPosition position = FenPosition::in(u"+p10*/Q~11/12"_s).value();
        QVERIFY(position.size == Point(12, 3) && position.blocked.size() == 3 &&
                position.men.at({1, 3}) == "+p");
        Scene before = Scene::opening();
        before.start = {-5, 40};
        const Scene scene = position.sceneFor(before);
        QVERIFY(!scene.fault() && scene.piece == before.piece && readScene(writeScene(scene)) == scene);
    }

    void keepsTheEndsApartIfThereIsRoom() {
        const Scene before = Scene::opening().with(&Scene::target, {-3, -2});
        const Scene roomy = FenPosition::in(u"k1/Q1"_s)->sceneFor(before);
        QVERIFY(!roomy.fault() && roomy.start != roomy.target);
        QCOMPARE(FenPosition::in(u"kq/Q1"_s)->sceneFor(before).target, Point(2, 1));
    }

    void namesWhatIsWrong() {
        QCOMPARE(faultIn(u"8/8/7/8"_s), u"rank 2 of the FEN is 7 squares wide, but its top rank is 8"_s);
        QCOMPARE(faultIn(u"3/3/2+"_s), u"rank 1 of the FEN has a stray \"+\""_s);
        QCOMPARE(faultIn(u"3~/3/3"_s), u"rank 3 of the FEN has a stray \"~\""_s);
        QCOMPARE(faultIn(u"kq/KQ"_s), u"the FEN has no open square"_s);
        QVERIFY(faultIn(u"99999999999/8"_s).startsWith(u"each side of a board"));
        QVERIFY(!FenPosition::in(u"https://example.org/a/b"_s) && !FenPosition::in(u"this and/or that"_s));
    }

    void anEndTakesAMansPlaceAndAClearedSquareLosesHim() {
        const Scene before = FenPosition::in(u"kq/2"_s)->sceneFor(Scene::opening());
        const Scene after =
            before.with(&Scene::target, {1, 2}).withBlockToggled({2, 2}, false).following(before);
        QVERIFY(!after.fault() && after.men.empty() && after.blocked.empty());
    }

    void opensAVersion3Scene() {
        const Scene scene = readScene(readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-3.linkscene")));
        QVERIFY(nameOf(scene.piece) == "gryphon" && scene.notation == "m[F?R]cN");
        QVERIFY(scene.men.size() == 4 && scene.men.at({6, 3}) == "+p" && scene.blocked.size() == 5);
        QVERIFY((scene.puzzle == PuzzleId{PuzzleLevel::Easy, 12, true}) &&
                readScene(writeScene(scene)) == scene);
    }
};

LINKLEAP_SUITE(FenTest)
#include "fen_test.moc"
