#include "play/ways/presenter.h"

#include "board/link_words.h"
#include "board/rules_editor.h"
#include "formats/own/challenge_code.h"
#include "formats/page/page_words.h"
#include "linkup/session/misses.h"
#include "play/table/game_cards.h"
#include "play/ways/presenters.h"
#include "shell/style/user_text.h"
#include "store/lesson_results.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace linkleap {

GameHeading Presenter::headingOf(const SavedGame& saved) const {
    const Board& start = saved.game.start();
    QStringList tips = PageWords::marksOf(play_.records.read().notYetMet(Specials::on(start)));
    if (!start.rules.link.isRook()) {
        tips.prepend(LinkWords(start.rules).pieceRule());
    }
    return {.title = start.name.empty() ? titleOf(saved.tally.pace) : QString::fromStdString(start.name),
            .details = {saved.fromFile ? tr("From a file") : QString(), boardSummary(start),
                        saved.difficulty ? RulesEditor::titleOf(*saved.difficulty) : QString(),
                        saved.dealNumber ? tr("Deal %1").arg(*saved.dealNumber) : QString()},
            .tip = tips.join(u' '),
            .scenery = static_cast<int>(saved.dealNumber.value_or(0) % 1000)};
}

Presenter::Card Presenter::startCard() {
    Card card{.title = headingOf(session_.state()).title,
              .text = RulesEditor::summaryOf(session_.game().start().rules),
              .buttons = {{tr("Start"), [this] { session_.setPaused(false); }}}};
    if (const Tally tally = session_.tally(); tally.isRationed()) {
        addLine(card, tr("Clear the board before the bar runs out. Each pair wins time back, and quick pairs "
                         "build a combo."));
        card.figures = {{countdownText(tally.fullBar()), tr("Time allowed")},
                        {QString::number(tally.hintsLeft()), tr("Hints")},
                        {QString::number(tally.shufflesLeft()), tr("Shuffles")}};
    }
    return card;
}

Presenter::Card Presenter::pauseCard() {
    return {.title = tr("Paused"), .buttons = {{tr("Resume"), [this] { session_.setPaused(false); }}}};
}

Presenter::Card Presenter::resultCard(bool isWonHere) {
    const SavedGame& saved = session_.state();
    Card card = saved.tally.isLost() ? lossCard() : winCard();
    if (!saved.way->rules().isSolo) {
        return card;
    }
    if (!saved.fromFile) {
        addMisses(card);
        if (saved.game.isWon() && saved.isFinished() && !saved.tally.solutionShown) {
            card.aside = opening(tr("Challenge a friend"), [this] { copyChallenge(); });
        }
        return card;
    }
    if (saved.isFinished() && !saved.tally.isLost()) {
        card = {.title = isWonHere ? tr("Board cleared!") : tr("A finished game"),
                .buttons = {homeButton()},
                .figures = clearedCard().figures};
    }
    if (saved.isFinished() && saved.game.step() > 0) {
        card.buttons.prepend(ghostButton());
    }
    addLine(card, tr("This game is from a file, so it is not recorded."));
    return card;
}

void Presenter::copyChallenge() {
    encoding_ = play_.solver.ask(
        [run = session_.saved()](const std::stop_token& /*stop*/) { return writeChallengeCode(run); },
        [this, tally = session_.tally(), deal = session_.deal()](const std::optional<QString>& code) {
            if (!code) {
                showProblem(&play_.mode, tr("This board is too large for a code."),
                            tr("Send the file from File > Save Game As instead."));
                return;
            }
            const QString boast = tally.isHelped() ? tr("I cleared this board in %1, with help.")
                                                   : tr("I cleared this board in %1.");
            QGuiApplication::clipboard()->setText(
                boast.arg(clockText(tally.elapsed)) + u' ' +
                tr("Can you beat me? Copy this message, and paste it into Linkleap.") + u'\n' + *code);
            if (session_.deal() == deal && session_.isOver()) {
                play_.card.present({.title = tr("Challenge copied"),
                                    .text = tr("Paste it into a chat or a mail. Your friend gets this deal, "
                                               "and races the replay of your game."),
                                    .buttons = {{tr("Done"), [this] { play_.cards.showState(); }}}});
            }
        });
}

void Presenter::addMisses(Card& card) const {
    const SavedGame& saved = session_.state();
    const std::vector<ListedPair> missed = pairsWith(saved.game.start(), saved.tally.missed);
    if (missed.empty()) {
        return;
    }
    card.text += u"\n\n"_s + tr("Missed:");
    for (const ListedPair& pair : missed) {
        addLine(card, isolated(LessonResults::describePair(saved.game.start(), pair)));
    }
    if (saved.way->rules().isSolo) {
        card.buttons.prepend({tr("Practise these"), [this] { play_.ways.free.practise(session_.saved()); }});
    }
}

Presenter::Card Presenter::lossCard() {
    const Tally tally = session_.tally();
    return {.title = tally.stuck ? tr("No pair and no shuffle left") : tr("Time is up"),
            .buttons = {{tr("Deal again"), [this] { play_.ways.free.dealAgain(); }},
                        {tr("Retry this deal"), [this] { session_.restart(); }},
                        homeButton()},
            .figures = {{QString::number(tally.score), tr("Score")},
                        {QString::number(session_.game().tilesLeft()), tr("Tiles left")}}};
}

Presenter::Card Presenter::clearedCard() const {
    const Tally tally = session_.tally();
    Card card{.title = tr("Board cleared!"), .picture = art::trophy(84, play_.board.devicePixelRatioF())};
    if (tally.isRationed()) {
        card.figures += {QString::number(tally.score), tr("Score")};
    }
    if (tally.pace != Pace::Relaxed) {
        card.figures += {clockText(tally.elapsed), tr("Time")};
    }
    if (tally.countsMisses) {
        card.figures += {QString::number(tally.misses), tr("Misses")};
    }
    if (tally.solutionShown) {
        card.text = tr("The solution was shown, so this is not recorded.");
    } else if (tally.help() == Help::Earlier) {
        card.text = tr("Won with help, in an earlier try at this deal.");
    } else {
        card.text = tally.isHelped() ? tr("Won with help.") : tr("Won without help.");
    }
    addLine(card, placingText());
    card.text = (winningMessage() + u"\n\n"_s + card.text).trimmed();
    return card;
}

QString Presenter::winningMessage() const {
    return QString::fromStdString(session_.game().start().message);
}

QString Presenter::placingText() const {
    const Placing placing = session_.tally().pace == Pace::Relaxed ? Placing() : play_.cards.placing();
    if (placing.isNewBest) {
        return tr("A new best result!");
    }
    return placing.rank > 1 ? tr("Number %1 in your top ten.").arg(placing.rank) : QString();
}

void Presenter::addLine(Card& card, const QString& line) {
    card.text = (card.text + u'\n' + line).trimmed();
}

Presenter::Button Presenter::opening(const QString& text, const std::function<void()>& open) const {
    return {text, [this, open] {
                play_.cards.showState();
                open();
            }};
}

Presenter::Button Presenter::homeButton() const {
    return opening(tr("Home"), play_.showHome);
}

Presenter::Button Presenter::ghostButton() const {
    return {tr("Race the replay"), [this] { play_.ways.race.raceGhost(session_.saved()); }};
}

} // namespace linkleap
