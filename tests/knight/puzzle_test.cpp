#include "knight/notation.h"
#include "knight/puzzle.h"
#include "knight/puzzle_record.h"
#include "solver/routes/search.h"
#include "support/plain_moves.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

/// Plays greedily for at most `moves` moves, trying each of equally near landings.
bool greedWins(const Scene& scene, std::set<Point> unvisited, Point at, std::int64_t moves) {
    if (at == scene.target || moves == 0) {
        return at == scene.target;
    }
    unvisited.erase(at);
    const Terrain terrain = scene.terrain();
    std::map<Coord, std::vector<Point>> byGap;
    for (const Point square : unvisited) {
        if (plain::isOneMove(scene.piece, terrain, at, square)) {
            byGap[dot(scene.target - square, scene.target - square)].push_back(square);
        }
    }
    return !byGap.empty() && std::ranges::any_of(byGap.begin()->second, [&](Point square) {
        return greedWins(scene, unvisited, square, moves - 1);
    });
}

Route answerTo(const Scene& scene) {
    return findRoute(scene.piece, scene.terrain(), scene.start, scene.target).route.value();
}

bool greedMakesPar(const Scene& scene) {
    return greedWins(scene, plain::openCells(scene.terrain()), scene.start, answerTo(scene).moveCount());
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void knowsWhichPuzzlesGreedSolves() {
        int easy = 0;
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            const Scene scene = dealPuzzle({static_cast<PuzzleLevel>(seed % 3), seed});
            QCOMPARE(PuzzleTraits::of(scene).yieldsToGreed, greedMakesPar(scene));
            easy += greedMakesPar(scene) ? 1 : 0;
        }
        QVERIFY(easy > 0 && easy < 150);
    }

    void offersNoneThatGreedOrOneMoveSolves() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            const Scene scene = dealWorthwhilePuzzle({static_cast<PuzzleLevel>(seed % 3), seed * 1000});
            QVERIFY(scene == dealPuzzle(scene.puzzle.value()) && !greedMakesPar(scene));
            std::map<Point, std::int64_t> uses;
            const Route answer = answerTo(scene);
            for (const Route::Leg& leg : answer.legs()) {
                uses[leg.step] += leg.count;
                QVERIFY(leg.count <= 2 && uses[leg.step] <= 2 + seed % 3);
            }
        }
        const PuzzleId straightWalk{PuzzleLevel::Hard, 69510};
        QVERIFY(dealWorthwhilePuzzle(straightWalk).puzzle != straightWalk);
    }

    void aStreakCountsEachPuzzleOnce() {
        PuzzleRecord record;
        for (const std::uint32_t seed : {1, 2, 2, 3}) {
            record.note(seed, PuzzleMark::Solved);
        }
        record.note(3, PuzzleMark::AnswerSeen); // looking afterwards costs nothing
        QVERIFY(record.solved == 3 && record.streak == 3);
        record.note(4, PuzzleMark::OverPar);
        record.note(4, PuzzleMark::Solved);
        QVERIFY(record.solved == 4 && record.streak == 0);
        record.note(5, PuzzleMark::Solved);
        record.note(6, PuzzleMark::Hinted);
        record.note(6, PuzzleMark::Solved);
        QVERIFY(record.solved == 5 && record.streak == 0 && record.bestStreak == 3);
        QCOMPARE(record.markOf(6), PuzzleMark::Hinted);
    }

    void dealsForAnyPieceThatGetsAbout() {
        for (const char* text : {"N", "Q", "[F?R]", "pR", "fN", "flamingo", "nA"}) {
            const Scene own = Scene::opening().withPiece(std::get<Piece>(parsePiece(text)));
            const Scene puzzle = dealPuzzleFor(own, {PuzzleLevel::Medium, 5}).value();
            const auto moves = plain::distances(puzzle.piece, puzzle.terrain(), puzzle.start,
                                                plain::openCells(puzzle.terrain()));
            QVERIFY2(!puzzle.fault() && puzzle.piece == own.piece && moves.at(puzzle.target) >= 3 &&
                         moves.at(puzzle.target) <= 7,
                     text);
        }
        QVERIFY(!dealPuzzleFor({}, {}));
    }
};

LINKLEAP_SUITE(PuzzleTest)
#include "puzzle_test.moc"
