#pragma once

#include "common/worker_pool.h"
#include "linkup/link.h"

#include <QObject>

#include <functional>
#include <map>
#include <stop_token>

namespace linkleap {

/// The one object through which every mode asks its questions. A clicked pair is judged at once. Slow
/// work runs off the GUI thread, one question to a channel: a new one cancels only that channel's last.
class SolverModel : public QObject {
    Q_OBJECT

public:
    enum class Channel : std::uint8_t {
        // Play
        Deal,
        NextDeal,
        Preview,
        PairCount,
        Coach,
        Advice,
        // Design
        Analysis,
        DesignDeal,
        Probe,
        TestPlay,
        JudgeLink,
        JudgeCounts,
        // Knight
        Route,
        HeatMap,
        NearestSquare,
        SearchReplay,
        Puzzle,
    };

    explicit SolverModel(QObject* parent = nullptr);
    /// Cancels everything and waits for the workers to notice.
    ~SolverModel() override;

    static PairRuling judge(const Board& board, Pair pair) { return judgePair(board, pair); }

    /// Runs `work(std::stop_token)` on a worker, so it must own copies of all that it reads. Its result goes
    /// to `deliver` on this thread, unless the question was cancelled or `receiver` is gone by then.
    template <class Work, class Deliver>
    void ask(Channel channel, QObject* receiver, Work work, Deliver deliver) {
        start(channel, receiver,
              [work = std::move(work), deliver = std::move(deliver)](const std::stop_token& stop) mutable {
                  return Delivery([answer = work(stop), deliver = std::move(deliver)]() mutable {
                      deliver(std::move(answer));
                  });
              });
    }

    void cancel(Channel channel);
    bool isBusy(Channel channel) const { return pending_.contains(channel); }
    bool isIdle() const { return pending_.empty(); }

private:
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::stop_token&)>;

    void start(Channel channel, QObject* receiver, Job job);

    std::map<Channel, std::stop_source> pending_;
    /// More threads than channels, so that a quick question never queues behind a slow one.
    WorkerPool workers_{32, QThread::LowPriority};
};

} // namespace linkleap
