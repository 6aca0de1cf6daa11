#include "board/live_session.h"

#include "shell/window_clock.h"
#include "store/record_book.h"

using namespace std::chrono_literals;

namespace linkleap {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace

LiveSession::LiveSession(QObject* parent)
    : QObject(parent), Session(windowClock(), [this](const auto& happened) { relay(happened); }) {
    ticker_.setSingleShot(true);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, [this] { tick(); });
    connect(this, &LiveSession::leaving, this, &LiveSession::worthSaving);
    connect(this, &LiveSession::moved, this, &LiveSession::worthSaving);
    connect(this, &LiveSession::pauseChanged, this, &LiveSession::worthSaving);
}

void LiveSession::recordIn(RecordBook& book) {
    setRecall([&book](Fingerprint deal) { return book.read().noteOn(deal, windowClock().today()); });
    connect(this, &LiveSession::started, this, [&book] { book.forgetPlacing(); });
    connect(this, &LiveSession::noted, this, [this, &book](const RecordEntry& entry) {
        const bool isRun = std::holds_alternative<Record>(entry) && way().rules().ranking != Ranking::ByRun;
        book.enter(entry, isRun ? std::optional(saved()) : std::nullopt);
    });
}

void LiveSession::relay(const news::Any& happened) {
    using namespace news;
    std::visit(
        Overloaded{
            [this](Leaving) { emit leaving(); },
            [this](const Scored& score) { emit scored(score.pair, score.reward); },
            [this](TimeLow) { emit timeLow(); }, [this](Lost) { emit lost(); },
            [this](const WayMove& move) { emit wayMoved(move.link); },
            [this](const Noted& note) { emit noted(note.entry); }, [this](Started) { emit started(); },
            [this](TileSelected) { emit tileSelected(); },
            [this](TileHeld held) { emit tileHeld(held.cell, held.hold); },
            [this](const PairRefused& refusal) { emit pairRefused(refusal.pair, refusal.ruling); },
            [this](PairRemoved) { emit pairRemoved(); }, [this](const Moved& move) { emit moved(move.link); },
            [this](const Won& win) { emit won(win.result); }, [this](PauseChanged) { emit pauseChanged(); },
            [this](TallyChanged) { emit worthSaving(); }, [](Updated) {}},
        happened);
    scheduleTick();
    emit updated();
}

// A timed game needs quick ticks, a clock changes once a second, and a relaxed game shows none of them.
void LiveSession::scheduleTick() {
    const Tally now = tally();
    if (!isClockRunning() || now.pace == Pace::Relaxed) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        ticker_.start(isTimed() ? 100ms : 1000ms - now.elapsed % 1000ms);
    }
}

} // namespace linkleap
