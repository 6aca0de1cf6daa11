#include "formats/files.h"
#include "formats/scene_file.h"
#include "knight_window.h"
#include "support/suite.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTimer>

using namespace linkleap;
using namespace Qt::StringLiterals;

class SceneFilesTest : public KnightWindowTest {
    Q_OBJECT

    enum FileAction : std::uint8_t { Save = 1, SaveAs = 2, ExportPng = 4, ExportSvg = 5 };

    void trigger(FileAction action) const { mode_->fileActions().at(action)->trigger(); }

    /// Types `path` in the action's dialog, and declines to replace a file. True if that was asked.
    bool triggerAndChoose(FileAction action, const QString& path) const {
        bool wasAsked = false;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            QWidget* modal = QApplication::activeModalWidget();
            if (auto* question = qobject_cast<QMessageBox*>(modal)) {
                wasAsked = true;
                QTest::mouseClick(question->button(QMessageBox::Cancel), Qt::LeftButton);
            } else if (auto* dialog = qobject_cast<QFileDialog*>(modal); dialog != nullptr && wasAsked) {
                dialog->close();
            } else if (dialog != nullptr) {
                dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(path);
                QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
            }
        });
        user.start(1);
        trigger(action);
        return wasAsked;
    }

private slots:
    void init() { QVERIFY(openAfresh()); }

    void cleanup() { mode_.reset(); }

    void savesOnlyToTheScenesOwnFile() {
        const QString path = scratchFile(u"a.linkscene"_s);
        mode_->openScene(Scene::opening(), path);
        type(u"piece"_s, u"rook"_s);
        QVERIFY(mode_->isWindowModified());
        trigger(Save);
        EVENTUALLY_VERIFY(!mode_->isWindowModified());
        QVERIFY(readScene(readFile(path)) == scene());
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(mode_->windowTitle(), u"Knight"_s);
    }

    void anEditDuringASaveStaysUnsaved() {
        const QString path = scratchFile(u"a.linkscene"_s);
        mode_->openScene(Scene::opening(), path);
        type(u"target"_s, u"3,3"_s);
        trigger(Save);
        type(u"target"_s, u"4,4"_s);
        QVERIFY(mode_->prepareToClose());
        QCOMPARE(readScene(readFile(path)).target, Point(3, 3));
        QVERIFY(mode_->isWindowModified());
        type(u"target"_s, u"3,3"_s);
        QVERIFY(!mode_->isWindowModified());
    }

    void aSceneOpenedDuringASaveKeepsItsOwnFile() {
        mode_->openScene(Scene::opening(), scratchFile(u"a.linkscene"_s));
        trigger(Save);
        mode_->openScene(Scene::opening().withBoard(Point{8, 8}), scratchFile(u"b.linkscene"_s));
        QVERIFY(mode_->prepareToClose());
        QCOMPARE(mode_->windowTitle(), u"b.linkscene[*]"_s);
        QVERIFY(!mode_->isWindowModified());
    }

    void aSaveThatFailsKeepsTheWindowOpen() {
        QVERIFY(!writeFile(scratchFile(u"file"_s), "not a folder"));
        mode_->openScene(Scene::opening(), scratchFile(u"file/a.linkscene"_s));
        type(u"target"_s, u"3,3"_s);
        trigger(Save);
        QVERIFY(!mode_->prepareToClose());
        QVERIFY(mode_->isWindowModified());
        QVERIFY(part<QMessageBox>().text().contains(u"could not be saved"));
    }

    void addsTheSuffixAndAsksBeforeReplacing() {
        const QString name = scratchFile(u"castle"_s);
        for (const bool exists : {false, true}) {
            for (const FileAction action : {SaveAs, ExportPng, ExportSvg}) {
                QCOMPARE(triggerAndChoose(action, name), exists);
            }
            QVERIFY(mode_->prepareToClose());
            QVERIFY(readScene(readFile(name + u".linkscene"_s)) == Scene::opening());
            QCOMPARE(QImage(name + u".png"_s).size(), canvas().size());
            QCOMPARE(QSvgRenderer(name + u".svg"_s).viewBox(), canvas().rect());
            mode_->openScene(Scene::opening().withBoard(Point{8, 8}), {});
        }
    }
};

LINKLEAP_SUITE(SceneFilesTest)
#include "scene_files_test.moc"
