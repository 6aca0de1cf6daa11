#include "knight/walk.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

class WalkTest : public QObject {
    Q_OBJECT

    /// A knight from 0,0 to 3,3, where par is 2.
    static Scene after(std::vector<Point> walk) {
        Scene scene = Scene::opening();
        scene.target = {3, 3};
        scene.walk = std::move(walk);
        return scene;
    }

private slots:
    void isJudgedAgainstPar() {
        QCOMPARE(judgeWalk(after({{2, 1}}), 2), WalkStanding::UnderWay);
        QCOMPARE(judgeWalk(after({{2, 1}, {3, 3}}), 2), WalkStanding::SolvedAtPar);
        QCOMPARE(judgeWalk(after({{2, 1}, {0, 0}}), 2), WalkStanding::PastPar);
        QCOMPARE(judgeWalk(after({{2, 1}, {0, 0}, {1, 2}, {3, 3}}), 2), WalkStanding::SolvedOverPar);
    }

    void aPieceThatCannotTurnBackGetsStuck() {
        Scene scene = after({{2, 1}});
        scene.piece.moves = {{{1, 2}}, {{2, 1}}};
        scene.blocked = {{4, 2}};
        QCOMPARE(judgeWalk(scene, 2), WalkStanding::UnderWay);
        scene.walk = {{1, 2}, {2, 4}};
        scene.blocked = {{3, 6}, {4, 5}};
        QCOMPARE(judgeWalk(scene, 2), WalkStanding::Stuck);
    }

    void aWalkOverEverySquareIsATour() {
        Scene scene = after({{1, 2}, {2, 2}, {2, 1}}).withBoard(Point{2, 2});
        scene.piece.moves = {{{0, -1}}, {{0, 1}}, {{1, 0}}};
        scene.target = {2, 1};
        QCOMPARE(judgeWalk(scene, 1), WalkStanding::Toured);
        scene.board = {3, 2};
        QCOMPARE(judgeWalk(scene, 1), WalkStanding::SolvedOverPar);
    }

    void aHintKeepsTheJumpsThatCanMakePar() {
        QVERIFY(findWalkHint(after({{2, 1}})) == (WalkHint{1, {3, 3}}));
        QVERIFY(findWalkHint(after({{1, 2}, {2, 4}, {4, 5}, {3, 3}})) == (WalkHint{1, {3, 3}}));
        const WalkHint fresh = findWalkHint(after({{-1, 2}})).value();
        QVERIFY(fresh == (WalkHint{0, {1, 2}}) || fresh == (WalkHint{0, {2, 1}}));
        QVERIFY(!findWalkHint(after({{2, 1}, {3, 3}})));
    }

    void becomesARoute() {
        QCOMPARE(routeWalked(after({{2, 1}, {4, 2}, {3, 4}})).stops(),
                 (std::vector<Point>{{0, 0}, {2, 1}, {4, 2}, {3, 4}}));
    }
};

LINKLEAP_SUITE(WalkTest)
#include "walk_test.moc"
