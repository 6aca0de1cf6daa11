#include "design_window.h"
#include "support/suite.h"

#include <QClipboard>
#include <QMimeData>

using namespace linkleap;
using namespace Qt::StringLiterals;

class DesignClipboardTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void eachPasteKeyLaysCellsOnTheDesignUndoably() {
        for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_V, Qt::SHIFT | Qt::Key_Insert}) {
            DesignWindow design;
            design.load("name: Mine/AA../....");
            const Board before = design.board();
            QGuiApplication::clipboard()->setText(u"B\tB\n"_s);
            QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {1, 1}));
            QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {3, 2}));
            design.press(keys.key(), keys.keyboardModifiers());
            QCOMPARE(design.rows(), "AA../..BB");
            QCOMPARE(design.board().name, before.name);
            design.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(design.board(), before);
        }
    }

    void labelsComeBackFromTheTextAlone() {
        DesignWindow design;
        const Board board = readBoard("linkleap board 1\n\n=1+1 007 \"#\" #\n0 2.0 - .\n").board;
        design.mode.document().replace(board);
        design.press(Qt::Key_A, Qt::ControlModifier);
        design.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(design.rows(), "..../....");
        QClipboard& clipboard = *QGuiApplication::clipboard();
        QVERIFY(clipboard.mimeData()->html().contains(u">=1+1</td>"));
        clipboard.setText(clipboard.text());
        design.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(design.board(), board);
    }

    void cellsCutFromADesignLeaveItsSizeAlone() {
        DesignWindow design;
        design.load("A../...");
        design.press(Qt::Key_S);
        dragCells(design.canvas, {1, 1}, {2, 1});
        design.press(Qt::Key_X, Qt::ControlModifier);
        QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {2, 2}));
        design.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(design.rows(), ".../.A.");
    }

    void anEmptyListOfFilesIsRefused() {
        DesignWindow design;
        design.load("AA");
        auto* nothing = new QMimeData;
        nothing->setData(u"text/uri-list"_s, {});
        QGuiApplication::clipboard()->setMimeData(nothing);
        design.press(Qt::Key_V, Qt::ControlModifier);
        EVENTUALLY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr);
        QApplication::activeModalWidget()->close();
        QCOMPARE(design.rows(), "AA");
    }
};

LINKLEAP_SUITE(DesignClipboardTest)
#include "design_clipboard_test.moc"
