#include "plain_tours.h"
#include "solver/tours/loop_search.h"
#include "solver/tours/tour_puzzle.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

/// Whether a half turn leaves the lines of a closed tour as they were.
bool hasSymmetricLines(const std::vector<Point>& path, Rect board) {
    std::set<std::set<Point>> lines;
    std::set<std::set<Point>> turned;
    for (std::size_t place = 0; place < path.size(); ++place) {
        const Point from = path[place];
        const Point to = path[(place + 1) % path.size()];
        lines.insert({from, to});
        turned.insert({board.min + board.max - from, board.min + board.max - to});
    }
    return lines == turned;
}

TourAnswer symmetricTourOf(const TourQuestion& question) {
    Effort effort(20 * Effort::oneSecond);
    return findSymmetricTour(question, effort);
}

/// The tours that have the given numbers where `path` has them, by trying every move.
int numberingsOf(const TourQuestion& question, const std::vector<Point>& path,
                 const std::vector<bool>& isGiven) {
    std::map<Point, std::vector<std::size_t>> next;
    for (const Point from : path) {
        for (std::size_t to = 0; to < path.size(); ++to) {
            if (plain::isOneMove(question.piece, question.terrain, from, path[to])) {
                next[from].push_back(to);
            }
        }
    }
    std::vector<bool> isUsed(path.size());
    const std::function<int(std::size_t, std::size_t)> onward = [&](std::size_t number, std::size_t square) {
        if (isUsed[square] || ((isGiven[number] || isGiven[square]) && number != square)) {
            return 0;
        }
        int ways = number + 1 == path.size() ? 1 : 0;
        isUsed[square] = true;
        for (std::size_t move = 0; number + 1 < path.size() && move < next[path[square]].size(); ++move) {
            ways += onward(number + 1, next[path[square]][move]);
        }
        isUsed[square] = false;
        return ways;
    };
    return onward(0, 0);
}

/// By the complete search alone, which other proofs and the joining of loops mostly leave nothing to do.
TourVerdict searchedVerdictOf(const TourQuestion& question) {
    Effort effort;
    const tours::LoopGraph graph(tours::TourGraph::of(question, effort).value());
    return tours::LoopSearch(graph).run(effort);
}

} // namespace

class ToursTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAgreeWithTryingEveryOrder() {
        constexpr int questions = 2500;
        Random random(15);
        int withTours = 0;
        std::set<TourObstacle::Kind> obstacles;
        for (int round = 0; round < questions; ++round) {
            const TourQuestion question = anyTourQuestion(random, 8);
            const std::int64_t count = std::ssize(PlainTours(question).found);
            const TourAnswer answer = tourOf(question);
            const QByteArray which = QByteArray::number(round);
            QVERIFY2(answer.verdict == (count > 0 ? TourVerdict::Tour : TourVerdict::None), which);
            QVERIFY2(count == 0 || isTourFor(question, answer.path), which);
            if (plain::openCells(question.terrain).size() >= question.begun.size() + 3) {
                QVERIFY2(searchedVerdictOf(question) == answer.verdict, which);
            }
            withTours += count > 0 ? 1 : 0;
            obstacles.insert(answer.obstacle.kind);
        }
        QVERIFY2(withTours > questions / 5 && withTours < questions * 4 / 5, QByteArray::number(withTours));
        QVERIFY(obstacles.size() >= 10);
    }

    void proofsAgreeWithTheCompleteSearchOnLargerBoards() {
        Random random(17);
        for (int round = 0; round < 600; ++round) {
            const TourQuestion question = anyTourQuestion(random, 18);
            const TourAnswer answer = tourOf(question);
            if (plain::openCells(question.terrain).size() >= question.begun.size() + 3) {
                QCOMPARE(searchedVerdictOf(question), answer.verdict);
            }
            QVERIFY(answer.verdict == TourVerdict::None || isTourFor(question, answer.path));
        }
    }

    void theKnightFollowsSchwenksTheorem() {
        std::vector<Point> sizes{{3, 400}, {401, 3}, {4, 333}, {334, 4},
                                 {5, 200}, {2, 500}, {61, 47}, {50, 60}};
        for (const Point size : Rect{{1, 1}, {12, 12}}) {
            sizes.push_back(size);
        }
        for (const Point size : sizes) {
            const auto [m, n] = std::minmax(size.x, size.y);
            const bool hasClosed = m * n % 2 == 0 && (m > 4 || (m == 3 && n >= 10));
            const bool hasOpen = n == 1 || m > 4 || (m == 4 && n > 4) || (m == 3 && (n == 4 || n > 6));
            for (const auto& [isClosed, exists] : {std::pair(true, hasClosed), {false, hasOpen}}) {
                const TourQuestion question = knightOn(size.x, size.y, isClosed);
                const TourAnswer answer = tourOf(question);
                QCOMPARE(answer.verdict, exists ? TourVerdict::Tour : TourVerdict::None);
                QVERIFY(!exists || isTourFor(question, answer.path));
            }
        }
    }

    void symmetricToursAgreeWithTryingEveryOrder() {
        Random random(18);
        std::map<TourObstacle::Kind, int> obstacles;
        int withTours = 0;
        for (int round = 0; round < 1500; ++round) {
            TourQuestion question = anyTourQuestion(random, 25);
            const Rect board = *question.terrain.bounds();
            question.terrain = Terrain(board, question.terrain.wrap());
            question.isClosed = true;
            question.begun.clear();
            while (plain::openCells(question.terrain).size() > 8 || random.below(4) == 0) {
                const Point square = board.pointAt(random.below(board.area()));
                question.terrain.block(square);
                question.terrain.block(random.below(30) == 0 ? square : board.min + board.max - square);
            }
            const auto isSymmetric = [&](const std::vector<Point>& path) {
                return hasSymmetricLines(path, board);
            };
            const bool exists = std::ranges::any_of(PlainTours(question).found, isSymmetric);
            const TourAnswer answer = symmetricTourOf(question);
            const QByteArray which = QByteArray::number(round);
            QVERIFY2(answer.verdict == (exists ? TourVerdict::Tour : TourVerdict::None), which);
            QVERIFY2(!exists || (isTourFor(question, answer.path) && isSymmetric(answer.path)), which);
            withTours += exists ? 1 : 0;
            ++obstacles[answer.obstacle.kind];
        }
        QVERIFY(withTours > 50);
        QVERIFY(obstacles[TourObstacle::Kind::NoSymmetry] > 0 && obstacles[TourObstacle::Kind::Lopsided] > 0);
    }

    void aKnightHasSymmetricToursOfLargeBoards() {
        for (const Point size :
             {Point{6, 6}, {8, 8}, {3, 10}, {5, 8}, {7, 8}, {3, 100}, {31, 40}, {50, 50}}) {
            const TourQuestion question = knightOn(size.x, size.y, true, {{2, 3}});
            const TourAnswer answer = symmetricTourOf(question);
            QVERIFY(isTourFor(question, answer.path) &&
                    hasSymmetricLines(answer.path, *question.terrain.bounds()));
        }
        for (const TourQuestion& question : {knightOn(5, 6, true), knightOn(3, 12, true)}) {
            QCOMPARE(symmetricTourOf(question).obstacle.kind, TourObstacle::Kind::NoSymmetry);
        }
    }

    void otherVariationsGiveOtherTours() {
        TourQuestion question = knightOn(8, 8, false, {{1, 1}, {2, 3}});
        std::set<std::vector<Point>> found;
        for (; question.variation < 10; ++question.variation) {
            QVERIFY(isTourFor(question, *found.insert(tourOf(question).path).first));
        }
        QCOMPARE(found.size(), 10U);
    }

    void aPuzzleHasOneSolutionAndNoNumberToSpare() {
        Random random(19);
        int puzzles = 0;
        for (int round = 0; round < 200; ++round) {
            TourQuestion question =
                round < 4 ? knightOn(5, 5 + round / 3, false) : anyTourQuestion(random, 10);
            question.variation = round;
            const std::vector<Point> path = tourOf(question).path;
            if (path.size() < 3) {
                continue;
            }
            ++puzzles;
            Effort effort;
            std::vector<bool> isGiven =
                chooseGivens(question.piece, question.terrain, path, 0, round, effort);
            QVERIFY(isGiven.front() && isGiven.back());
            QCOMPARE(numberingsOf(question, path, isGiven), 1);
            for (std::size_t place = 1; place + 1 < path.size(); ++place) {
                if (isGiven[place]) {
                    isGiven[place] = false;
                    QVERIFY(numberingsOf(question, path, isGiven) > 1);
                    isGiven[place] = true;
                }
            }
            Effort little(round * 5);
            QCOMPARE(numberingsOf(question, path,
                                  chooseGivens(question.piece, question.terrain, path, 0, round, little)),
                     1);
        }
        QVERIFY(puzzles > 30);
    }

    void namesTheObstacle() {
        using Kind = TourObstacle::Kind;
        const TourObstacle apart = tourOf(knightOn(3, 3, false)).obstacle;
        QVERIFY(apart.kind == Kind::Apart && apart.squares == (std::vector<Point>{{2, 2}}));
        const TourObstacle colours = tourOf(knightOn(7, 7, true)).obstacle;
        QVERIFY(colours.kind == Kind::UnequalColours && colours.count == 25 && colours.fewer == 24);
        QCOMPARE(tourOf(knightOn(4, 1000, true)).obstacle.kind, Kind::OuterLines);
        QCOMPARE(tourOf(knightOn(1000, 4, false, {{500, 2}})).obstacle.kind, Kind::OuterLines);
        // With 6,7 used up, the tour would have to end on 8,8, which has the colour of its start.
        const TourObstacle end = tourOf(knightOn(8, 8, false, {{5, 5}, {6, 7}, {4, 6}})).obstacle;
        QVERIFY(end.kind == Kind::MiscolouredEnds && end.squares == (std::vector<Point>{{8, 8}}));
        TourQuestion corner = knightOn(100, 100, true);
        corner.terrain.block({2, 3});
        corner.terrain.block({50, 50});
        const TourObstacle dead = tourOf(corner).obstacle;
        QVERIFY(dead.kind == Kind::DeadEnds && dead.squares == (std::vector<Point>{{1, 1}}));
    }

    void servesOtherPiecesOnLargeBoards() {
        Piece lopsided = tourLeaper(1, 2);
        lopsided.moves.pop_back();
        for (const Piece& piece :
             {tourLeaper(2, 3), tourLeaper(1, 4), tourLeaper(0, 1), Piece::rook(), lopsided}) {
            const TourQuestion question{piece, Terrain(Rect{{1, 1}, {40, 40}}), {{7, 9}}, false};
            const TourAnswer answer = tourOf(question);
            QVERIFY(isTourFor(question, answer.path));
            QVERIFY(answer.path == tourOf(question).path);
        }
    }

    void stopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        Effort effort(Effort::unlimited, source.get_token());
        QCOMPARE(findTour(knightOn(500, 500, true), effort).verdict, TourVerdict::Undecided);
    }
};

LINKLEAP_SUITE(ToursTest)
#include "tours_test.moc"
