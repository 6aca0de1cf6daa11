#pragma once

#include "linkup/deal/dealer.h"
#include "linkup/records/records.h"
#include "linkup/rules/link.h"
#include "linkup/session/clock.h"
#include "linkup/session/outlook.h"

namespace linkleap {

/// What a session tells whoever shows it.
namespace news {

/// The game on the board is about to be replaced. This is the last chance to keep it, with its clock.
struct Leaving {};
/// Another game is on the board. Moved follows.
struct Started {};
struct TileSelected {};
struct PairRefused {
    Pair pair;
    PairRuling ruling;
};
/// By the player's own pick. Moved follows.
struct PairRemoved {};
/// A pair scored, in a time attack or the arcade. It follows Moved.
struct Scored {
    /// Where its tiles stood.
    Pair pair;
    Reward reward;
};
/// The bar has just fallen to `Tally::lowTime`.
struct TimeLow {};
/// The time has run out, or no pair and no shuffle is left. It follows Moved.
struct Lost {};
/// The rival's board changed. It has a link if the change is that one pair went.
struct RivalMoved {
    std::optional<Route> link{};
};
/// For the records. A result comes just before the Won or Lost that it belongs to.
struct Noted {
    RecordEntry entry;
};
/// The position changed, or the game was lost. It has a link if the change is that one pair went.
struct Moved {
    std::optional<Route> link{};
};
/// The game has earned its place in the records. It follows Moved, once in an attempt. A race that the rival
/// finished first earns none.
struct Won {
    Record result;
};
struct PauseChanged {};
/// Help was charged.
struct TallyChanged {};
/// Something changed that need not be saved: the time, the selection, what is known or what is allowed.
struct Updated {};

using Any = std::variant<Leaving, Started, TileSelected, PairRefused, PairRemoved, Scored, TimeLow, Lost,
                         RivalMoved, Noted, Moved, Won, PauseChanged, TallyChanged, Updated>;

} // namespace news

/// A game being played: its picks, clock, help, score and result. It has no window and starts no search.
/// Whoever drives it runs the slow ones and hands it their answers. A command that is not allowed just now
/// does nothing.
class Session {
public:
    using TileId = Game::TileId;
    using Listener = std::function<void(const news::Any&)>;

    /// The clock must outlive it.
    explicit Session(const Clock& clock, Listener listener = {});

    /// How it learns of earlier attempts at a deal, and of their help. Without it, only a restart remembers.
    using Recall = std::function<DealNote(Fingerprint deal)>;
    void setRecall(Recall recall) { recall_ = std::move(recall); }

    /// The clock runs from the moment that the board is shown. A time attack and a race start paused.
    void start(SavedGame saved);
    /// An arcade board cannot be tried again.
    bool mayRestart() const { return hasGame() && tally_.arcadeBoard == 0; }
    /// A new attempt at the same deal. Before the first move it keeps the clock, so looking is never free.
    void restart();
    SavedGame saved() const;

    const Game& game() const { return game_; }
    const Origin& origin() const { return origin_; }
    const std::optional<std::uint64_t>& dealNumber() const { return dealNumber_; }
    Fingerprint deal() const { return deal_; }
    /// With the clock as it stands now.
    Tally tally() const;
    bool hasGame() const { return game_.tileCount() > 0; }
    bool isOver() const { return game_.isWon() || tally_.isLost(); }

    // Moves

    bool mayMove() const;
    /// A click on a tile: it is selected, deselected, or tried with the selected one if they are twins.
    void pick(TileId tile);
    void deselect();
    std::optional<TileId> selected() const { return selected_; }
    bool mayUndo() const { return mayMove() && game_.canUndo() && !isSettled(); }
    bool mayRedo() const { return mayMove() && game_.canRedo(); }
    void undo();
    void redo();
    /// Held while the next game is on its way, so that no move is made only to be swept away.
    void setHeld(bool held);

    // Time

    bool isClockRunning() const { return runningSince_.has_value(); }
    /// A paused board is not to be shown.
    bool isPaused() const { return paused_; }
    bool mayPause() const { return hasGame() && !isOver() && !held_; }
    void setPaused(bool paused);
    /// The player has looked away. It pauses if that would cost them time.
    void lookAway();
    /// Ends a pause that `lookAway` began, and no other.
    void lookBack();
    /// Takes note of the time, which may end the game.
    void tick();

    // A race

