#include "formats/text/files.h"
#include "shell/file_saver.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

#include <latch>

using namespace linkleap;
using namespace Qt::StringLiterals;

class FileSaverTest : public GuiTest {
    Q_OBJECT

    /// Types the name once, and gives the answer if asked whether to replace a file. Returns the path chosen.
    QString chooseByTyping(const QString& name, QMessageBox::StandardButton answer) {
        QWidget owner;
        QTimer typist;
        QTimer answerer;
        connect(&typist, &QTimer::timeout, this, [&, hasTyped = false]() mutable {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                // GNOME's dialog would not know of a suffix given here when it checks for an existing file.
                QCOMPARE(dialog->defaultSuffix(), QString());
                auto* field = dialog->findChild<QLineEdit*>();
                field->setText(name);
                QTest::keyClick(field, std::exchange(hasTyped, true) ? Qt::Key_Escape : Qt::Key_Return);
            }
        });
        connect(&answerer, &QTimer::timeout, this, [&] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                questions_ += box->text();
                QTest::mouseClick(box->button(answer), Qt::LeftButton);
            }
        });
        typist.start(1);
        answerer.start(1);
        return FileSaver(&owner, {}).askWhere({{}, u"Boards (*.linkup)"_s, u"linkup"_s, scratchFile(u"."_s)});
    }

    QStringList questions_;

private slots:
    void init() { startAfresh(); }

    void asksBeforeAnAddedSuffixReplacesAFile() {
        const QString castle = scratchFile(u"castle.linkup"_s);
        QCOMPARE(chooseByTyping(u"castle"_s, QMessageBox::Cancel), castle);
        QVERIFY(questions_.isEmpty());

        QVERIFY(!writeFile(castle, "mine"));
        QCOMPARE(chooseByTyping(u"castle"_s, QMessageBox::Cancel), QString());
        QCOMPARE(questions_, QStringList{u"castle.linkup already exists. Replace it?"_s});
        QCOMPARE(chooseByTyping(u"castle"_s, QMessageBox::Yes), castle);
    }

    void aNameGetsTheSuffixUnlessItEndsInIt() {
        for (const QString& name : {u"Unit 3.2"_s, u"notes.txt"_s, u"Mr. Li"_s}) {
            QCOMPARE(chooseByTyping(name, QMessageBox::Cancel), scratchFile(name + u".linkup"_s));
        }
        QCOMPARE(chooseByTyping(u"Unit.LINKUP"_s, QMessageBox::Cancel), scratchFile(u"Unit.LINKUP"_s));
    }

    void anyTitleGivesAFileName() {
        QCOMPARE(FileSaver::fileNameFor(u"../Week 1/2: a\\b?"_s), u"Week 1 2 a b"_s);
        QVERIFY(FileSaver::fileNameFor(u"a"_s + u"🐼"_s.repeated(100)).isValidUtf16());
    }

    void savesWithoutWaitingAndReportsAFailure() {
        QWidget owner;
        FileSaver saver(&owner, u"Not saved."_s);
        std::latch released(1);
        int saved = 0;
        saver.save(
            scratchFile(u"slow"_s),
            [&] {
                released.wait();
                return QByteArray("text");
            },
            [&] { ++saved; });
        released.count_down();
        QVERIFY(saver.finish());
        QCOMPARE(readFile(scratchFile(u"slow"_s)), "text");

        saver.save(
            scratchFile(u"no folder/file"_s), [] { return QByteArray(); }, [&] { ++saved; });
        QVERIFY(!saver.finish());
        QVERIFY(owner.findChild<QMessageBox*>()->text().startsWith(u"Not saved."));
        QCOMPARE(saved, 1);
    }
};

LINKLEAP_SUITE(FileSaverTest)
#include "file_saver_test.moc"
