#include "common/solver_model.h"
#include "support/gui_test.h"

#include <QSemaphore>

#include <latch>

using namespace linkleap;
using namespace Qt::StringLiterals;

class WorkersTest : public GuiTest {
    Q_OBJECT

private slots:
    void aNewQuestionCancelsOnlyItsOwnChannel() {
        using Channel = SolverModel::Channel;
        QSemaphore release;
        SolverModel solver;
        QStringList answers;
        const auto ask = [&](Channel channel, const QString& name) {
            solver.ask(
                channel, this,
                [&release, name](const std::stop_token&) {
                    release.acquire();
                    return name;
                },
                [&](const QString& answer) { answers += answer; });
        };
        ask(Channel::Coach, u"stale"_s);
        ask(Channel::Deal, u"deal"_s);
        ask(Channel::Coach, u"coach"_s);
        release.release(3);
        QTRY_VERIFY(solver.isIdle());
        answers.sort();
        QCOMPARE(answers, (QStringList{u"coach"_s, u"deal"_s}));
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
        QTRY_COMPARE(replies, (QStringList{u"running"_s, u"next"_s, u"last"_s}));
    }
};

QTEST_MAIN(WorkersTest)
#include "workers_test.moc"
