#include "solver/random.h"
#include "solver/tours/loop_search.h"
#include "solver/tours/tour.h"
#include "support/plain_moves.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

/// Tries every order of the squares, by the plain rules of movement.
class PlainTours {
public:
    explicit PlainTours(const TourQuestion& question) : question_(question), path_(question.begun) {
        for (const Point from : plain::openCells(question.terrain)) {
            std::set<Point>& landings = next_[from];
            for (const Point to : plain::openCells(question.terrain)) {
                if (plain::isOneMove(question.piece, question.terrain, from, to)) {
                    landings.insert(to);
                }
            }
        }
        extend();
    }

    std::set<std::vector<Point>> found;

private:
    void extend() {
        if (path_.size() == next_.size() && !path_.empty()) {
            note(path_);
        }
        for (const auto& [square, landings] : next_) {
            if ((path_.empty() || next_[path_.back()].contains(square)) &&
                std::ranges::count(path_, square) == 0) {
                path_.push_back(square);
                extend();
                path_.pop_back();
            }
        }
    }

    void note(std::vector<Point> tour) {
        if (question_.isClosed && (tour.size() < 3 || !next_[tour.back()].contains(tour.front()))) {
            return;
        }
        if (question_.isClosed &&
            question_.begun.size() <= 1) { // one spelling for all starts and both directions
            std::ranges::rotate(tour, std::ranges::min_element(tour));
            if (tour[1] > tour.back()) {
                std::reverse(tour.begin() + 1, tour.end());
            }
        }
        found.insert(tour);
    }

    const TourQuestion& question_;
    std::map<Point, std::set<Point>> next_;
    std::vector<Point> path_;
};

Piece tourLeaper(Coord a, Coord b) {
    std::set<Move> moves;
    for (const Point sign : {Point{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        moves.insert({{{a * sign.x, b * sign.y}}, {{b * sign.x, a * sign.y}}});
    }
    return {{moves.begin(), moves.end()}};
}

TourQuestion knightOn(Coord width, Coord height, bool isClosed, std::vector<Point> begun = {}) {
    return {tourLeaper(1, 2), Terrain(Rect{{1, 1}, {width, height}}), std::move(begun), isClosed};
}

Move anyTourMove(Random& random) {
    Move move{{random.between(-2, 2), random.between(-2, 2)}};
    const int kind = random.below(12);
    move.slides = kind < 4;
    move.range = kind == 1 ? 2 : 0;
    move.hop = kind == 2 ? Hop::Cannon : kind == 3 ? Hop::Grasshopper : Hop::None;
    move.lame = kind == 4;
    return move;
}

/// Any piece on a board of at most `mostSquares` open squares, perhaps with some moves made.
TourQuestion anyTourQuestion(Random& random, std::size_t mostSquares) {
    const Rect board{{1, 1}, {random.between(1, 5), random.between(2, 5)}};
    TourQuestion question{
        {}, Terrain(board, {random.below(4) == 0, random.below(4) == 0}), {}, random.below(3) == 0};
    if (random.below(2) == 0) {
        question.piece = tourLeaper(random.between(0, 2), 1);
    }
    const bool goesBothWays = random.below(2) == 0;
    for (auto left = question.piece.moves.empty() ? random.between(3, 6) : random.between(0, 2); left > 0;
         --left) {
        Move move = anyTourMove(random);
        question.piece.moves.push_back(move);
        move.step = goesBothWays ? -move.step : move.step;
        question.piece.moves.push_back(move);
    }
    while (plain::openCells(question.terrain).size() > mostSquares || random.below(3) == 0) {
        question.terrain.block(board.pointAt(random.below(board.area())));
    }
    const std::set<Point> open = plain::openCells(question.terrain);
    std::vector<Point> squares(open.begin(), open.end());
    const std::size_t begun = random.below(2) == 0 ? random.below(2) : random.below(open.size() + 1);
    for (std::size_t tries = 0; tries < 50 && question.begun.size() < std::min(begun, open.size()); ++tries) {
        const Point next = random.pick(squares);
        if (std::ranges::count(question.begun, next) == 0 &&
            (question.begun.empty() ||
             plain::isOneMove(question.piece, question.terrain, question.begun.back(), next))) {
            question.begun.push_back(next);
        }
    }
    return question;
}

bool isTourFor(const TourQuestion& question, std::vector<Point> path) {
    const std::set<Point> open = plain::openCells(question.terrain);
    if (path.size() != open.size() || std::set(path.begin(), path.end()) != open ||
        !std::equal(question.begun.begin(), question.begun.end(), path.begin())) {
        return false;
    }
    if (question.isClosed) {
        path.push_back(path.front());
    }
    return std::ranges::adjacent_find(path, [&](Point from, Point to) {
               return !plain::isOneMove(question.piece, question.terrain, from, to);
           }) == path.end();
}

TourAnswer tourOf(const TourQuestion& question) {
    Effort effort(20 * Effort::oneSecond);
    return findTour(question, effort);
}

std::int64_t tourCountOf(const TourQuestion& question) {
    Effort effort;
    const RouteCount count = countTours(question, effort);
    return count.kind == RouteCount::Kind::Exact ? count.routes : -1;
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
    void verdictsAndCountsAgreeWithTryingEveryOrder() {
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
            QVERIFY2(tourCountOf(question) == count, which);
            if (plain::openCells(question.terrain).size() >= question.begun.size() + 3) {
                QVERIFY2(searchedVerdictOf(question) == answer.verdict, which);
            }
            withTours += count > 0 ? 1 : 0;
            obstacles.insert(answer.obstacle.kind);
        }
        QVERIFY2(withTours > questions / 5 && withTours < questions * 4 / 5, QByteArray::number(withTours));
        QVERIFY(obstacles.size() >= 10);
    }

    void knightsWithSomeSquaresBlockedAgreeToo() {
        Random random(16);
        int withTours = 0;
        for (int round = 0; round < 200; ++round) {
            TourQuestion question = knightOn(4, random.between(3, 4), round % 4 == 0);
            question.begun.assign(random.below(2), {random.between(1, 4), random.between(1, 3)});
            for (auto left = random.between(0, 3); left > 0; --left) {
                const Point square{random.between(1, 4), random.between(1, 4)};
                question.terrain.block(question.begun == std::vector{square} ? Point{} : square);
            }
            const std::int64_t count = std::ssize(PlainTours(question).found);
            QCOMPARE(tourCountOf(question), count);
            withTours += count > 0 ? 1 : 0;
        }
        QVERIFY(withTours > 20 && withTours < 180);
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

    void givesThePublishedCounts() { // OEIS A165134, A001230 and A070030
        QCOMPARE(tourCountOf(knightOn(5, 5, false)), 1728);
        QCOMPARE(tourCountOf(knightOn(6, 6, true)), 9862);
        QCOMPARE(tourCountOf(knightOn(3, 12, true)), 176);
        QCOMPARE(tourCountOf(knightOn(99, 99, true)), 0);
        QCOMPARE(tourCountOf(knightOn(9, 9, false)), -1);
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
        Effort little(1'000'000);
        QCOMPARE(countTours(knightOn(8, 8, true), little).kind, RouteCount::Kind::NotCounted);
    }
};

LINKLEAP_SUITE(ToursTest)
#include "tours_test.moc"
