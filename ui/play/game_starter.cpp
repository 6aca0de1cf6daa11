#include "play/game_starter.h"

#include "play/dialogs/new_game_dialog.h"
#include "play/table/game_cards.h"

namespace linkleap {

GameStarter::GameStarter(const PlayParts& play) : play_(play) {
    slowDeal_.setSingleShot(true);
    connect(&slowDeal_, &QTimer::timeout, this, [this] {
        emit boardWanted();
        play_.card.present({.title = tr("Dealing…"),
                            .text = tr("Looking for a deal that is proved winnable."),
                            .buttons = {{tr("Cancel"), [this] { cancel(); }}}});
    });
    connect(this, &GameStarter::dealingChanged, this, [this] { play_.session.setHeld(isDealing()); });
    connect(&play.session, &LiveSession::started, this, &GameStarter::cancel);
}

void GameStarter::await(Question work) {
    awaited_ = std::move(work);
    slowDeal_.start(std::chrono::milliseconds(300));
    emit dealingChanged();
}

void GameStarter::cancel() {
    awaited_.cancel();
    slowDeal_.stop();
    emit dealingChanged();
}

void GameStarter::deal(const DealRequest& request, const Receiver& dealt, std::optional<Deal> ready) {
    const auto take = [this, request, dealt](Deal made) {
        if (made.verdict == Verdict::Winnable && request.shape.tileCount() > 0) {
            dealt(request, std::move(made));
        } else {
            cancel();
            showProblem(&play_.mode, tr("The board could not be dealt."), whyNotDealt(request.shape, made));
        }
    };
    if (ready) {
        take(*std::move(ready));
    } else {
        await(play_.solver.ask(withEffort(Effort::unlimited, dealBoard, request), take, Deal()));
    }
}

GameStarter::Receiver GameStarter::beginning(Pace pace, const Origin& origin) {
    return [this, pace, origin](const DealRequest& request, Deal made) {
        begin(freshGame(request, std::move(made), pace, Way(origin)));
    };
}

void GameStarter::begin(SavedGame fresh) {
    const bool proved = !fresh.proofs.empty();
    play_.session.start(std::move(fresh));
    if (!proved) {
        play_.cards.noteUnproved();
    }
}

void GameStarter::resume(SavedGame kept) {
    const SavedGame& shown = play_.session.state();
    if (kept.isSameGame(shown) && !shown.tally.isLost() && kept.game.board() == shown.game.board()) {
        cancel();
        emit boardWanted();
        play_.session.lookBack();
    } else {
        play_.session.start(std::move(kept));
    }
}

bool GameStarter::resumeIfKept(const Origin& origin) {
    const SavedGame* kept = play_.shelf.find(origin);
    if (kept != nullptr) {
        resume(*kept);
    }
    return kept != nullptr;
}

} // namespace linkleap
