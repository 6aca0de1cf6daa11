#include "knight/figure/figure_composer.h"
#include "knight/judge/case_table.h"
#include "knight/judge/program_dialog.h"
#include "knight/route/search_strip.h"
#include "knight_window.h"
#include "support/student.h"
#include "support/suite.h"

#include <QClipboard>
#include <QLabel>
#include <QTableView>

using namespace linkleap;
using namespace Qt::StringLiterals;

class JudgeCasesTest : public KnightWindowTest {
    Q_OBJECT

    QTableView& table() const { return part<QTableView>(u"cases"_s); }
    QString cell(int row, int column) const { return table().model()->index(row, column).data().toString(); }
    QString check(const QString& output) const {
        QGuiApplication::clipboard()->setText(output);
        click(u"pasteOutput"_s);
        return settle() ? part<QLabel>(u"outputVerdict"_s).text() : QString();
    }

private slots:
    void init() {
        QVERIFY(openAfresh());
        mode_->openCases(readKnightCases("3  0 0 6 6 2 2 2 3 3  0 0 5 5 2 1 2 2 1  1 1 8 1 1 1 0"),
                         u"a.in"_s);
    }

    void cleanup() { mode_.reset(); }

    void listsEveryCaseWithItsAnswer() {
        QVERIFY(settle());
        QCOMPARE(cell(0, CaseTable::Moves), u"2,2  3,3"_s);
        QCOMPARE(cell(0, CaseTable::Answer), u"2"_s);
        QCOMPARE(cell(1, CaseTable::Answer), u"IMPOSSIBLE"_s);
        QCOMPARE(cell(2, CaseTable::Answer), u"7"_s);
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                          table().visualRect(table().model()->index(2, 1)).center());
        QCOMPARE(scene().target, (Point{8, 1}));
    }

    void goesToTheFirstWrongAnswer() {
        speak(u"en"_s);
        QCOMPARE(
            check(u"2\r\n\r\n-1\r\n6\r\n"_s),
            u"2 wrong answers, first in case 2. Expected “IMPOSSIBLE”, but your program printed “-1”."_s);
        QCOMPARE(scene().target, (Point{5, 5}));
        QCOMPARE(cell(2, CaseTable::Yours), u"6"_s);
        QVERIFY(check(u"2\nIMPOSSIBLE"_s).endsWith(u"case 3. Expected “7”, but your output has ended."));
        QVERIFY(check(u"2\nIMPOSSIBLE\n7\ndone"_s).endsWith(u"goes on with “done”."));
        QCOMPARE(check(u" 2 \nIMPOSSIBLE\n7\n\n"_s), u"Every answer is right."_s);
        QVERIFY(check(u"\n"_s).startsWith(u"There is nothing to paste."));
    }

    void stepsThroughWrongAnswersAndCopiesOne() {
        QVERIFY(paste(u"3\nIMPOSSIBLE\n6\n"_s));
        QCOMPARE(table().currentIndex().row(), 0);
        click(u"nextWrong"_s);
        QVERIFY(part<QLabel>(u"outputVerdict"_s).text().startsWith(u"Case 3. Expected “7”"));
        click(u"copyCase"_s);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"1\n1 1 8 1\n1\n1 0\n"_s);
        press(Qt::Key_F8);
        QCOMPARE(table().currentIndex().row(), 0);
    }

    void anEditedCaseIsNotTheJudgesOwn() {
        QVERIFY(check(u"3\nIMPOSSIBLE\n7"_s).contains(u"Expected “2”"));
        type(u"target"_s, u"9,9"_s);
        QVERIFY(!part<QLabel>(u"outputVerdict"_s).text().contains(u"Expected") &&
                !table().selectionModel()->hasSelection());
        QCOMPARE(part<QLabel>(u"casePlace"_s).text(), u"Case 1 of 3, edited"_s);
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                          table().visualRect(table().currentIndex()).center());
        QCOMPARE(scene().target, (Point{6, 6}));
        QVERIFY(part<QLabel>(u"outputVerdict"_s).text().contains(u"Expected “2”"));
    }

    void testsAProgramAndShowsWhyItFails() {
        ProgramDialog dialog(*solver_, nullptr);
        connect(&dialog, &ProgramDialog::failed, mode_.get(), &KnightMode::openFailure);
        QVERIFY(showAndActivate(dialog));
        const auto test = [&](const QString& command) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->setText(command);
            QTest::keyClick(field, Qt::Key_Return);
            return settle() ? dialog.findChild<QLabel*>(u"status"_s)->text() : QString();
        };
        QVERIFY(test({}).endsWith(u"choose your program first"));
        QVERIFY(test(u"mine.cpp"_s).contains(u"is source code"));
        QVERIFY(test(u"no-such-program"_s).contains(u"cannot be started"));
        test(u"\"%1\" narrow"_s.arg(studentProgram()));
        QVERIFY(!dialog.isVisible() && table().model()->rowCount() == 1);
        QVERIFY(part<QLabel>(u"outputVerdict"_s).text().endsWith(u"narrow corridor."));
        QVERIFY(part<SearchStrip>().isVisible() && part<QAbstractButton>(u"pruning2"_s).isChecked());
    }

    void theSearchShowsWhereTheTrueRouteLeavesTheCorridor() {
        mode_->openCases(readKnightCases("1  0 0 1 1  3  -3 -1  1 3  0 -1"), {});
        QVERIFY(check(u"IMPOSSIBLE"_s).endsWith(u"narrow corridor."));
        const SceneFigure figure = FigureComposer::compose(canvas(), canvas().activity().contents(), {}, {});
        const QByteArray drawing = figure.toFile(SceneFigure::Format::Svg, 0);
        QVERIFY(drawing.contains("Cut by the pruning") && drawing.contains("The true route leaves"));
    }

    void watchShowsACorridorWhenPlainSearchIsTooLarge() {
        mode_->openCases(readKnightCases("1  0 0 900 900  4  1 0 0 1 -1 0 0 -1"), u"far.in"_s);
        press(Qt::Key_W);
        QVERIFY(settle());
        QVERIFY(part<QAbstractButton>(u"pruning1"_s).isChecked());
        QCOMPARE(part<SearchStrip>().caption().headline, u"Layer 1,800 of 1,800"_s);
        const std::optional<Shading> layers = canvas().activity().shading({{0, 0}, {1023, 1023}}, 3);
        QCOMPARE(layers->samples.distances.at({50, 50}), 800);
        QCOMPARE(layers->samples.distances.at({50, 10}), DistanceField::unreachable);
    }
};

LINKLEAP_SUITE(JudgeCasesTest)
#include "judge_cases_test.moc"
