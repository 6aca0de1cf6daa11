#include "play/coach.h"

#include "board/play_board.h"
#include "linkup/deal/dealer.h"
#include "linkup/solve/removable_pairs.h"
#include "shell/fresh_seeds.h"

namespace linkleap {

using Tone = PlayBoard::Remark::Tone;

Coach::Coach(Session& session, PlayBoard& board, MessageCard& card, SolverModel& solver)
    : session_(session), board_(board), card_(card), solver_(solver) {
    connect(&session_, &Session::moved, this, &Coach::followGame);
    connect(&session_, &Session::pausedChanged, this, &Coach::followGame);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &Coach::watch);
}

void Coach::followGame() {
    hintCharged_ = false;
    advice_.cancel();
    watch();
}

void Coach::watch() {
    watch_.cancel();
    watching_ =
        settings::coach.get() && session_.hasGame() && !session_.isOver() && session_.tally().mayBeCoached();
    if (watching_) {
        // Every deal starts winnable, so the verdict tells nothing until a move is made.
        if (session_.game().step() > 0) {
            noteCoaching();
        }
        whenDecided(watch_, [](Verdict) {});
    }
    emit updated();
}

Coach::Indication Coach::indication() const {
    if (!watching_) {
        return Indication::Hidden;
    }
    switch (session_.outlook().verdictAt(session_.game().step())) {
    case Verdict::Winnable:
        return Indication::Winnable;
    case Verdict::Unwinnable:
        return Indication::Lost;
    case Verdict::Undecided:
        break;
    }
    return watch_.isPending() ? Indication::Thinking : Indication::NotKnown;
}

void Coach::noteCoaching() {
    if (!session_.tally().coached) {
        session_.editTally([](Tally& tally) { tally.coached = true; });
    }
}

void Coach::whenDecided(Question& question, const std::function<void(Verdict)>& then) {
    const std::size_t step = session_.game().step();
    if (const Verdict known = session_.outlook().verdictAt(step); known != Verdict::Undecided) {
        question.cancel();
        then(known);
        return;
    }
    question =
        solver_.solve(session_.game().board(), Effort::oneSecond * 3, [this, step, then](Solution solution) {
            session_.learn(step, solution.verdict, std::move(solution.moves));
            then(session_.outlook().verdictAt(step));
        });
    emit updated();
}

void Coach::hint() {
    whenDecided(advice_, [this](Verdict verdict) {
        const std::vector<Pair> anyPair =
            verdict == Verdict::Undecided ? removablePairs(session_.game().board(), 1) : std::vector<Pair>();
        if (!std::exchange(hintCharged_, true)) {
            session_.editTally([](Tally& tally) { ++tally.hints; });
        }
        if (verdict == Verdict::Winnable) {
            board_.pointOut(session_.outlook().winningMovesAt(session_.game().step()).front(), Tone::Advice,
                            tr("This pair keeps the win"));
        } else if (!anyPair.empty()) {
            board_.pointOut(anyPair.front(), Tone::Advice,
                            tr("This pair links, but whether it keeps the win is not known"));
        } else {
            offerAfterLoss();
            return;
        }
        card_.dismiss();
        emit hintShown();
    });
}

void Coach::offerAfterLoss() {
    offerWaysOn(tr("This position cannot be won"),
                tr("Whichever pairs you take from here, some tiles stay stuck."));
}

void Coach::offerWaysOn(const QString& title, const QString& text, bool withShuffle) {
    const Tally tally = session_.tally();
    const bool hasMoved = session_.game().canUndo();
    QList<MessageCard::Button> buttons;
    if (withShuffle && tally.mayShuffle()) {
        buttons += {tr("Shuffle"), [this] { shuffle(); }};
    }
    if (hasMoved && tally.mayBeCoached()) {
        buttons += {tr("Back to last winnable"), [this] { rewind(); }};
    }
    if (hasMoved) {
        buttons += {tr("Undo"), [this] { board_.goTo(session_.game().step() - 1); }};
    }
    buttons += {tr("Close")};
    card_.present({.title = title, .text = text, .buttons = buttons, .place = Qt::AlignBottom});
}

void Coach::shuffle() {
    advice_ = solver_.reshuffle(session_.game().board(), freshSeeds().generate64(), [this](Deal deal) {
        if (deal.verdict != Verdict::Winnable) {
            offerWaysOn(tr("Shuffling does not help"),
                        deal.verdict == Verdict::Unwinnable
                            ? tr("No arrangement of these tiles on these cells can be won.")
                            : tr("No winnable arrangement of these tiles was found."),
                        false);
            emit updated();
            return;
        }
        session_.editTally([](Tally& tally) { ++tally.shuffles; });
        board_.perform(Shuffle::giving(deal.board));
        session_.learn(session_.game().step(), Verdict::Winnable, std::move(deal.proof));
        session_.save();
        emit shuffled();
    });
    emit updated();
}

void Coach::rewind() {
    advice_ = solver_.findLastWinnable(session_.game(), session_.outlook(),
                                       [this](std::optional<Rewind> found) { showRewind(std::move(found)); });
    emit updated();
}

void Coach::showRewind(std::optional<Rewind> rewind) {
    noteCoaching();
    emit updated();
    if (!rewind) {
        card_.present({.title = tr("No winnable position was found"),
                       .text = tr("The solver found no win from the start either."),
                       .buttons = {{tr("Shuffle"), [this] { shuffle(); }}, {tr("Close")}},
                       .place = Qt::AlignBottom});
        return;
    }
    const std::size_t step = rewind->step;
    session_.learn(step, Verdict::Winnable, std::move(rewind->moves));
    if (step == session_.game().step()) {
        card_.present({.title = tr("This position can still be won"),
                       .buttons = {{tr("Play on")}},
                       .place = Qt::AlignBottom});
        return;
    }
    if (rewind->nextMoveLoses) {
        session_.learn(step + 1, Verdict::Unwinnable);
    }
    board_.goTo(step);
    board_.pointOut(std::get<Pair>(session_.game().actions()[step]), Tone::Warning,
                    rewind->nextMoveLoses ? tr("This move lost the game")
                                          : tr("No win is known after this move"));
}

void Coach::findSolution() {
    whenDecided(advice_, [this](Verdict verdict) {
        if (verdict == Verdict::Winnable) {
            emit solutionFound();
        } else if (verdict == Verdict::Unwinnable) {
            noteCoaching();
            offerAfterLoss();
        } else {
            offerWaysOn(tr("No solution is known"),
                        tr("The solver neither found a win from here nor proved that there is none."));
        }
    });
}

void Coach::checkStart() {
    whenDecided(watch_, [this](Verdict verdict) {
        if (verdict == Verdict::Unwinnable) {
            // The notes on how its file was read may be showing, and may well be the reason.
            offerWaysOn(tr("This board cannot be won as it stands"),
                        card_.isHidden() ? tr("You can play it anyway.") : card_.text());
        }
    });
}

} // namespace linkleap
