#include "knight/route/route_picker.h"
#include "knight_window.h"
#include "support/suite.h"

#include <QTextDocumentFragment>

using namespace linkleap;
using namespace Qt::StringLiterals;

class EveryRouteTest : public KnightWindowTest {
    Q_OBJECT

    QString remark() const { return part<RouteStrip>().caption().remark; }
    QString detail() const {
        return QTextDocumentFragment::fromHtml(part<RouteStrip>().caption().detail)
            .toPlainText()
            .remove(u'●')
            .simplified();
    }
    void aimAt(const QString& target) const {
        type(u"target"_s, target);
        QVERIFY(settle());
    }

private slots:
    void init() { QVERIFY(openAfresh()); }

    void cleanup() { mode_.reset(); }

    void stepsThroughEachRouteOnce() {
        aimAt(u"1,0"_s);
        QCOMPARE(remark(), u"one of 12 shortest routes"_s);
        QSet<QString> routes;
        for (int number = 2; number <= 13; ++number) {
            routes.insert(detail());
            click(u"nextRoute"_s);
            QCOMPARE(remark(), u"shortest route %1 of 12"_s.arg((number - 1) % 12 + 1));
        }
        QCOMPARE(routes.size(), 12);
        press(Qt::Key_BraceLeft);
        QCOMPARE(remark(), u"shortest route 12 of 12"_s);
    }

    void thePieceWalksTheChosenRoute() {
        aimAt(u"3,3"_s);
        QSet<QString> firstMoves;
        for (int route = 0; route < 2; ++route) {
            const QString listed = detail();
            press(Qt::Key_BracketRight);
            const Point square = canvas().activity().pieceSquare();
            QVERIFY2(listed.startsWith(u"(%1,%2) →"_s.arg(square.x).arg(square.y)), qPrintable(listed));
            firstMoves.insert(detail());
            press(Qt::Key_BraceRight);
            QCOMPARE(canvas().activity().pieceSquare(), scene().start);
        }
        QCOMPARE(firstMoves.size(), 2);
    }

    void showsThemAllAndFollowsADrag() {
        aimAt(u"3,3"_s);
        const QImage one = canvas().grab().toImage();
        click(u"allRoutes"_s);
        QCOMPARE(remark(), u"all 2 shortest routes"_s);
        QVERIFY(canvas().grab().toImage() != one);
        QVERIFY(canvas().describeSquare({1, 2}).endsWith(u"on 1 of the 2 routes"));

        dragCells(canvas(), scene().target, {2, 2});
        EVENTUALLY_COMPARE(remark(), u"all 54 shortest routes"_s);
        press(Qt::Key_A);
        EVENTUALLY_COMPARE(remark(), u"one of 54 shortest routes"_s);
    }

    void offersNoChoiceWhereThereIsNone() {
        aimAt(u"4,2"_s);
        QCOMPARE(detail(), u"2 × (2,1)"_s);
        QVERIFY(!part<RoutePicker>().isVisible());

        aimAt(u"2403,1206"_s);
        QVERIFY(part<RoutePicker>().isVisible() && !part<QAbstractButton>(u"allRoutes"_s).isEnabled());

        aimAt(u"3,3"_s);
        press(Qt::Key_J); // which must not give the answer away
        QVERIFY(!part<RoutePicker>().commands().last()->isEnabled());
    }

    void listsAChessRouteByItsSquares() {
        type(u"size"_s, u"8x8"_s);
        type(u"start"_s, u"a1"_s);
        aimAt(u"e3"_s);
        QCOMPARE(detail(), u"a1 → c2 → e3"_s);
    }

    void listsTheMoveThatCrossesAJoinedEdge() {
        type(u"size"_s, u"8x8"_s);
        choose(u"edges"_s, 2);
        aimAt(u"7,2"_s);
        QCOMPARE(detail(), u"(-2,1)"_s);
    }

    void namesTheInvariant() {
        type(u"piece"_s, u"camel"_s);
        EVENTUALLY_COMPARE(remark(), u"Off the lattice"_s);
        QCOMPARE(detail(), u"However the piece moves, x + y stays even, but is odd at the target."_s);
    }
};

LINKLEAP_SUITE(EveryRouteTest)
#include "every_route_test.moc"