    enum class Race : std::uint8_t { None, Running, Won, Lost };
    /// After a lost race the player may still clear the board.
    Race race() const;
    /// The rival's board as it stands by the clock. It has no tiles outside a race.
    const Game& rivalGame() const { return rivalGame_; }
    /// When the rival clears its board. Nothing if it never does.
    std::optional<Milliseconds> rivalTime() const;

    // What the solver knows

    const Outlook& outlook() const { return outlook_; }
    Verdict verdict() const { return outlook_.verdictAt(game_.step()); }
    /// For the position as it is now.
    void learn(Solution solution);

    // Help. All of it is charged to the tally.

    /// With the coach on, the player sees the verdict after every move.
    void setCoach(bool on);
    bool isCoached() const;
    /// The game has had no help yet, but the coach is on, so the next move will mark it.
    bool coachWillMark() const { return isCoached() && !tally_.isHelped(); }

    /// The player has seen this board in Design. That is help if it is the unfinished game's own.
    void noteStudied(const Board& board);
    /// Nothing marks an arcade board, so until it is over its faces must not leave the table.
    bool mayCopyBoard() const { return hasGame() && (tally_.arcadeBoard == 0 || isOver()); }

    struct Hint {
        Pair pair;
        /// Otherwise it links, and no more is known.
        bool keepsWin;
    };
    bool mayHint() const { return isInPlay() && (hintIsCharged_ || tally_.mayHint()); }
    /// Nothing if the position is lost. It is charged once for a position, however often it is taken, and
    /// not at all when no pair can be linked.
    std::optional<Hint> takeHint();

    bool mayShuffle() const { return isInPlay() && tally_.mayShuffle(); }
    /// Takes a winnable `reshuffle` of the position as it is now.
    void shuffle(Deal deal);

    bool mayRewind() const { return isInPlay() && tally_.mayBeCoached() && game_.canUndo(); }
    /// Takes the answer of `findLastWinnable` for the game as it is now, and goes back there.
    void rewind(const std::optional<Rewind>& found);

    bool maySeeSolution() const { return isInPlay() && tally_.mayBeCoached(); }
    /// Begins to show the known win, during which the player makes no moves. If the position is known to be
    /// lost, the player is charged for being told so.
    void showSolution();
    bool isShowingSolution() const { return solutionFrom_.has_value(); }
    std::size_t solutionMovesShown() const { return game_.step() - solutionFrom_.value_or(game_.step()); }
    void stepSolutionForward();
    void stepSolutionBack();
    /// The player goes on from where the solution has got to, or from where it began.
    void takeOverSolution();
    void leaveSolution();

private:
    bool isInPlay() const { return mayMove() && !game_.isWon(); }
    /// The win has been carried into a run or has decided a race, so it cannot be undone.
    bool isSettled() const { return game_.isWon() && (tally_.arcadeBoard > 0 || rival_); }
    void recallDeal(Tally& tally, Fingerprint deal) const;
    void tell(const news::Any& news) const;
    void record(Action action);
    void perform(Action action);
    void goTo(std::size_t step);
    void finishMove(std::optional<Route> link = {});
    void followPosition(std::optional<Route> link = {});
    void notePlay();
    void tellLoss();
    void noteCoaching();
    void noteHelp();
    void moveRival();
    void setClockRunning(bool running);
    /// False if the time has just run out.
    bool checkTime();

    const Clock& clock_;
    Listener listener_;
    Recall recall_;

    Game game_;
    Tally tally_;
    Origin origin_;
    std::optional<Difficulty> difficulty_;
    Outlook outlook_;
    std::vector<Milliseconds> times_;
    std::optional<std::uint64_t> dealNumber_;
    Fingerprint shape_ = 0;
    Fingerprint deal_ = 0;
    std::optional<RivalRun> rival_;
    Game rivalGame_;

    std::optional<TileId> selected_;
    /// The moment up to which the tally has counted the time.
    std::optional<Milliseconds> runningSince_;
    /// The step at which the solution that is showing began.
    std::optional<std::size_t> solutionFrom_;
    bool paused_ = false;
    bool lookingAway_ = false;
    bool timeIsLow_ = false;
    bool held_ = false;
    bool coachIsOn_ = false;
    bool hintIsCharged_ = false;
    /// What the records have been told of this attempt.
    bool playIsNoted_ = false;
    bool helpIsNoted_ = false;
    bool lossIsTold_ = false;
};

} // namespace linkleap
