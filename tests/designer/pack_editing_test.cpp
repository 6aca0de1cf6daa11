#include "design/lettering.h"
#include "design_window.h"
#include "designer/design_files.h"
#include "designer/packs/level_list.h"
#include "formats/own/pack_file.h"
#include "formats/text/files.h"
#include "support/suite.h"

#include <QInputDialog>

using namespace linkleap;
using namespace Qt::StringLiterals;

class PackEditingTest : public GuiTest {
    Q_OBJECT

    static Pack packOf(std::initializer_list<QByteArray> boards) {
        Pack pack{"Mine"};
        for (QByteArray rows : boards) {
            pack.levels.push_back({readBoard(rows.replace('/', '\n')).board});
        }
        return pack;
    }

    static LevelList& listIn(DesignWindow& design) { return *design.mode.findChild<LevelList*>(); }

    /// What the strip says under each level's name.
    static QString statuses(DesignWindow& design) {
        design.settle();
        QStringList all;
        for (int row = 0; row < listIn(design).model()->rowCount(); ++row) {
            all += listIn(design).model()->index(row, 0).data().toString().section(u'\n', 1);
        }
        return all.join(u'|');
    }

    static QPoint placeOfLevel(DesignWindow& design, int level) {
        QCoreApplication::processEvents(); // for the layout
        return listIn(design).visualRect(listIn(design).model()->index(level, 0)).center();
    }

    static void choose(DesignWindow& design, const QString& command) {
        const QList<QAction*> actions = design.mode.findChildren<QAction*>();
        const auto found = std::ranges::find(
            actions, command, [](const QAction* action) { return action->text().remove(u'&'); });
        QVERIFY(found != actions.end() && (*found)->isEnabled());
        (*found)->trigger();
    }

private slots:
    void init() { startAfresh(); }

