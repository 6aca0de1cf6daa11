#include "designer/design_files.h"
#include "designer/design_mode.h"
#include "designer/judge/judge_view.h"
#include "designer/packs/board_picture.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QTabBar>
#include <QUrl>

using namespace linkleap;
using namespace Qt::StringLiterals;
using Page = MainWindow::Page;

namespace {

void drop(MainWindow& window, const QMimeData& content) {
    QDragEnterEvent enter(DragPlace(50, 200), Qt::CopyAction | Qt::MoveAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent release({50, 200}, Qt::CopyAction | Qt::MoveAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
}

} // namespace

class DesignRoutingTest : public GuiTest {
    Q_OBJECT

    QString fileOf(const QByteArray& content) {
        QString path = scratchFile(u"input"_s);
        return writeFile(path, content) ? QString() : path;
    }

private slots:
    void init() { startAfresh(); }

    void eachFileGoesToItsMode() {
        PlayDriver driver;
        QVERIFY(driver.launch());
        MainWindow& window = driver.window;
        QVERIFY(driver.open(fileOf("AB\nAB\n")));
        QCOMPARE(window.page(), Page::Play);
        QVERIFY(driver.open(fileOf("? ? ?\n")));
        QCOMPARE(window.page(), Page::Design);
        QVERIFY(driver.open(fileOf("ABBA\n")));
        QCOMPARE(window.designMode().document().board().width(), 4);

        window.showPage(Page::Play);
        QVERIFY(driver.open(fileOf("3 1\nX X\n1 1 3 1\n0 0 0 0\n0 0\n")));
        QVERIFY(window.findChild<JudgeView*>()->isVisible());
    }

    void designFitsASmallWindow_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << u"en"_s;
        QTest::newRow("zh_CN") << u"zh_CN"_s;
    }

    void designFitsASmallWindow() {
        QFETCH(QString, language);
        speak(language);
        PlayDriver driver;
        QVERIFY(driver.launch());
        driver.key(Qt::Key_2, Qt::ControlModifier);
        DesignMode& mode = driver.window.designMode();
        DesignCanvas& canvas = mode.editor().canvas();
        auto& tabs = *mode.findChild<QTabBar*>(u"panelTabs"_s);
        const auto panelsShown = [&] {
            QStringList names;
            for (const QString& name : {u"symmetry"_s, u"width"_s, u"verdict"_s}) {
                names += mode.findChild<QWidget*>(name)->isVisible() ? name : u"-"_s;
            }
            return names.join(u' ');
        };
        driver.window.resize(640, 480);
        EVENTUALLY_VERIFY(tabs.isVisible() && canvas.width() >= 300 && canvas.width() < 640);
        QCOMPARE(driver.window.size(), QSize(640, 480));
        QCOMPARE(panelsShown(), u"symmetry - -"_s);

        dragCells(canvas, {1, 1}, {4, 1});
        QVERIFY(driver.settle());
        QCOMPARE(tabs.tabText(2), QCoreApplication::translate("linkleap::AnalysisPanel", "Winnable"));
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        QCOMPARE(panelsShown(), u"- width -"_s);
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(2).center());
        QCOMPARE(panelsShown(), u"- - verdict"_s);

        driver.window.resize(1200, 760);
        EVENTUALLY_COMPARE(panelsShown(), u"symmetry width verdict"_s);
        QVERIFY(!tabs.isVisible());
    }

    void aWindowThatReopensHandsItsDesignOver() {
        const QString path = fileOf(writeBoard(plain::boardOf("A B B A")));
        std::optional<MainWindow> window(std::in_place);
        const auto reopen = [&] {
            window->showPage(Page::Design);
            const bool closed = showAndActivate(*window) && window->closeToReopen();
            window.emplace();
            return closed;
        };
        const auto document = [&]() -> DesignDocument& { return window->designMode().document(); };
        window->showPage(Page::Design);
        window->openFile(path);
        EVENTUALLY_VERIFY(window->solver().isIdle());
        QVERIFY(reopen());
        QCOMPARE(document().path(), path);
        QCOMPARE(document().board().tileCount(), 4);
        QVERIFY(!document().isModified());

        document().edit(plain::boardOf("A A"), {});
        QVERIFY(reopen());
        QCOMPARE(document().path(), path);
        QCOMPARE(document().board().tileCount(), 2);
        QVERIFY(document().isModified());
    }

    void openingAFileKeepsARecoveredDesignThatWasNeverShown() {
        MainWindow().designMode().document().edit(plain::boardOf("A # A"), {}); // and it is never closed
        {
            PlayDriver driver;
            driver.window.designMode();
            driver.window.showPage(Page::Play);
            QVERIFY(driver.launch() && driver.open(fileOf("? ? ?\n")));
            QCOMPARE(driver.window.page(), Page::Design);
            QCOMPARE(driver.window.designMode().document().board().undealtCount(), 3);
            QVERIFY(driver.window.close());
        }
        QVERIFY(DesignFiles::hasWorkToRecover());
        QCOMPARE(MainWindow().designMode().document().board(), plain::boardOf("A # A"));
    }

    void anEmptyListOfAddressesOpensNothing() {
        PlayDriver driver;
        QVERIFY(driver.launch());
        for (const Page page : {Page::Play, Page::Design, Page::Knight}) {
            driver.window.showPage(page);
            auto* content = new QMimeData;
            content->setData(u"text/uri-list"_s, {});
            QDragEnterEvent enter(DragPlace(50, 200), Qt::CopyAction, content, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&driver.window, &enter);
            QVERIFY(!enter.isAccepted());
            QGuiApplication::clipboard()->setMimeData(content);
            driver.key(Qt::Key_V, Qt::ControlModifier);
            if (page == Page::Design) {
                QVERIFY(driver.takeProblem().contains(u"nothing to paste"));
            }
            QVERIFY(driver.settle() && QApplication::activeModalWidget() == nullptr);
            QCOMPARE(driver.window.page(), page);
        }
    }

    void aSharedBoardArrivesInAnyWayAndIsPlayed() {
        PlayDriver driver;
        QVERIFY(driver.launch());
        MainWindow& window = driver.window;
        Board board = readBoard("gravity: up\n猫猫\n").board;

        QGuiApplication::clipboard()->setText(writeShareCode(board));
        driver.key(Qt::Key_V, Qt::ControlModifier);
        EVENTUALLY_VERIFY(driver.game().start() == board);

        board.name = "Text";
        QMimeData text;
        text.setText(writeShareCode(board));
        drop(window, text);
        EVENTUALLY_VERIFY(driver.game().start() == board);
        QCOMPARE(window.page(), Page::Play);

        window.showPage(Page::Design);
        const DesignDocument& document = window.designMode().document();

        board.name = "Picture";
        QMimeData file;
        file.setUrls(
            {QUrl::fromLocalFile(fileOf(writeBoardPicture(writeShareCode(board), drawBoardPicture(board))))});
        drop(window, file);
        EVENTUALLY_VERIFY(document.board() == board);

        driver.key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(driver.settle());
        QCOMPARE(window.page(), Page::Play);
        QVERIFY(driver.game().start() == board);
    }
};

LINKLEAP_SUITE(DesignRoutingTest)
#include "design_routing_test.moc"
