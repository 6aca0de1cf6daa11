#include "formats/own/scene_file.h"
#include "formats/text/files.h"
#include "formats/text/knight_text.h"
#include "knight/coverage.h"
#include "knight/distance_sampler.h"
#include "knight/notation.h"
#include "knight/puzzle.h"
#include "knight/route_summary.h"
#include "knight/search_replay.h"
#include "solver/random.h"
#include "solver/routes/search.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

Piece piece(const char* text) {
    return readPiece(QString::fromUtf8(text));
}

template <class Read>
QString refusal(Read read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.describe(u"f"_s);
    }
    return u"accepted"_s;
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void readsPieces() {
        const std::pair<const char*, const char*> same[] = {{"fN", "-1,2 1,2"},
                                                            {"ffN", "-1,2 1,2"},
                                                            {"fsN", "-2,1 2,1"},
                                                            {"fhN", "-2,1 -1,2 1,2 2,1"},
                                                            {"frN", "2,1"},
                                                            {"rfN", "1,2"},
                                                            {"vN", "1,2 -1,2 1,-2 -1,-2"},
                                                            {"rvN", "1,2 1,-2"},
                                                            {"hrN", "1,2 2,-1 -1,-2 -2,1"},
                                                            {"lhN", "-1,2 -2,1 -2,-1 -1,-2"},
                                                            {"fsW", "0,1 1,0 -1,0"},
                                                            {"frF", "1,1"},
                                                            {"fF", "1,1 -1,1"},
                                                            {"fbN", "vN"},
                                                            {"WW", "rook"},
                                                            {"W0", "R"},
                                                            {"RW", "R"},
                                                            {"fR", "0,1*"},
                                                            {"WF", " King "},
                                                            {"mN", "leaper:-2, 1"},
                                                            {"Shogi Knight", "fN"},
                                                            {"(1, 2), (2, 1); 0,0 1,2", "1,2 2,1"},
                                                            {"\u22121,+2", "-1,2"},
                                                            {"xiangqi-horse", "nN"},
                                                            {"fnN", "n-1,2 n1,2"},
                                                            {"nN2", "N2"},
                                                            {"nNW", "WnN"},
                                                            {"nN N", "N"},
                                                            {"nW", "W"},
                                                            {"fR4", "0,1*4"},
                                                            {"R1", "W"},
                                                            {"R2W3", "R3"},
                                                            {"1,0*2,1", "2,1 1,0*"},
                                                            {"fpR", "p0,1*"},
                                                            {"pW", "janggi-cannon"},
                                                            {"pQ1", "grasshopper"},
                                                            {"gRpR", "pR"},
                                                            {"fRfgR", "0,1* g0,1*"},
                                                            {"mRcpR", "R"},
                                                            {"fmWfceF", "0,1"},
                                                            {"fWifnD", "fW"},
                                                            {"mcN", "N"},
                                                            {"z:ZW", "WZ"},
                                                            {"0,0", "none"}};
        for (const auto& [text, meaning] : same) {
            QCOMPARE(vectorText(piece(text)), vectorText(piece(meaning)));
        }
    }

    void namesWhatIsWrongWithAPiece() {
        const std::pair<const char*, const char*> faults[] = {{"knigt", "did you mean \"knight\""},
                                                              {"unicorn", "unknown piece"},
                                                              {"NX", "\"X\" is not Betza"},
                                                              {"Nfs", "\"fs\" needs an atom"},
                                                              {"jR", "modifier \"j\""},
                                                              {"N16", "\"N16\" is too long"},
                                                              {"2,0*16", "too long"},
                                                              {"n1,2*", "expected a move"},
                                                              {"sfN", "pick no move"},
                                                              {"1,2 3", "at \"3\""},
                                                              {"1,2,3,4", "expected a move"},
                                                              {"", "no piece"},
                                                              {"1,2 31,0", "\"31,0\" is too long"},
                                                              {"leaper:1,99999999999999999999", "too long"}};
        for (const auto& fault : faults) {
            const QString message = refusal([&] { piece(fault.first); });
            QVERIFY2(message.contains(QLatin1StringView(fault.second)), qPrintable(message));
        }
    }

    void briefTextKeepsSimpleDirections() {
        for (const char* text : {"fhN", "hrN", "fsW", "fRbF", "pRfW", "vnN"}) {
            QCOMPARE(briefText(piece(text)), text);
        }
        QCOMPARE(briefText(piece("1,2 2,1")), "1,2 2,1");
    }

    void briefTextReadsBack() {
        Random random(1);
        Piece built;
        for (int round = 0; round < 500; ++round) {
            const bool whole = random.below(8) > 0;
            const Move move{
                {random.between(0, 3), random.between(0, 4)},
                random.below(3) == 0,
                static_cast<std::uint8_t>(random.below(4)),
                random.below(3) == 0,
                random.pick(std::array{Hop::None, Hop::None, Hop::None, Hop::Cannon, Hop::Grasshopper})};
            const Move onward{{1, random.between(0, 1)}, move.slides, move.range};
            const bool bends = move.step != Point{} && random.below(3) == 0;
            built = toggled(round % 4 == 0 ? Piece{} : built,
                            bends ? bentMoves(move.step, onward) : std::vector{move}, {whole, whole});
            QVERIFY(piece(vectorText(built).c_str()) == built);
            QVERIFY(piece(briefText(built).c_str()) == built);
        }
    }

    void readsAndWritesBentMoves() {
        QVERIFY(piece("Gryphon") == piece("F[F-R]") && piece("moa") == piece("[F-W]"));
        QCOMPARE(vectorText(piece("fr[F?R]")), "1,1>0,1* 1,1>1,0* 1,1");
        QCOMPARE(vectorText(piece("f[D-R2]")), "0,2>0,1*2");
        for (const char* text : {"[F?R]N", "[W-B]", "f[D?B]R", "[W?B3][A-W]"}) {
            QCOMPARE(briefText(piece(text)), text);
        }
        for (const char* text : {"[F?", "[N?R]", "[F?Q]", "[FR]", "p[F?R]", "[F?R"}) {
            const auto error = std::get<PieceError>(parsePiece(text));
            QVERIFY(error.kind == PieceError::Kind::BadBend && error.part == text);
        }
        for (const char* text : {"1,1>-1,0", "1,1>2,0", "0,0>1,0", "p1,1>1,0*", "1,1>"}) {
            QVERIFY(std::get<PieceError>(parsePiece(text)).kind == PieceError::Kind::BadVector);
        }
    }

    void aSquareOfThePadHoldsARideAHopAndABend() {
        const MoveSymmetry all{true, true};
        const Move ride{{1, 0}, true};
        const Move hop{{1, 0}, true, 0, false, Hop::Cannon};
        const std::vector<Move> bends = bentMoves({1, 0}, {{1, 1}, true});
        const Piece built = toggled(toggled(toggled({}, {ride}, all), {hop}, all), bends, all);
        QVERIFY(built == piece("RpR[W-B]"));
        QVERIFY(toggled(built, {hop}, all) == piece("R[W-B]"));
        QVERIFY(toggled(built, {Move{{1, 0}}}, all) == piece("pR[W-B]"));
        QVERIFY(toggled(built, bends, all) == piece("RpR"));
    }

    void knowsHowAPieceCaptures() {
        QVERIFY(otherCapturesOf("p:fmWfceFifmnD") == piece("fF"));
        QVERIFY(otherCapturesOf("mRcpR") == piece("pR") && otherCapturesOf("mN") == Piece{});
        for (const char* text : {"N", "mcN", "knight", "1,2", "camel", ""}) {
            QVERIFY(!otherCapturesOf(text));
        }
    }

    void vectorsSayHowAPieceCaptures() {
        QVERIFY(piece("1,4 mn1,2 cp1,0* c1,1") == piece("1,4 n1,2"));
        QVERIFY(otherCapturesOf("1,4 mn1,2 cp1,0* c1,1") == piece("1,4 p1,0* 1,1"));
        QCOMPARE(notesOnPiece(u"1,4 c1,0 c1,1"_s).size(), 1);
        QVERIFY(refusal([] { piece("1,2 c1,"); }).contains(u"c1,"));
        QCOMPARE(briefText(piece("RN"), piece("NpR")), "NmRcpR");
    }

    void editingMovesKeepsCaptures() {
        Random random(5);
        for (const char* text : {"mRcpR", "fmWfcF", "mN", "WcF", "m[F?R]cnN", "cK"}) {
            Scene scene = Scene::opening().withPiece(piece(text), text);
            for (int click = 0; click < 12 && !scene.notation.empty(); ++click) {
                const Move move{{random.between(-2, 2), random.between(1, 4)}, random.below(3) == 0};
                const Piece moves = toggled(scene.piece, {move}, {click % 3 > 0, click % 3 > 1});
                scene = scene.withMoves(moves);
                QVERIFY(scene.piece == moves && piece(scene.pieceText().c_str()) == moves);
                QVERIFY(otherCapturesOf(scene.notation).value_or(moves) == otherCapturesOf(text));
                QVERIFY(scene.fault() || readScene(writeScene(scene)) == scene);
            }
        }
    }

    void endsThatWereApartStaySoOnABoard() {
        Scene scene = Scene::opening().with(&Scene::target, Point{-3, -2});
        QCOMPARE(scene.withPiece(Piece::rook()).target, Point(4, 3));
        for (const Point size : {Point{3, 3}, {1, 2}, {2, 1}}) {
            for (const Point start : Rect{}.grown(4)) {
                for (const Point target : Rect{}.grown(4)) {
                    scene.start = start;
                    scene.target = target;
                    const Scene bounded = scene.withBoard(size);
                    QVERIFY(!bounded.fault() && (bounded.start == bounded.target) == (start == target));
                    QVERIFY(bounded.start == start || !bounded.squares().contains(start));
                    QVERIFY(bounded.target == target || !bounded.squares().contains(target));
                }
            }
        }
    }

    void writesWholeAtomsAsBetza() {
        for (const char* text : {"RF", "B3W", "R2nN", "RpR", "gBN2", "WDDnZ"}) {
            QCOMPARE(briefText(piece(text)), text);
        }
    }

    void notesTheMovesThatItLeavesOut() {
        QCOMPARE(notesOnPiece(u"fmWfcFifmnD"_s),
                 QStringList({u"\"fcF\" only captures, so no route uses it."_s,
                              u"\"ifmnD\" is left out, as no move here is a first move."_s}));
        QVERIFY(notesOnPiece(u"mcN"_s).isEmpty());
    }

    void readsAndWritesChessSquares() {
        QCOMPARE(readSquares(u"e2, E2 3,4;aa10"_s), std::vector<Point>({{5, 2}, {5, 2}, {3, 4}, {27, 10}}));
        for (Coord file = 1; file <= widestKnightBoard; ++file) {
            QCOMPARE(readSquare(squareText({file, 7}, true)), Point(file, 7));
        }
        QVERIFY(!parseSquare("e") && !parseSquare("e2x") && !parseSquare("n1,2"));
    }

    void sumsPiecesUp() {
        using Shape = Coverage::Shape;
        const std::tuple<const char*, Shape, Coord> pieces[] = {
            {"knight", Shape::Plane, 1}, {"camel", Shape::Plane, 2},   {"alfil", Shape::Plane, 8},
            {"fN", Shape::Cone, 4},      {"fsW", Shape::HalfPlane, 1}, {"sD", Shape::Line, 2},
            {"2,2 3,3", Shape::Ray, 1},  {"none", Shape::Nothing, 1}};
        for (const auto& [text, shape, oneIn] : pieces) {
            QCOMPARE(coverageOf(piece(text)).shape, shape);
            QCOMPARE(coverageOf(piece(text)).oneIn, oneIn);
        }
    }

    void readsFarSquaresAsPowers() {
        QCOMPARE(readSquare(u"-3e12, 10^15"_s), Point(-3'000'000'000'000, farthestSquare));
        for (const QString& text : {u"2e15,0"_s, u"1e99999999999999999999,0"_s, u"1e,0"_s, u"1.5e3,0"_s}) {
            QVERIFY(refusal([&] { readSquare(text); }) != u"accepted");
        }
    }

    void aSampleIsTheDistanceOfOneOfItsSquares() {
        for (const char* text :
             {"camel", "alfil", "fN", "3,-2", "-2,0", "0,3", "2,4 -1,-2", "leaper:3,6", "none"}) {
            Scene scene;
            scene.piece = piece(text);
            scene.start = {5, -3};
            DistanceSampler sampler(scene);
            const DistanceField samples = sampler.sample(Rect{}.grown(6), 2, {});
            const Coverage::Shape shape = coverageOf(scene.piece).shape;
            for (const Point sample : samples.window()) {
                std::set<std::int64_t> distances;
                for (const Point square : squaresOf({sample, sample}, 2)) {
                    distances.insert(sampler.distanceTo(square, {}));
                }
                QVERIFY(distances.contains(samples.at(sample)));
                QVERIFY(shape == Coverage::Shape::Cone ||
                        samples.reaches(sample) == (*distances.rbegin() >= 0));
            }
        }
    }

    void offersTheNearestSquareInView() {
        Scene scene;
        scene.piece = piece("1,0 1,1");
        DistanceSampler sampler(scene);
        QCOMPARE(sampler.surround({0, 10}, Rect{}.grown(20), {}).nearest, Point(5, 5));
        QCOMPARE(sampler.surround({0, 10}, Rect{}.grown(3), {}).nearest, Point(3, 3));
        QCOMPARE(sampler.surround({0, 10}, Rect{{-9, -9}, {0, 20}}, {}).nearest, std::nullopt);
        QCOMPARE(sampler.surround({0, 2000}, Rect{}.grown(3000), {}).nearest, Point(1000, 1000));
    }

    void clipsLegsAsWalkingThemWould() {
        Random random(2);
        const Rect view{{-4, -2}, {5, 3}};
        for (int round = 0; round < 2000; ++round) {
            const Point corner{random.between(-12, 12), random.between(-12, 12)};
            const Route::Leg leg{{random.between(-3, 3), random.between(-3, 3)}, random.between(0, 9)};
            const auto part = clipLeg(corner, leg, view);
            for (Coord made = 0; made <= leg.count; ++made) {
                QCOMPARE(part && part->first <= made && made <= part->second,
                         view.contains(corner + leg.step * made));
            }
        }
    }

    void puzzlesCanBeSolvedAtTheirLevel() {
        for (const auto& [level, least, most] :
             {std::tuple(PuzzleLevel::Easy, 3, 4), {PuzzleLevel::Medium, 5, 7}, {PuzzleLevel::Hard, 8, 11}}) {
            for (std::uint32_t seed = 0; seed < 100; ++seed) {
                const Scene scene = dealPuzzle({level, seed});
                QVERIFY(scene == dealPuzzle({level, seed}) && scene == readScene(writeScene(scene)));
                const auto par = findRoute(scene.piece, scene.terrain(), scene.start, scene.target)
                                     .route.value()
                                     .moveCount();
                QVERIFY(least <= par && par <= most);
            }
        }
    }

    void onlyTheNarrowCorridorLosesRoutes() {
        Scene scene = Scene::opening();
        scene.target = {1, 0};
        QVERIFY(replaySearch(scene, Pruning::NarrowCorridor).contradicts(3));
        QVERIFY(!replaySearch(scene, Pruning::SafeCorridor).contradicts(3));
        QCOMPARE(replaySearch(scene, Pruning::None).layerEnds, std::vector<std::size_t>({1, 9, 41, 109}));
        scene.target = {farthestSquare, 0};
        QCOMPARE(replaySearch(scene, Pruning::NarrowCorridor).outcome, SearchReplay::Outcome::TooLarge);
    }

    void theLargestCorridorsOfTheJudgeAreFinished() {
        Scene scene = Scene::opening().withPiece(piece("10,10 1,0 0,1 -1,-1"));
        scene.start = {-5000, -5000};
        scene.target = {5000, 5000};
        const SearchReplay safe = replaySearch(scene, Pruning::SafeCorridor);
        QCOMPARE(safe.route.value().moveCount(), 1000);
        QVERIFY(safe.visited.size() > 1'500'000);
    }

    void aReplayKeepsOnlyWholeLayers() {
        Scene scene{piece("queen"), Point{2000, 2000}, {1, 1}, {2, 3}, {}, {}, {}};
        const SearchReplay tooLarge = replaySearch(scene, Pruning::None);
        QCOMPARE(tooLarge.outcome, SearchReplay::Outcome::TooLarge);
        QCOMPARE(tooLarge.layerEnds, std::vector<std::size_t>({1, 1 + 3 * 1999}));
        QVERIFY(tooLarge.visited.size() == tooLarge.layerEnds.back() && !tooLarge.route);

        scene = {piece("bishop"), Point{8, 8}, {1, 1}, {2, 3}, {}, {}, {}};
        const SearchReplay ranOut = replaySearch(scene, Pruning::None);
        QCOMPARE(ranOut.outcome, SearchReplay::Outcome::RanOut);
        QCOMPARE(ranOut.layerEnds, std::vector<std::size_t>({1, 8, 32}));
    }

    void anEditKeepsTheJumpsThatAreStillLegal() {
        Scene before = Scene::opening().withBoard(Point{8, 8}).with(&Scene::puzzle, PuzzleId{});
        before.walk = before.tour = {{2, 3}, {4, 4}, {6, 5}, {8, 6}};
        const auto kept = [&](Scene edited) {
            const Scene after = std::move(edited).following(before);
            return after.fault() || after.puzzle ? u"fault"_s
                                                 : u"%1 %2"_s.arg(after.walk.size()).arg(after.tour.size());
        };
        QCOMPARE(kept(before.withPiece(piece("NW"))), u"4 4"_s);
        QCOMPARE(kept(before.withPiece(piece("NN"))), u"4 4"_s);
        QCOMPARE(kept(before.withPiece(piece("1,2"))), u"1 1"_s);
        QCOMPARE(kept(before.withBlockToggled({5, 5}, false)), u"4 4"_s);
        QCOMPARE(kept(before.withBlockToggled({6, 5}, false)), u"2 2"_s);
        QCOMPARE(kept(before.withBoard(Point{9, 9})), u"4 4"_s);
        QCOMPARE(kept(before.withBoard(Point{7, 7})), u"3 3"_s);
        QCOMPARE(kept(before.withBoard(std::nullopt)), u"4 0"_s);
        QCOMPARE(kept(before.with(&Scene::wrap, {true, true})), u"4 4"_s);
        QCOMPARE(kept(before.with(&Scene::target, {4, 4})), u"2 4"_s);
        QCOMPARE(kept(before.with(&Scene::start, {3, 1})), u"4 4"_s);
        QCOMPARE(kept(before.with(&Scene::start, {4, 4})), u"4 1"_s);
        QCOMPARE(kept(before.with(&Scene::start, {2, 2})), u"0 0"_s);
        QCOMPARE(before.withBoard(Point{900'000, 900'000}).following(before).fault(), SceneFault::BoardSize);
    }

    void opensVersion1() {
        const Scene scene = readScene(readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-1.linkscene")));
        const Scene expected{piece("-1,2 1,0* 2,1"),
                             Point{9, 7},
                             {1, 1},
                             {6, 6},
                             {{2, 2}, {5, 1}, {7, 3}},
                             {{4, 1}, {6, 2}},
                             PuzzleId{PuzzleLevel::Medium, 4021}};
        QVERIFY(scene == expected);
        QVERIFY(readScene(writeScene(scene)) == scene);
    }

    void opensVersion2() {
        const QByteArray file = readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-2.linkscene"));
        const Scene scene = readScene(file);
        QVERIFY(scene.piece == piece("n1,2 1,0*3 p0,1* g1,1*") && scene.wrap == Wrap({true, false}));
        QVERIFY(scene.chessAxes && scene.tourIsClosed && scene.tour.size() == 2);
        QVERIFY(readScene(writeScene(scene)) == scene);
        QVERIFY(writeScene(Scene::opening()).startsWith("linkleap scene 3\n"));
    }

    void readsScenesAsTheyAreTyped() {
        const QByteArray typed =
            "\xEF\xBB\xBF\r\n// mine\r\nLinkleap Scene 1 \r\nPIECE:\tKnight\r\nstart : (0, 0)\r\ntarget: 7,4";
        QVERIFY(isSceneFile(typed) && !isSceneFile("linkleap board 1\n"));
        QVERIFY(readScene(typed) == Scene::opening());
    }

    void namesWhatIsWrongWithAScene() {
        const QByteArray good = "linkleap scene 1\npiece: knight\nstart: 0,0\ntarget: 1,1\n";
        const std::pair<QByteArray, const char*> faults[] = {
            {"linkleap scene 4\n", "f:1: the scene is of format 4"},
            {good + "man: 5,1", "f:5: expected a man's letter"},
            {"linkleap scene 3\npiece: N\nboard: 5x5\nstart: 1,1\ntarget: 1,1\ntour: 2,3 3,5 2,3",
             "f:6: jump 3, from 3,5 to 2,3, lands on a square for the second"},
            {good + "wrap: x", "f:5: only a bounded board"},
            {good + "axes: polar", "f:5: expected numbers or chess"},
            {good + "tour: 1,2", "f:5: a tour needs"},
            {"linkleap scene 1\npiece: N\nstart: 0,0\n", "f: the scene has no \"target\""},
            {good + "colour: red", "f:5: unknown setting"},
            {good + "start: 1,2", "f:5: \"start\" is given twice"},
            {good + "blocked: 0,0", "f:3: the start 0,0 is on a blocked"},
            {good + "board: 8x8", "f:3: the start 0,0 is off"},
            {good + "board: 2001x8", "f:5: each side"},
            {good + "blocked: 1000000000000001,0", "f:5: each coordinate"},
            {good + "walk: 1,2 1,3", "f:5: jump 2, from 1,2 to 1,3, is not a move"}};
        for (const auto& fault : faults) {
            const QString message = refusal([&] { readScene(fault.first); });
            QVERIFY2(message.startsWith(QLatin1StringView(fault.second)), qPrintable(message));
        }
    }
};

LINKLEAP_SUITE(SceneTest)
#include "scene_test.moc"
