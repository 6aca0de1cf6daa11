#include "board/import/import_dialog.h"
#include "board/view/board_view.h"
#include "designer/design_mode.h"
#include "formats/text/files.h"
#include "support/board_text.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace linkleap;
using namespace Qt::StringLiterals;

class ImportDialogTest : public GuiTest {
    Q_OBJECT

    std::optional<PlayDriver> player_;

    ImportDialog* dialog() { return qobject_cast<ImportDialog*>(QApplication::activeModalWidget()); }

    template <class Widget>
    Widget* part(const char* name) {
        return dialog()->findChild<Widget*>(QLatin1StringView(name));
    }

    [[nodiscard]] bool open(const QByteArray& content) {
        const QString path = scratchFile(u"sheet.csv"_s);
        return !writeFile(path, content) && player_->open(path);
    }

    /// Once the last choice has been read.
    QByteArray preview() {
        const auto* view = dialog()->findChild<BoardView*>();
        return player_->settle() && view->isVisible() ? gridOf(view->board()) : QByteArray();
    }

    /// Walks to the entry with the arrow keys.
    void choose(const char* name, const QString& entry) {
        auto* box = part<QComboBox>(name);
        const int wanted = box->findText(entry, Qt::MatchContains);
        QVERIFY(wanted >= 0);
        while (box->currentIndex() != wanted) {
            QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    void type(const char* name, const QString& text) {
        auto* box = part<QComboBox>(name);
        box->setFocus();
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(box, Qt::Key_Backspace);
        QTest::keyClicks(box, text);
    }

    void toggle(const char* name) { QTest::keyClick(part<QCheckBox>(name), Qt::Key_Space); }

private slots:
    void init() {
        startAfresh();
        QVERIFY(player_.emplace().launch());
    }
    void cleanup() { player_.reset(); }

    void aCleanFileOpensWithNoQuestion() {
        QVERIFY(open("cat,dog\ncat,dog\n"));
        QVERIFY(dialog() == nullptr);
        QCOMPARE(gridOf(player_->game().start()), "cat dog/cat dog");
    }

    void showsTheGuessAndTakesAnotherChoice() {
        QVERIFY(open("0,9,0\n4,4,0\n") && dialog() != nullptr);
        QCOMPARE(preview(), ". 9 ./4 4 .");
        QCOMPARE(part<QLabel>("guesses")->text(), u"• Read as empty: \"0\"."_s);
        QCOMPARE(part<QComboBox>("empty")->currentText(), u"0"_s);
        toggle("literal");
        QCOMPARE(preview(), "0 9 0/4 4 0");
        type("empty", u"9"_s);
        QCOMPARE(preview(), "0 . 0/4 4 0");
        type("walls", u"\"0"_s);
        QVERIFY(preview().isEmpty() && !PlayDriver::press(*dialog(), u"Import"_s));

        // Enter comes before the reading that the last key began, and must not take the one before.
        type("walls", u"7"_s);
        QCOMPARE(preview(), "0 . 0/4 4 0");
        type("walls", u"0"_s);
        QTest::keyClick(part<QComboBox>("walls"), Qt::Key_Return);
        QVERIFY(player_->settle() && dialog() == nullptr);
        QCOMPARE(gridOf(player_->game().start()), "# . #/4 4 #");
    }

    void theHeaderCanBeKeptAndCancelChangesNothing() {
        const Board before = player_->game().board();
        QVERIFY(open("Garden,,\n,A,B\n1,x,x\n") && dialog() != nullptr);
        QCOMPARE(preview(), "x x");
        toggle("headings");
        QCOMPARE(preview(), ". A B/1 x x");
        toggle("title");
        QCOMPARE(preview(), "Garden . ./. A B/1 x x");
        QTest::keyClick(dialog(), Qt::Key_Escape);
        QVERIFY(player_->settle() && dialog() == nullptr);
        QCOMPARE(player_->game().board(), before);
    }

    void aFileThatIsNotUtf8IsShownAsEachEncodingReadsIt() {
        if (!isKnownEncoding(u"GB18030"_s)) {
            QSKIP("This Qt was built without ICU.");
        }
        QVERIFY(open("\xB9\xB7,\xB9\xB7\n"));
        QWidget* asking = QApplication::activeModalWidget();
        auto* encodings = asking->findChild<QListWidget*>();
        const auto textIn = [&](const QString& name) {
            const QListWidgetItem* item = encodings->findItems(name, Qt::MatchContains).constFirst();
            encodings->scrollToItem(item);
            QTest::mouseClick(encodings->viewport(), Qt::LeftButton, {},
                              encodings->visualItemRect(item).center());
            return asking->findChild<QPlainTextEdit*>()->toPlainText();
        };
        QCOMPARE(textIn(u"1252"_s), u"¹·,¹·\n");
        QCOMPARE(textIn(u"GB18030"_s), u"狗,狗\n");
        QTest::keyClick(encodings, Qt::Key_Return);
        QVERIFY(player_->settle());
        QCOMPARE(gridOf(player_->game().start()), "狗 狗");
    }

    void pastedTextThatFailsMayBeReadAsOneColumn() {
        QGuiApplication::clipboard()->setText(u"apple\napple\nfig\nfig\n"_s);
        player_->key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player_->settle() && dialog() != nullptr);
        QVERIFY(preview().isEmpty() && part<QLabel>("fault")->text().contains(u"Line 3: rows of unequal"));
        QCOMPARE(dialog()->focusWidget(), part<QComboBox>("separator"));
        choose("separator", u"One column"_s);
        QCOMPARE(preview(), "apple/apple/fig/fig");
        QVERIFY(PlayDriver::press(*dialog(), u"Import"_s));
        QCOMPARE(gridOf(player_->window.designMode().document().board()), "apple/apple/fig/fig");
    }
};

LINKLEAP_SUITE(ImportDialogTest)
#include "import_dialog_test.moc"
