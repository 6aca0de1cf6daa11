#include "play/session.h"

#include "board/play_board.h"
#include "formats/game_file.h"

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {

Session::Session(PlayBoard& board, QWidget* owner) : board_(board), autosave_(u"linkgame"_s, owner) {
    ticker_.setSingleShot(true);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Session::tick);
    connect(&board_, &PlayBoard::tileSelected, this, [this] { setClockRunning(true); });
    connect(&board_, &PlayBoard::changed, this, [this] {
        setClockRunning(!paused_);
        followBoard();
    });
}

const Game& Session::game() const {
    return board_.game();
}

bool Session::resumeSaved() {
    std::optional<SavedGame> saved;
    autosave_.restore([&](const QByteArray& bytes) { saved = readGame(bytes); });
    if (!saved || saved->game.isWon() || saved->tally.isOutOfTime()) {
        return false;
    }
    start(std::move(*saved));
    return true;
}

void Session::start(SavedGame match) {
    setClockRunning(false);
    if (!game().actions().empty() && !isOver()) {
        previous_ = this->match();
    }
    tally_ = match.tally;
    origin_ = std::move(match.origin);
    difficulty_ = match.difficulty;
    outlook_ = {};
    outlook_.follow(match.game);
    for (auto& [step, moves] : match.proofs) {
        outlook_.learn(step, Verdict::Winnable, std::move(moves));
    }
    {
        const QSignalBlocker quiet(board_); // or the clock would start before the player does
        board_.setGame(std::move(match.game));
    }
    // A race starts covered, so that nobody studies the board for free.
    paused_ = tally_.pace == Pace::TimeAttack && !isOver();
    board_.setCovered(paused_);
    emit started();
    followBoard();
}

void Session::restart() {
    SavedGame again = match();
    again.game = Game(again.game.start());
    again.tally = again.tally.again();
    std::erase_if(again.proofs, [](const auto& proof) { return proof.first > 0; });
    start(std::move(again));
}

void Session::returnToPrevious() {
    if (auto previous = std::exchange(previous_, std::nullopt)) {
        start(std::move(*previous));
    }
}

SavedGame Session::match() const {
    return {game(), tally(), origin_, difficulty_, outlook_.proofs()};
}

void Session::save() {
    if (hasGame()) {
        autosave_.store([match = match()] { return writeGame(match); });
    }
}

void Session::followBoard() {
    syncClock();
    tally_.notePair(game().tilesLeft());
    outlook_.follow(game());
    if (isOver()) {
        setClockRunning(false);
    }
    save();
    emit moved();
}

Tally Session::tally() const {
    Tally tally = tally_;
    if (isClockRunning()) {
        tally.elapsed += Milliseconds(sinceSync_.elapsed());
    }
    return tally;
}

void Session::editTally(const std::function<void(Tally&)>& edit) {
    edit(tally_);
    save();
    emit updated();
}

void Session::learn(std::size_t step, Verdict verdict, std::vector<Pair> moves) {
    outlook_.learn(step, verdict, std::move(moves));
    emit updated();
}

void Session::setPaused(bool paused) {
    if (paused == paused_ || !hasGame() || isOver()) {
        return;
    }
    paused_ = paused;
    board_.setCovered(paused);
    setClockRunning(!paused);
    save();
    if (isOver()) {
        emit moved(); // the time ran out between two ticks
    } else {
        emit pausedChanged();
    }
}

void Session::syncClock() {
    if (isClockRunning()) {
        tally_.elapsed += Milliseconds(sinceSync_.restart());
    }
}

void Session::setClockRunning(bool running) {
    syncClock();
    if (!running || isOver()) {
        sinceSync_.invalidate();
        ticker_.stop();
    } else if (!isClockRunning()) {
        sinceSync_.start();
        tick();
    }
}

void Session::tick() {
    syncClock();
    if (tally_.isOutOfTime()) {
        paused_ = false;
        followBoard();
        return;
    }
    // The bar drains smoothly, a clock changes once a second, and a relaxed game shows neither.
    if (tally_.pace != Pace::Relaxed) {
        ticker_.start(tally_.pace == Pace::TimeAttack ? 100ms : 1000ms - tally_.elapsed % 1000ms);
    }
    emit updated();
}

} // namespace linkleap
