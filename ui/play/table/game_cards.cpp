#include "play/table/game_cards.h"

#include "play/table/confetti.h"
#include "play/ways/presenters.h"
#include "shell/sound/sounds.h"

using namespace std::chrono_literals;

namespace linkleap {

GameCards::GameCards(const PlayParts& play)
    : play_(play), session_(play.session), confetti_(new Confetti(&play.board)) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, [this] {
        if (play_.card.isHidden()) { // else the player has been quicker, and is reading an answer
            showState();
        }
    });
    connect(&session_, &LiveSession::started, this, [this] { isWonHere_ = hasResult_ = false; });
    connect(&session_, &LiveSession::noted, this, [this](const RecordEntry& entry) {
        hasResult_ = hasResult_ || std::holds_alternative<Record>(entry);
    });
    connect(&session_, &LiveSession::moved, this, &GameCards::followMove);
    connect(&session_, &LiveSession::pauseChanged, this, &GameCards::showState);
    connect(&session_, &LiveSession::won, this, &GameCards::celebrate);
    connect(&session_, &LiveSession::lost, this, [this] {
        if (!delay_.isActive()) {
            showState();
        }
    });
}

void GameCards::followMove() {
    play_.card.dismiss();
    confetti_->hide();
    delay_.stop();
    isDeadEnd_ = false;
    isUnproved_ = false;
    notes_.clear();
    if (session_.isOver() && !session_.way().rules().isSolo) {
        delay_.start(1200ms); // the other player is still clicking or typing
    } else if (session_.game().isWon()) {
        delay_.start(play_.board.isAnimating() ? 450ms : 0ms);
    } else if (session_.tally().isOutOfTime()) {
        delay_.start(700ms); // or a last hurried click would answer the card unread
    } else if (session_.isOver() || session_.isPaused()) {
        showState();
    }
}

void GameCards::noteDeadEnd() {
    isDeadEnd_ = session_.way().rules().isSolo; // a contest shuffles by itself
    if (isDeadEnd_ && !session_.isOver() && !session_.isPaused()) {
        delay_.start(play_.board.isAnimating() && !session_.tally().isRationed() ? 550ms : 0ms);
    }
}

void GameCards::showNotes(const QStringList& notes) {
    notes_ = notes;
    showState();
}

void GameCards::noteUnproved() {
    isUnproved_ = true;
    showState();
}

void GameCards::celebrate() {
    isWonHere_ = true;
    const bool isFinale = play_.ways.of(session_.state()).isFinale();
    playSound(isFinale ? Sound::Fanfare : Sound::Win);
    confetti_->setParent(play_.card.parentWidget());
    confetti_->toss(isFinale ? 4 : 1);
}

void GameCards::showState() {
    play_.card.dismiss();
    if (session_.isShowingSolution() || !session_.hasGame()) {
        return;
    }
    Presenter& way = play_.ways.of(session_.state());
    if (session_.isOver()) {
        play_.card.present(way.resultCard(isWonHere_));
    } else if (session_.isPaused()) {
        play_.card.present(session_.isTimed() && session_.tally().elapsed == 0ms ? way.startCard()
                                                                                 : way.pauseCard());
    } else if (isDeadEnd_) {
        play_.coach.offerWaysOn(tr("No pair can be linked"), notes_.join(u'\n'));
    } else if (!notes_.isEmpty()) {
        play_.card.present({.title = tr("About this file"),
                            .text = notes_.join(u'\n'),
                            .buttons = {{tr("Close"), [this] { notes_.clear(); }}},
                            .place = Qt::AlignBottom});
    }
    if (isUnproved_ && session_.mayMove()) {
        play_.coach.checkStart();
    }
}

} // namespace linkleap
