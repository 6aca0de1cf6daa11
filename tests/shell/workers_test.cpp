#include "linkup/solve/winnability.h"
#include "shell/background.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QThread>

#include <latch>

using namespace linkleap;
using namespace Qt::StringLiterals;

class WorkersTest : public GuiTest {
    Q_OBJECT

private slots:
    void replacingOrDroppingAQuestionCancelsOnlyThatOne() {
        std::latch released(1);
        Background solver;
        QStringList answers;
        const auto ask = [&](const QString& name) {
            return solver.ask(
                [&released, name](const std::stop_token&) {
                    released.wait();
                    return name;
                },
                [&](const QString& answer) { answers += answer; });
        };
        Question coach = ask(u"stale"_s);
        const Question deal = ask(u"deal"_s);
        coach = ask(u"coach"_s);
        static_cast<void>(ask(u"dropped"_s));
        const bool werePending = coach.isPending() && deal.isPending() && !solver.isIdle();
        released.count_down();
        QVERIFY(werePending);
        QVERIFY(eventually([&] { return solver.isIdle(); }));
        answers.sort();
        QCOMPARE(answers, (QStringList{u"coach"_s, u"deal"_s}));
        QVERIFY(!coach.isPending() && !deal.isPending());
    }

    void aSearchThatThrowsIsReportedAndUndecided() {
        Background solver;
        QStringList causes;
        connect(&solver, &Background::failed, this, [&](const QString& cause) { causes += cause; });
        std::optional<Verdict> verdict;
        const Question question =
            solver.ask([](const std::stop_token&) -> Solution { throw std::length_error("too long"); },
                       [&](const Solution& solution) { verdict = solution.verdict; }, Solution());
        QVERIFY(eventually([&] { return !question.isPending(); }));
        QCOMPARE(causes, QStringList{u"too long"_s});
        QCOMPARE(verdict, Verdict::Undecided);
    }

    void tasksInTurnKeepTheirOrderAndReplyOnThisThread() {
        std::latch released(1);
        QStringList done;
        QStringList replies;
        Workers workers(Workers::Order::InTurn, nullptr);
        const QStringList names{u"slow"_s, u"next"_s, u"last"_s};
        for (const QString& name : names) {
            workers.start([&, name] {
                if (name == u"slow") {
                    released.wait();
                }
                done += name;
                return [&, name] { replies += QThread::currentThread() == thread() ? name : u"astray"_s; };
            });
        }
        released.count_down();
        EVENTUALLY_COMPARE(replies, names);
        QCOMPARE(done, names);
    }
};

LINKLEAP_SUITE(WorkersTest)
#include "workers_test.moc"
