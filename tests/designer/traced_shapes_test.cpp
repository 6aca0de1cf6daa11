#include "designer/shapes/new_design_dialog.h"
#include "designer/shapes/traced_shapes.h"
#include "support/suite.h"
#include "words_driver.h"

#include <QPainter>

using namespace linkleap;
using namespace Qt::StringLiterals;

class TracedShapesTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void newBoardTracesANameAndGoesOnToTheList() {
        DesignWindow design;
        design.press(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClick(awaitDialog<NewDesignDialog>().focusWidget(), Qt::Key_Y);
        QVERIFY(!design.child<QWidget>("withWords").isEnabled());
        QTest::keyClicks(&design.child<QWidget>("shapeText"), u"LILI"_s);
        design.click("withWords");
        const std::vector<Point> shape = design.board().tiles();
        QVERIFY(shape.size() % 2 == 0 && design.board().width() > design.board().height());
        awaitDialog<WordsDialog>();
        pasteList(design, u"hot,cold\nup,down\n"_s);
        makeBoard(design);
        QVERIFY(design.board().tiles() == shape && design.board().undealtCount() == 0);
    }

    void tracesAFigureOnAnyGround() {
        for (const Qt::GlobalColor ground : {Qt::white, Qt::black, Qt::transparent}) {
            QImage photo(200, 200, QImage::Format_ARGB32);
            photo.fill(ground);
            QVERIFY(figureIn(photo).isNull());
            QPainter(&photo).fillRect(20, 20, 40, 120, Qt::red);
            QPainter(&photo).fillRect(20, 100, 80, 40, Qt::red);
            QCOMPARE(gridOf(shapeOfFigure(figureIn(photo), {9, 3}).value()), "? ./? ./? ?");
        }
    }
};

LINKLEAP_SUITE(TracedShapesTest)
#include "traced_shapes_test.moc"
