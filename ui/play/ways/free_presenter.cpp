#include "play/ways/free_presenter.h"

#include "design/lesson.h"
#include "play/dialogs/new_game_dialog.h"
#include "play/dialogs/own_boards_dialog.h"
#include "play/table/game_cards.h"
#include "play/ways/presenters.h"
#include "store/stored_setup.h"

namespace linkleap {

FreePresenter::FreePresenter(const PlayParts& play) : Presenter(play), setup_(storedSetup()) {
    connect(&session_, &LiveSession::started, this, &FreePresenter::prepareNext);
}

void FreePresenter::chooseNewGame(std::optional<Pace> pace) {
    GameSetup initial = setup_;
    initial.pace = pace.value_or(initial.pace);
    auto* dialog = new NewGameDialog(initial, play_.solver, &play_.mode);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        setup_ = dialog->setup();
        storeSetup(setup_);
        play_.starter.deal(setup_.request(dialog->seed()), play_.starter.beginning(setup_.pace),
                           dialog->deal());
    });
    openOnce(dialog);
}

void FreePresenter::chooseOwnBoard() {
    auto* dialog = new OwnBoardsDialog(play_.packs, play_.solver, &play_.mode);
    connect(dialog, &OwnBoardsDialog::boardChosen, this, [this](const Board& board) { startBoard(board); });
    connect(dialog, &OwnBoardsDialog::packChosen, this, [this](const QString& name) {
        play_.packs.fetch(name, [this](const SharedPack& pack) { play_.ways.levels.choose(pack); });
    });
    openOnce(dialog);
}

void FreePresenter::prepareNext() {
    constexpr int mostTilesPrepared = 2000;
    if (play_.starter.isDealing() || setup_.shape.tileCount() > mostTilesPrepared ||
        (next_ && next_->setup == setup_)) {
        return;
    }
    next_ = Next{setup_, setup_.requestAgain(randomSeed())};
    preparing_ = play_.solver.ask(withEffort(Effort::unlimited, dealBoard, next_->request),
                                  [this](Deal deal) { next_->deal = std::move(deal); });
}

void FreePresenter::dealAgain() {
    preparing_.cancel();
    std::optional<Next> next = std::exchange(next_, std::nullopt);
    if (!next || next->setup != setup_) {
        next = Next{setup_, setup_.requestAgain(randomSeed())};
    }
    play_.starter.deal(next->request, play_.starter.beginning(setup_.pace), std::move(next->deal));
}

void FreePresenter::startFirstGame() {
    if (setup_ == GameSetup()) {
        play_.starter.deal({Board(10, 6, Cell::undealt()), randomSeed()},
                           play_.starter.beginning(setup_.pace));
    } else {
        dealAgain();
    }
}

void FreePresenter::startBoard(const Board& board, const QStringList& notes) {
    const GameSetup opened = setup_.opening(board);
    const auto open = [this, opened, notes](const DealRequest& request, Deal deal) {
        setup_ = opened;
        play_.starter.begin(freshGame(request, std::move(deal), opened.pace));
        if (!notes.isEmpty()) {
            play_.cards.showNotes(notes);
        }
    };
    if (opened.isDealt()) {
        open({board}, {.board = board});
    } else {
        play_.starter.deal(opened.request(randomSeed()), open);
    }
}

void FreePresenter::practise(const SavedGame& played) {
    practised_ = session_.deal() == practice_ ? practised_ : played.origin();
    const auto begin = [this](const DealRequest& request, Deal deal) {
        practice_ = fingerprintOf(deal.board);
        play_.starter.begin(freshGame(request, std::move(deal), Pace::Relaxed));
    };
    play_.starter.await(play_.solver.ask(
        withEffort(Effort::unlimited, practiceShape, played.game.start(), played.tally.missed),
        [this, begin](Board shape) {
            shape.name = tr("Practice").toStdString();
            play_.starter.deal({std::move(shape), randomSeed()}, begin);
        },
        Board()));
}

WayCard* FreePresenter::makeHomeCard(const Records& /*records*/) {
    auto* card = new WayCard(
        tr("Quick game"), joinedDetails({titleOf(setup_.pace), boardSummary(setup_.shape, setup_.sprinkles)}),
        0, art::linkedPair(), [this] { dealAgain(); });
    card->addCornerButton(tr("Options…"), [this] { chooseNewGame(); });
    return card;
}

GameHeading FreePresenter::headingOf(const SavedGame& saved) const {
    GameHeading heading = Presenter::headingOf(saved);
    const Board& start = saved.game.start();
    if (heading.tip.isEmpty() && start.rules == Rules() && start.matchedLabels().empty() &&
        play_.records.read().all().empty()) {
        heading.tip = tr("Click two matching tiles. They go if a line with at most two turns joins them.");
        heading.offersTutorial = true;
    }
    return heading;
}

Presenter::Card FreePresenter::winCard() {
    Card card = clearedCard();
    if (session_.deal() == practice_) {
        card.buttons = {{tr("Play it again"), [this] { session_.restart(); }}, homeButton()};
        if (const auto back = play_.ways.levels.wayBackTo(practised_)) {
            card.buttons.prepend(opening(tr("Back to the lesson"), back));
        }
        return card;
    }
    card.buttons = {{tr("Deal again"), [this] { dealAgain(); }}, homeButton()};
    if (!session_.tally().solutionShown) {
        card.buttons.insert(1, ghostButton());
    }
    return card;
}

} // namespace linkleap
