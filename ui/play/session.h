#pragma once

#include "linkup/session/outlook.h"
#include "linkup/session/saved_game.h"
#include "shell/autosave.h"

#include <QElapsedTimer>
#include <QTimer>

namespace linkleap {

class PlayBoard;

/// The match on the board: its clock, what it has used and earned, and its saving after every change.
class Session : public QObject {
    Q_OBJECT

public:
    Session(PlayBoard& board, QWidget* owner);

    /// Starts the match that was saved last, if there is one and it is not over.
    bool resumeSaved();
    void start(SavedGame match);
    /// A new attempt at the same deal.
    void restart();
    /// The last unfinished match that another replaced can be had back.
    bool hasPrevious() const { return previous_.has_value(); }
    void returnToPrevious();

    SavedGame match() const;
    void save();

    const Game& game() const;
    const Origin& origin() const { return origin_; }
    const std::optional<Difficulty>& difficulty() const { return difficulty_; }
    /// With the clock as it stands now.
    Tally tally() const;
    void editTally(const std::function<void(Tally&)>& edit);
    const Outlook& outlook() const { return outlook_; }
    void learn(std::size_t step, Verdict verdict, std::vector<Pair> moves = {});

    bool hasGame() const { return game().tileCount() > 0; }
    bool isOver() const { return game().isWon() || tally_.isOutOfTime(); }
    bool isClockRunning() const { return sinceSync_.isValid(); }
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);

signals:
    /// Another match is on the board. `moved` follows.
    void started();
    /// The position changed, or the time ran out.
    void moved();
    void pausedChanged();
    /// The clock or the tally changed, or something was learned.
    void updated();

private:
    void followBoard();
    void setClockRunning(bool running);
    void syncClock();
    void tick();

    PlayBoard& board_;
    Tally tally_;
    Origin origin_;
    std::optional<Difficulty> difficulty_;
    Outlook outlook_;
    std::optional<SavedGame> previous_;
    bool paused_ = false;
    QElapsedTimer sinceSync_;
    QTimer ticker_;
    Autosave autosave_;
};

} // namespace linkleap
