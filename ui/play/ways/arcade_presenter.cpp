#include "play/ways/arcade_presenter.h"

#include "board/link_words.h"
#include "formats/page/page_words.h"
#include "play/dialogs/new_game_dialog.h"
#include "play/ways/presenters.h"
#include "shell/pieces/piece_diagram.h"

using namespace Qt::StringLiterals;

namespace linkleap {

void ArcadePresenter::start() {
    const SavedGame* kept = play_.shelf.in(slotOf(Origin::Kind::Arcade));
    if (slotOf(session_.state()) == slotOf(Origin::Kind::Arcade) && !session_.tally().isLost()) {
        play_.starter.resume(session_.saved());
    } else if (kept != nullptr) {
        play_.starter.resume(*kept);
    } else {
        deal({randomSeed()});
    }
}

void ArcadePresenter::deal(const ArcadeRun& run) {
    play_.starter.deal(run.request(), [this, run](const DealRequest& /*request*/, Deal dealt) {
        // Only the first board waits for Start, unless the player has turned away.
        const bool goesOn = run.board > 1 && play_.board.isVisible() && play_.mode.isActiveWindow();
        play_.starter.begin(run.game(std::move(dealt)));
        session_.setPaused(!goesOn);
    });
}

QList<QAction*> ArcadePresenter::makeActions() {
    return {play_.mode.makeAction(tr("Arcad&e"), u"bolt"_s, {}, [this] { start(); })};
}

WayCard* ArcadePresenter::makeHomeCard(const Records& records) {
    const int best = bestArcadeScore(records);
    auto* card =
        new WayCard(tr("Arcade"), best > 0 ? tr("Best score: %1").arg(best) : tr("How far can you get?"), 5,
                    art::arcade(), [this] { start(); });
    card->addCornerButton(tr("Time attack…"), [this] { play_.ways.free.chooseNewGame(Pace::TimeAttack); });
    return card;
}

GameHeading ArcadePresenter::headingOf(const SavedGame& saved) const {
    const int board = saved.way->as<ArcadeWay>()->board();
    GameHeading heading = Presenter::headingOf(saved);
    heading.title = tr("Arcade, board %1").arg(board);
    heading.scenery = board - 1;
    return heading;
}

Presenter::Button ArcadePresenter::newRunButton() {
    return {tr("New run"), [this] { deal({randomSeed()}); }};
}

Presenter::Card ArcadePresenter::startCard() {
    Card card = Presenter::startCard();
    addLine(card, tr("Long combos earn hints and shuffles, which you keep for the next board."));
    return card;
}

Presenter::Card ArcadePresenter::pauseCard() {
    Card card = Presenter::pauseCard();
    card.buttons += newRunButton();
    return card;
}

Presenter::Card ArcadePresenter::lossCard() {
    Card card = Presenter::lossCard();
    card.text = std::exchange(card.title, tr("Run over"));
    addLine(card, placingText());
    card.figures.last() = {QString::number(session_.way().as<ArcadeWay>()->board() - 1),
                           tr("Boards cleared")};
    card.buttons = {newRunButton(), opening(tr("Records"), play_.showRecords), homeButton()};
    return card;
}

Presenter::Card ArcadePresenter::winCard() {
    ArcadeRun next = *ArcadeRun::after(session_.state());
    next.guests = arcadeGuests(play_.records.read());
    const DealRequest request = next.request();
    const Board& shape = request.shape;
    Card card{.title = tr("Board %1 cleared!").arg(next.board - 1),
              .text = tr("Next: %1").arg(boardSummary(shape, request.sprinkles)),
              .buttons = {{tr("Next board"), [this, next] { deal(next); }}, homeButton()},
              .figures = {{QString::number(next.score), tr("Score")},
                          {QString::number(next.hints), tr("Hints")},
                          {QString::number(next.shuffles), tr("Shuffles")}}};
    addLine(card, PageWords::marksOf(request.sprinkles).join(u'\n'));
    if (!shape.rules.link.isRook()) { // the player learns the piece while no clock runs
        card.picture = pieceIcon(shape.rules.link.piece()).pixmap({96, 96}, play_.board.devicePixelRatioF());
        addLine(card, LinkWords(shape.rules).pieceRule());
    }
    return card;
}

} // namespace linkleap
