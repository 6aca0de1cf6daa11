#pragma once

#include "linkup/deal/dealer.h"
#include "linkup/records/records.h"
#include "linkup/rules/link.h"
#include "linkup/rules/marks.h"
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
/// The picked tile is under ice or a lock. Nothing is selected, unless a pick must stand.
struct TileHeld {
    Point cell;
    Hold hold;
};
/// Two tiles that link too long or not at all, or on a word board two that are no pair.
struct PairRefused {
    Pair pair;
    PairRuling ruling;
};
/// By the player's own pick. Moved follows.
struct PairRemoved {};
/// A pair scored, against the bar. It follows Moved.
struct Scored {
    /// Where its tiles stood.
    Pair pair;
    Reward reward;
};
/// The bar has just fallen to `Tally::lowTime`.
struct TimeLow {};
/// The time has run out, or no pair and no shuffle is left. It follows Moved.
struct Lost {};
/// For the records. A result comes just before the Won or Lost that it belongs to.
struct Noted {
    RecordEntry entry;
};
/// The position changed, or the game was lost. It has a link if the change is that one pair went.
struct Moved {
    std::optional<Route> link{};
};
/// The game is won, and its way counts the win. It follows Moved, once in an attempt.
struct Won {
    Record result;
};
struct PauseChanged {};
/// Help was charged, or a miss counted.
struct TallyChanged {};
/// Something changed that need not be saved: the time, the selection, what is known or what is allowed.
struct Updated {};

using Any = std::variant<Leaving, Started, TileSelected, TileHeld, PairRefused, PairRemoved, Scored, TimeLow,
                         Lost, WayMove, Noted, Moved, Won, PauseChanged, TallyChanged, Updated>;

} // namespace news

/// A game being played: its picks, clock, help, score and result. It asks the game's `Way` about all that
/// differs between ways to play. It has no window and starts no search: whoever drives it runs the slow ones
/// and hands it their answers. A command that is not allowed just now does nothing.
class Session {
public:
    using TileId = Game::TileId;
    using Listener = std::function<void(const news::Any&)>;

    /// The clock must outlive it.
    explicit Session(const Clock& clock, Listener listener = {});

    /// How it learns of earlier attempts at a deal, and of their help. Without it, only a restart remembers.
    using Recall = std::function<DealNote(Fingerprint deal)>;
    void setRecall(Recall recall) { recall_ = std::move(recall); }

    /// The clock runs from the moment that the board is shown. A game that `isTimed` starts paused.
    void start(SavedGame saved);
    bool mayRestart() const { return hasGame() && way().rules().mayRestart; }
    /// A new attempt at the same deal. Before the first move it keeps the clock, so looking is never free.
    void restart();
    SavedGame saved() const;
    /// The same without a copy, but its clock may lag and it has no proofs.
    const SavedGame& state() const { return now_; }

    const Game& game() const { return now_.game; }
    const Way& way() const { return *now_.way; }
    const Origin& origin() const { return now_.origin(); }
    Fingerprint deal() const { return deal_; }
    /// With the clock as it stands now.
    Tally tally() const;
    bool hasGame() const { return now_.game.tileCount() > 0; }
    bool isOver() const { return now_.isOver(); }
    /// The game has been won, and the win is in the records.
    bool isRecorded() const { return now_.tally.recorded && now_.entersRecords(); }

    // Moves

    bool mayMove() const;
    /// A click on a tile: it is selected, deselected, or tried with the selected one if they are twins. On a
    /// word board any other is a miss, unless one of the two lay face down.
    void pick(TileId tile);
    /// Where players take turns, a face-down tile stays picked.
    void deselect();
    std::optional<TileId> selected() const { return selected_; }
    bool mayUndo() const { return mayMove() && now_.game.canUndo() && !isSettled() && way().rules().isSolo; }
    bool mayRedo() const { return mayMove() && now_.game.canRedo(); }
    void undo();
    void redo();
    /// Held while the next game is on its way, so that no move is made only to be swept away.
    void setHeld(bool held);
    /// For a command that only one kind of way knows, such as passing the turn. It calls `change` with the
    /// way and the clock, or does nothing if the game has another kind.
    template <class Subclass, class Change>
    void changeWay(Change change) {
        if (checkTime() && way().as<Subclass>() != nullptr && !isOver()) {
            change(dynamic_cast<Subclass&>(*now_.way), now_.tally.elapsed);
            isOver() ? followPosition() : tellOfWay({});
        }
    }

