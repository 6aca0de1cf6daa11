#include "designer/judge/judge_page.h"
#include "shell/settings.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QSlider>

using namespace linkleap;
using namespace Qt::StringLiterals;

class JudgePageTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void stepsThroughWrongAnswersAndShowsWhy() {
        settings::animation.set(AnimationSpeed::None);
        Background solver;
        JudgePage page(solver);
        const auto settle = [&] { return eventually([&] { return solver.isIdle(); }); };
        const auto textOf = [&](const QString& name) { return page.findChild<QLabel*>(name)->text(); };
        const auto click = [&](const QString& name) {
            QTest::mouseClick(page.findChild<QPushButton*>(name), Qt::LeftButton);
        };
        page.present(
            readJudgeInput("2 1\nXX\n1 1 2 1\n0 0 0 0\n3 2\n  X\nX X\n3 1 3 2\n1 2 3 1\n0 0 0 0\n0 0\n"), {});
        QVERIFY(showAndActivate(page));
        page.showOutput(
            u"Board #1:\nPair 1: 0 segments.\nBoard #2:\nPair 1: 1 segments.\nPair 2: 3 segments.\n"_s);
        QVERIFY(settle() && textOf(u"outputVerdict"_s).startsWith(u"The first mistake is on board 1."));
        QVERIFY(!page.findChild<QCheckBox*>()->isChecked());

        click(u"nextWrong"_s);
        QVERIFY(settle() && textOf(u"outputVerdict"_s).endsWith(u"So does a search by steps."));
        QVERIFY(textOf(u"moral"_s)
                    .startsWith(u"The search by steps gives 3 segments, but the answer is 2 segments."));
        const QImage finished = page.view().grab().toImage();
        QTest::keyClick(page.findChild<QSlider*>(), Qt::Key_Home);
        QVERIFY(page.view().grab().toImage() != finished);
        click(u"copyCase"_s);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"3 2\n  X\nX X\n1 2 3 1\n0 0 0 0\n0 0\n"_s);

        click(u"nextWrong"_s);
        QVERIFY(settle() && textOf(u"outputVerdict"_s).startsWith(u"The first mistake is on board 1."));
    }
};

LINKLEAP_SUITE(JudgePageTest)
#include "judge_page_test.moc"
