#include "shell/solver_model.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <latch>

using namespace linkleap;
using namespace Qt::StringLiterals;

class WorkersTest : public GuiTest {
    Q_OBJECT

private slots:
    void replacingOrDroppingAQuestionCancelsOnlyThatOne() {
        std::latch released(1);
        SolverModel solver;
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
        SolverModel solver;
        QStringList causes;
        connect(&solver, &SolverModel::failed, this, [&](const QString& cause) { causes += cause; });
        std::optional<Verdict> verdict;
        const Question question =
            solver.ask([](const std::stop_token&) -> Solution { throw std::length_error("too long"); },
                       [&](const Solution& solution) { verdict = solution.verdict; }, Solution());
        QVERIFY(eventually([&] { return !question.isPending(); }));
        QCOMPARE(causes, QStringList{u"too long"_s});
        QCOMPARE(verdict, Verdict::Undecided);
    }

    void aPoolDropsOnlyWhatHasNotBegunAndRepliesOnThisThread() {
        std::latch begun(1);
        std::latch released(1);
        QStringList replies;
        WorkerPool pool(1);
        const auto answer = [&](const QString& name) {
            pool.reply([&, name] { replies += QThread::currentThread() == thread() ? name : u"astray"_s; });
        };
        pool.start([&] {
            begun.count_down();
            released.wait();
            answer(u"running"_s);
        });
        begun.wait();
        pool.start([&] { answer(u"dropped"_s); });
        pool.dropWaiting();
        pool.start([&] { answer(u"next"_s); });
        pool.start([&] { answer(u"last"_s); });
        released.count_down();
        pool.waitForDone();
        QVERIFY(replies.isEmpty());
        EVENTUALLY_COMPARE(replies, (QStringList{u"running"_s, u"next"_s, u"last"_s}));
    }
};

LINKLEAP_SUITE(WorkersTest)
#include "workers_test.moc"