    // Time

    /// Seconds decide the game.
    bool isTimed() const { return now_.tally.pace == Pace::TimeAttack || way().rules().movesByItself; }
    bool isClockRunning() const { return runningSince_.has_value(); }
    /// A paused board is not to be shown.
    bool isPaused() const { return paused_; }
    bool mayPause() const { return hasGame() && !isOver() && !held_; }
    void setPaused(bool paused);
    /// While a newcomer reads the rule, the clock waits with the board in view. A move ends the wait.
    void setClockWaiting(bool waits) { setClockRunning(!waits && hasGame() && !paused_ && !isOver()); }
    /// The player has looked away. It pauses if that would cost them time.
    void lookAway();
    /// Ends a pause that `lookAway` began, and no other.
    void lookBack();
    /// Takes note of the time, which may end the game.
    void tick();

    // What the solver knows

    const Outlook& outlook() const { return outlook_; }
    Verdict verdict() const { return outlook_.verdictAt(now_.game.step()); }
    /// For the position as it is now.
    void learn(Solution solution);

    // Help. All of it is charged to the tally.

    /// The help that counts against this attempt.
    Help helpMark() const { return way().rules().helpMarksDeal ? now_.tally.help() : Help::None; }

    /// With the coach on, the player sees the verdict after every move.
    void setCoach(bool on);
    bool mayBeCoached() const { return now_.tally.mayBeCoached() && way().rules().isSolo; }
    bool isCoached() const;
    /// The game has had no help yet, but the coach is on, so the next move will mark it.
    bool coachWillMark() const { return isCoached() && !now_.tally.isHelped(); }

    /// The player has seen this board in Design. That is help if it is the unfinished game's own.
    void noteStudied(const Board& board);

    struct Hint {
        Pair pair;
        /// Otherwise it links, and no more is known.
        bool keepsWin;
    };
    bool mayHint() const {
        return isInPlay() && way().rules().offersHints && (hintIsCharged_ || now_.tally.mayHint());
    }
    /// Nothing if the position is lost. It is charged once for a position, however often it is taken, and
    /// not at all when no pair can be linked.
    std::optional<Hint> takeHint();

    bool mayShuffle() const { return isInPlay() && now_.tally.mayShuffle(); }
    /// Takes a winnable `reshuffle` of the position as it is now.
    void shuffle(Deal deal);

    bool mayRewind() const { return isInPlay() && mayBeCoached() && now_.game.canUndo(); }
    /// Takes the answer of `findLastWinnable` for the game as it is now, and goes back there.
    void rewind(const std::optional<Rewind>& found);

    bool maySeeSolution() const { return isInPlay() && mayBeCoached(); }
    /// Begins to show the known win, during which the player makes no moves. If the position is known to be
    /// lost, the player is charged for being told so.
    void showSolution();
    bool isShowingSolution() const { return solutionFrom_.has_value(); }
    std::size_t solutionMovesShown() const {
        return now_.game.step() - solutionFrom_.value_or(now_.game.step());
    }
    void stepSolutionForward();
    void stepSolutionBack();
    /// The player goes on from where the solution has got to, or from where it began.
    void takeOverSolution();
    void leaveSolution();

private:
    bool isInPlay() const { return mayMove() && !now_.game.isWon(); }
    bool isSettled() const { return now_.game.isWon() && way().rules().afterWin != AfterWin::MayUndo; }
    void recallDeal(Tally& tally, Fingerprint deal) const;
    void tell(const news::Any& news) const;
    void tellOfWay(const WayMove& move);
    bool isPickBinding() const;
    void record(Action action);
    void perform(Action action);
    void goTo(std::size_t step);
    void finishMove(std::optional<Route> link = {});
    void followPosition(std::optional<Route> link = {});
    void notePlay();
    std::optional<Record> noteResult();
    void noteCoaching();
    void noteHelp();
    void setClockRunning(bool running);
    /// False if the time has just run out.
    bool checkTime();

    const Clock& clock_;
    Listener listener_;
    Recall recall_;

    /// Its clock stands at `runningSince_`, and its proofs are in `outlook_`.
    SavedGame now_{};
    Outlook outlook_;
    Fingerprint deal_ = 0;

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