    void levelsAreEditedMovedAndRemovedInOneHistory() {
        const QString path = scratchFile(u"mine.linkpack"_s);
        const Pack pack = packOf({"AA", "AB/BA", "CC", "AAA/A.."});
        DesignWindow design;
        QVERIFY(design.mode.openPack(pack, path));
        QCOMPARE(statuses(design), u"Winnable|Cannot be won|Same as level 1|Winnable · Easy");
        QCOMPARE(design.mode.warnings(),
                 (QStringList{u"Level 2: Cannot be won"_s, u"Level 3: Same as level 1"_s}));

        QWidget* strip = listIn(design).viewport();
        QTest::mouseClick(strip, Qt::LeftButton, {}, placeOfLevel(design, 1));
        QCOMPARE(design.rows(), "AB/BA");
        design.mode.setFocus();
        design.press(Qt::Key_V);
        dragCells(design.canvas, {1, 1}, {2, 1});
        QTest::keyClicks(&design.child<QWidget>("tip"), u"Look"_s);
        QTest::keyClicks(&design.child<QWidget>("message"), u"Bravo"_s);
        QTest::mousePress(strip, Qt::LeftButton, {}, placeOfLevel(design, 1));
        QTest::mouseMove(strip, placeOfLevel(design, 3));
        QTest::mouseRelease(strip, Qt::LeftButton, {}, placeOfLevel(design, 3));
        QTest::mouseClick(strip, Qt::LeftButton, {}, placeOfLevel(design, 1));
        listIn(design).setFocus();
        design.press(Qt::Key_Delete);
        choose(design, u"Lock Levels Until Earlier Ones Are Won"_s);
        design.press(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY_VERIFY(!design.mode.document().isModified());
        Pack edited = packOf({"AA", "AAA/A..", "BA/BA"});
        edited.levels[2].tip = "Look";
        edited.levels[2].message = "Bravo";
        edited.isLocked = false;
        QCOMPARE(readPack(readFile(path)), edited);

        for (int step = 0; step < 6; ++step) {
            design.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(design.mode.document().design().finished(), pack);
        QCOMPARE(design.rows(), "AB/BA");
    }

    void movingALevelChecksAndDrawsNothingAgain() {
        DesignWindow design;
        QVERIFY(design.mode.openPack(packOf({"AA", "AABB", "AAA/A.."}), {}));
        const auto pictureOf = [&](int row) {
            return listIn(design).model()->index(row, 0).data(Qt::DecorationRole).value<QIcon>().cacheKey();
        };
        design.settle();
        const qint64 picture = pictureOf(0);
        design.press(Qt::Key_PageDown, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!design.mode.packEditing().levels().isChecking());
        QCOMPARE(pictureOf(1), picture);
    }

    void risingLevelsAreAddedAndSorted() {
        DesignWindow design;
        design.load((QByteArray(12, '?') + '/').repeated(8));
        design.press(Qt::Key_D);
        design.settle();
        design.whenAsked<QInputDialog>([](QInputDialog& dialog) {
            dialog.setIntValue(2);
            dialog.accept();
        });
        choose(design, u"Add Rising Levels…"_s);
        EVENTUALLY_VERIFY(design.mode.document().isPack());
        QVERIFY(statuses(design).endsWith(u"Easy|Winnable · Expert"));
        design.press(Qt::Key_PageDown, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(statuses(design).endsWith(u"Easy"));
        choose(design, u"Sort by Difficulty"_s);
        QVERIFY(statuses(design).startsWith(u"Winnable · Easy") && statuses(design).endsWith(u"Expert"));
    }

    void anUnsavedPackComesBackAndAnEmptyLevelIsNotSaved() {
        {
            DesignWindow killed;
            killed.load("AABB");
            choose(killed, u"Add a Blank Level"_s);
            killed.press(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(killed.text("status").startsWith(u"Level 2 has no tiles"));
            dragCells(killed.canvas, {1, 1}, {2, 1});
            QTest::keyClicks(&killed.child<QWidget>("packTitle"), u"Mine"_s);
        }
        DesignWindow design;
        QVERIFY(design.mode.document().isModified());
        QCOMPARE(design.mode.document().design().finished(), packOf({"AABB", "??.."}));
    }

    void aPackDraftOfTheLastReleaseOpensWhole() {
        const QByteArray stored = readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-1.linkpack"));
        QVERIFY(!writeFileAndFolder(Store::current().path(u"autosave/1.linkpack"_s), stored));
        DesignWindow design;
        choose(design, u"Make a Pack"_s);
        QCOMPARE(design.mode.document().design().finished().levels.at(0), readPack(stored).levels.at(0));
        QCOMPARE(design.mode.document().design().levels.at(1).board->pictures.size(), 1);
        QVERIFY(design.mode.document().isModified());
    }

    void aBoardIsMadeUniqueAndThenHidesWhatCannotVary() {
        DesignWindow design;
        design.load("AAAA");
        design.click("unique");
        design.settle();
        QCOMPARE(design.text("status"), u"It has exactly one solution now, and 1 more face.");
        for (const char* hidden : {"unique", "harder", "difficulty", "survey"}) {
            QVERIFY2(!design.child<QWidget>(hidden).isVisible(), hidden);
        }
    }

    void aBoardWithOneSolutionIsNotOfferedToBeMadeUnique() {
        DesignWindow design;
        for (const auto& [cells, isOffered] : {std::pair("A A # A A", false), {"A A . A A", true}}) {
            QVERIFY(design.open(QByteArray("linkleap board 1\nsegments: 1\n\n") + cells));
            design.settle();
            QCOMPARE(design.child<QWidget>("unique").isEnabled(), isOffered);
        }
    }

    void aWordBoardShowsItsListAndEditsAWordInPlace() {
        DesignWindow design;
        QVERIFY(design.open(
            "linkleap board 3\nshow: text\npair: oak roble\npair: elm olmo\n\noak roble\nelm olmo"));
        QVERIFY(design.child<QWidget>("boardPairs").isVisible());
        QVERIFY(!design.child<QWidget>("symmetry").isVisible() &&
                !design.child<QWidget>("width").isVisible());
        QCoreApplication::processEvents();
        QTest::mouseDClick(design.window.windowHandle(), Qt::LeftButton, {},
                           design.canvas.mapTo(&design.window, pixelOf(design.canvas, {2, 1})));
        QTest::keyClicks(design.window.focusWidget(), u"big tree"_s);
        design.press(Qt::Key_Return);
        QCOMPARE(design.rows(), "oak\"bigtree\"/elmolmo");
        QVERIFY(design.board().mayPair({1, 1}, {2, 1}));
        dragCells(design.canvas, {1, 1}, {1, 2});
        QCOMPARE(design.rows(), "elm\"bigtree\"/oakolmo");
        design.press(Qt::Key_B);
        QVERIFY(design.child<QWidget>("symmetry").isVisible() && design.child<QWidget>("width").isVisible());
    }

    void aNameIsSetInACompactShape() {
        const std::optional<Board> shape = shapeOfLetters(linesOfName(U"Sophie", 0.67));
        QVERIFY(shape && shape->width() <= 13 && shape->height() == 11 && shape->tileCount() % 2 == 0);
        QVERIFY((linesOfName(U"Happy birthday Li", 0.67) ==
                 std::vector<std::u32string>{U"Happy", U"birthday", U"Li"}));
        QVERIFY(!shapeOfLetters({U"Zoë"}));
    }
};

LINKLEAP_SUITE(PackEditingTest)
#include "pack_editing_test.moc"
