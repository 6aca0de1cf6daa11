#include "board/coach.h"

#include "shell/fresh_seeds.h"
#include "shell/settings.h"

namespace linkleap {

using Tone = Remark::Tone;

Coach::Coach(LiveSession& session, PlayBoard& board, MessageCard& card, Background& solver, Switch turnedBy)
    : session_(session), board_(board), card_(card), solver_(solver) {
    connect(&session_, &LiveSession::moved, this, &Coach::followGame);
    connect(&session_, &LiveSession::pauseChanged, this, &Coach::followGame);
    connect(&session_, &LiveSession::updated, this, [this] {
        if (!session_.mayMove()) {
            advice_.cancel(); // the session would refuse it
        }
    });
    if (turnedBy == Switch::Setting) {
        connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this,
                [this] { setOn(settings::coach.get()); });
        session_.setCoach(settings::coach.get());
    }
}

void Coach::setOn(bool on) {
    session_.setCoach(on);
    watch();
}

void Coach::stop() {
    watch_.cancel();
    advice_.cancel();
}

QColor Coach::colourOf(Indication indication, const Theme& theme) {
    const std::array colours{theme.mutedText, theme.mutedText, theme.success, theme.danger, theme.warning};
    return colours[static_cast<std::size_t>(indication)];
}

QString Coach::wordsFor(Indication indication) {
    const std::array words{QString(), tr("Thinking…"), tr("Still winnable"), tr("Cannot be won"),
                           tr("Not known")};
    return words[static_cast<std::size_t>(indication)];
}

void Coach::followGame() {
    advice_.cancel();
    watch();
}

void Coach::watch() {
    watch_.cancel();
    if (session_.isCoached()) {
        whenDecided(watch_, [] {});
    }
    emit updated();
}

Coach::Indication Coach::indication() const {
    if (!session_.isCoached()) {
        return Indication::Hidden;
    }
    switch (session_.verdict()) {
    case Verdict::Winnable:
        return Indication::Winnable;
    case Verdict::Unwinnable:
        return Indication::Lost;
    case Verdict::Undecided:
        break;
    }
    return watch_.isPending() ? Indication::Thinking : Indication::NotKnown;
}

void Coach::whenDecided(Question& question, const std::function<void()>& then) {
    question.cancel();
    if (session_.verdict() != Verdict::Undecided) {
        then();
        return;
    }
    question = solver_.ask(
        withEffort(Effort::oneSecond * 3, solveBoard, session_.game().board()),
        [this, then](Solution solution) {
            session_.learn(std::move(solution));
            then();
        },
        Solution());
    emit updated();
}

void Coach::hint() {
    whenDecided(advice_, [this] {
        const std::optional<Session::Hint> hint = session_.takeHint();
        if (!hint) {
            offerAfterLoss();
            return;
        }
        board_.pointOut(hint->pair, Tone::Advice,
                        hint->keepsWin ? tr("This pair keeps the win")
                                       : tr("This pair links, but whether it keeps the win is not known"));
        card_.dismiss();
        emit hintShown();
    });
}

void Coach::offerAfterLoss() {
    offerWaysOn(tr("This position cannot be won"),
                tr("Whichever pairs you take from here, some tiles stay stuck."));
}

void Coach::offerWaysOn(const QString& title, const QString& text, bool withShuffle) {
    QList<MessageCard::Button> buttons;
    if (withShuffle && session_.mayShuffle()) {
        buttons += {tr("Shuffle"), [this] { shuffle(); }};
    }
    if (session_.mayRewind()) {
        buttons += {tr("Back to last winnable"), [this] { rewind(); }};
    }
    if (session_.mayUndo()) {
        buttons += {tr("Undo"), [this] { session_.undo(); }};
    }
    buttons += {tr("Close")};
    card_.present({.title = title, .text = text, .buttons = buttons, .place = Qt::AlignBottom});
}

void Coach::shuffle() {
    advice_ = solver_.ask(
        withEffort(Effort::unlimited, reshuffle, session_.game().board(), freshSeeds().generate64()),
        [this](Deal deal) {
            if (deal.verdict == Verdict::Winnable) {
                session_.shuffle(std::move(deal));
                emit shuffled();
                return;
            }
            offerWaysOn(tr("Shuffling does not help"),
                        deal.verdict == Verdict::Unwinnable
                            ? tr("No arrangement of these tiles on these cells can be won.")
                            : tr("No winnable arrangement of these tiles was found."),
                        false);
            emit updated();
        },
        Deal());
    emit updated();
}

void Coach::rewind() {
    advice_ =
        solver_.ask(withEffort(Effort::oneSecond * 10, findLastWinnable, session_.game(), session_.outlook()),
                    [this](const std::optional<Rewind>& found) { showRewind(found); });
    emit updated();
}

void Coach::showRewind(const std::optional<Rewind>& rewind) {
    const std::size_t stepBefore = session_.game().step();
    session_.rewind(rewind);
    emit updated();
    if (!rewind) {
        card_.present({.title = tr("No winnable position was found"),
                       .text = tr("The solver found no win from the start either."),
                       .buttons = {{tr("Shuffle"), [this] { shuffle(); }}, {tr("Close")}},
                       .place = Qt::AlignBottom});
    } else if (rewind->step == stepBefore) {
        card_.present({.title = tr("This position can still be won"),
                       .buttons = {{tr("Play on")}},
                       .place = Qt::AlignBottom});
    } else if (rewind->step == session_.game().step()) {
        board_.pointOut(std::get<Pair>(session_.game().actions()[rewind->step]), Tone::Warning,
                        rewind->nextMoveLoses ? tr("This move lost the game")
                                              : tr("No win is known after this move"));
    }
}

void Coach::findSolution() {
    whenDecided(advice_, [this] {
        session_.showSolution();
        if (session_.verdict() == Verdict::Unwinnable) {
            offerAfterLoss();
        } else if (session_.verdict() == Verdict::Undecided) {
            offerWaysOn(tr("No solution is known"),
                        tr("The solver neither found a win from here nor proved that there is none."));
        }
    });
}

void Coach::checkStart() {
    whenDecided(watch_, [this] {
        if (session_.verdict() == Verdict::Unwinnable) {
            // The notes on how its file was read may be showing, and may well be the reason.
            offerWaysOn(tr("This board cannot be won as it stands"),
                        card_.isHidden() ? tr("You can play it anyway.") : card_.text());
        }
    });
}

} // namespace linkleap
