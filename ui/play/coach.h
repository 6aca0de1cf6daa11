#pragma once

#include "play/session.h"
#include "shell/message_card.h"
#include "shell/solver_model.h"

namespace linkleap {

/// Helps the player with what the solver knows: the verdict, hints, shuffles, the rewind and the solution.
/// A question is dropped as soon as the position changes.
class Coach : public QObject {
    Q_OBJECT

public:
    enum class Indication : std::uint8_t { Hidden, Thinking, Winnable, Lost, NotKnown };

    Coach(Session& session, PlayBoard& board, MessageCard& card, SolverModel& solver);

    /// Hidden unless the player has turned it on.
    Indication indication() const;
    bool isWorking() const { return advice_.isPending(); }

    void hint();
    void shuffle();
    void rewind();
    /// Emits `solutionFound` or says why not.
    void findSolution();
    /// For a board that came with no proof: warns if it cannot be won.
    void checkStart();

    /// Says why the game cannot go on, and offers the ways out that the pace allows.
    void offerWaysOn(const QString& title, const QString& text, bool withShuffle = true);

signals:
    void updated();
    void hintShown();
    void shuffled();
    void solutionFound();

private:
    void followGame();
    void watch();
    /// Calls `then` once the solver has had its try at the current position, at once if it is known.
    void whenDecided(Question& question, const std::function<void(Verdict)>& then);
    void showRewind(std::optional<Rewind> rewind);
    void offerAfterLoss();
    void noteCoaching();

    Session& session_;
    PlayBoard& board_;
    MessageCard& card_;
    SolverModel& solver_;
    Question watch_;
    Question advice_;
    bool watching_ = false;
    /// A hint is charged once for a position, however often it is shown.
    bool hintCharged_ = false;
};

} // namespace linkleap
