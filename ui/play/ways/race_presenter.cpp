#include "play/ways/race_presenter.h"

#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "play/dialogs/new_game_dialog.h"
#include "play/dialogs/race_dialog.h"
#include "play/table/game_cards.h"
#include "play/ways/presenters.h"
#include "shell/sound/sounds.h"
#include "store/ghosts.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace linkleap {

RacePresenter::RacePresenter(const PlayParts& play) : Presenter(play) {
    connect(&session_, &LiveSession::wayMoved, this, &RacePresenter::followRival);
}

void RacePresenter::choose() {
    auto* dialog = new RaceDialog(setup_, play_.ways.free.setup(), play_.records.read(),
                                  resultsWithGhosts(play_.records.read()), &play_.mode);
    connect(dialog, &RaceDialog::rivalChosen, this, [this](Rival rival, const GameSetup& setup) {
        setup_ = setup;
        start(rival);
    });
    connect(dialog, &RaceDialog::runChosen, this, &RacePresenter::raceBestRun);
    connect(dialog, &RaceDialog::fileWanted, this, &RacePresenter::chooseGhostFile);
    openOnce(dialog);
}

void RacePresenter::chooseGhostFile() {
    auto* dialog = new QFileDialog(&play_.mode, tr("Race a Saved Game"), {}, tr("Saved games (*.linkgame)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        raceGhostFrom([path] { return readGame(readFile(path)); }, Rival::Friend,
                      QDir::toNativeSeparators(path));
    });
    openOnce(dialog);
}

void RacePresenter::start(Rival rival) {
    play_.starter.deal(setup_.requestAgain(randomSeed()),
                       [this, rival](const DealRequest& request, Deal deal) {
                           play_.starter.await(play_.solver.ask(
                               withEffort(Effort::unlimited, raceAgainst, rival,
                                          freshGame(request, std::move(deal), Pace::Classic), request.seed),
                               [this](std::optional<SavedGame> race) {
                                   race ? session_.start(*std::move(race)) : play_.starter.cancel();
                               },
                               std::make_optional(std::optional<SavedGame>())));
                       });
}

void RacePresenter::raceGhost(const SavedGame& run, Rival rival) {
    if (auto race = raceAgainstGhost(run, rival)) {
        session_.start(*std::move(race));
    } else {
        showProblem(&play_.mode, tr("That game cannot be raced."), tr("No move has been made in it."));
    }
}

void RacePresenter::raceBestRun(Fingerprint deal) {
    raceGhostFrom([deal] { return readGhost(deal); }, Rival::Ghost, {});
}

void RacePresenter::raceGhostFrom(const std::function<std::optional<SavedGame>()>& read, Rival rival,
                                  const QString& name) {
    using Reading = std::pair<std::optional<SavedGame>, QString>;
    play_.starter.await(play_.solver.ask(
        [read, name](const std::stop_token& /*stop*/) -> Reading {
            try {
                return {read(), tr("Its moves are no longer kept.")};
            } catch (const InputError& error) {
                return {std::nullopt, error.describe(name)};
            }
        },
        [this, rival](const Reading& reading) {
            play_.starter.cancel();
            reading.first ? raceGhost(*reading.first, rival)
                          : showProblem(&play_.mode, tr("That game cannot be raced."), reading.second);
        },
        Reading()));
}

QList<QAction*> RacePresenter::makeActions() {
    return {play_.mode.makeAction(tr("S&tart a Race…"), u"flag"_s, {}, [this] { choose(); })};
}

WayCard* RacePresenter::makeHomeCard(const Records& records) {
    const RaceCount races = countRaces(records);
    return new WayCard(tr("Race"),
                       races.played > 0 ? tr("Won %1 of %2").arg(races.won).arg(races.played)
                                        : tr("Beat a rival or a ghost"),
                       3, art::race(), [this] { choose(); });
}

GameHeading RacePresenter::headingOf(const SavedGame& saved) const {
    GameHeading heading = Presenter::headingOf(saved);
    heading.title = raceTitle(saved.way->as<RaceWay>()->rival());
    return heading;
}

Presenter::Button RacePresenter::againButton() {
    return {tr("Race again"), [this, rival = session_.way().as<RaceWay>()->rival()] {
                isReplay(rival) ? session_.restart() : start(rival);
            }};
}

Presenter::Card RacePresenter::startCard() {
    const RaceWay& race = *session_.way().as<RaceWay>();
    Card card = Presenter::startCard();
    addLine(card, tr("You both get the same deal. The first to clear it wins."));
    if (const auto time = race.timeToBeat(); time && isReplay(race.rival())) {
        card.figures = {{clockText(*time), tr("Time to beat")}};
    }
    return card;
}

void RacePresenter::followRival() {
    const auto* race = session_.way().as<RaceWay>();
    if (race != nullptr && race->run().game.isWon() && session_.mayMove() && !session_.isOver()) {
        playSound(Sound::Lose);
        play_.card.present(
            {.title = tr("The rival finished first"),
             .buttons = {{tr("Finish anyway"), [this] { play_.cards.showState(); }}, againButton()},
             .place = Qt::AlignBottom});
    }
}

Presenter::Card RacePresenter::winCard() {
    const RaceWay& race = *session_.way().as<RaceWay>();
    const Tally tally = session_.tally();
    Card card = clearedCard();
    card.title = tr("You won the race!");
    if (race.outcome(session_.game(), tally) == RaceWay::Outcome::Lost) {
        card = {.title = tr("The rival won this one"), .text = tally.solutionShown ? card.text : QString()};
    }
    card.figures = {{clockText(tally.elapsed), tr("You")}};
    if (const auto time = race.timeToBeat()) {
        card.figures += {clockText(*time), nameOf(race.rival())};
    }
    card.buttons = {againButton(), opening(tr("Another rival"), [this] { choose(); }), homeButton()};
    return card;
}

} // namespace linkleap
