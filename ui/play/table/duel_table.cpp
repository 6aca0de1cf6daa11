#include "play/table/duel_table.h"

#include "linkup/ways/duel.h"
#include "play/play_wording.h"
#include "play/table/game_sounds.h"
#include "play/table/player_plate.h"
#include "play/table/stuck_watch.h"
#include "shell/style/layouts.h"
#include "shell/style/message_card.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QTouchEvent>

namespace linkleap {
namespace {

/// Qt makes a click of only the first finger on the screen. This makes one of each finger that comes down.
void clickForEachTouch(QWidget& board, const QTouchEvent& touch) {
    for (const QEventPoint& point : touch.points()) {
        if (point.state() != QEventPoint::Pressed) {
            continue;
        }
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent click(type, point.position(), point.globalPosition(), Qt::LeftButton,
                              type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
            QCoreApplication::sendEvent(&board, &click);
        }
    }
}

} // namespace

DuelTable::DuelTable(LiveSession& session, PlayBoard& board, MessageCard& card, Background& solver)
    : session_(session), board_(board), card_(card), solver_(solver),
      plates_{new PlayerPlate(DuelWay::left), new PlayerPlate(DuelWay::right)},
      leftSide_(widgetOf(columnOf({plates_[DuelWay::left]}, 4))) {
    setLayout(rowOf({{leftSide_, 1}, {widgetOf(columnOf({plates_[DuelWay::right], {&board, 1}}, 4)), 1}}, 8));
    setFocusProxy(&board);
    for (PlayerPlate* plate : plates_) {
        plate->setFixedHeight(4 * fontMetrics().height() + 4);
    }
    connect(&session, &LiveSession::started, this, &DuelTable::followStart);
    connect(&session, &LiveSession::updated, this, &DuelTable::followSession);
    followStart();
}

DuelTable::~DuelTable() {
    delete leftBoard_; // before its session
}

bool DuelTable::isDuel() const {
    return session_.way().as<DuelWay>() != nullptr;
}

void DuelTable::setScenery(int number) {
    board_.setScenery(number);
    if (leftBoard_ != nullptr) {
        leftBoard_->setScenery(number);
    }
}

void DuelTable::seatLeftPlayer() {
    leftBoard_ = new PlayBoard(left_);
    leftSide_->layout()->addWidget(leftBoard_);
    for (PlayBoard* board : {leftBoard_, &board_}) {
        board->setAttribute(Qt::WA_AcceptTouchEvents);
        board->installEventFilter(this);
    }
    addSounds(left_, *leftBoard_);
    shuffleWhenStuck(
        left_, *leftBoard_, solver_, [this] { return isDuel(); },
        [this](Verdict verdict) {
            session_.changeWay<DuelWay>(
                [verdict](DuelWay& way, Milliseconds) { way.noteStuck(DuelWay::left, verdict); });
        });
    connect(&left_, &LiveSession::moved, this, &DuelTable::followLeft);
}

void DuelTable::followStart() {
    const auto* duel = session_.way().as<DuelWay>();
    const bool hadFocus = board_.hasFocus();
    if (duel != nullptr && leftBoard_ == nullptr) {
        seatLeftPlayer();
    }
    board_.setFocusProxy(duel != nullptr ? leftBoard_ : nullptr);
    card_.floatOver(duel != nullptr ? static_cast<QWidget*>(this) : &board_);
    leftSide_->setVisible(duel != nullptr);
    plates_[DuelWay::right]->setVisible(duel != nullptr);
    if (hadFocus) {
        board_.setFocus();
    }
    if (duel != nullptr) {
        leftBoard_->showCursor();
        const QScopedValueRollback starting(isStarting_, true);
        left_.start({duel->leftGame(), Tally::begin(Pace::Relaxed, duel->leftGame().tileCount())});
    }
}

void DuelTable::followLeft() {
    if (!isStarting_) {
        session_.changeWay<DuelWay>([this](DuelWay& way, Milliseconds) { way.followLeft(left_.game()); });
    }
}

void DuelTable::followSession() {
    const auto* duel = session_.way().as<DuelWay>();
    left_.setHeld(duel == nullptr || !session_.mayMove());
    if (duel == nullptr) {
        return;
    }
    left_.setPaused(session_.isPaused());
    for (const int player : {DuelWay::left, DuelWay::right}) {
        const Game& game = player == DuelWay::left ? duel->leftGame() : session_.game();
        const Player& who = duel->contest().players[player];
        plates_[player]->setState(
            {nameOf(who), who.score,
             joinedDetails({tr("%n pair(s) left", nullptr, game.tilesLeft() / 2),
                            player == DuelWay::left ? tr("Arrows and Space") : tr("Mouse")}),
             1 - 1.0 * game.tilesLeft() / game.tileCount(), duel->winner().value_or(player) == player});
    }
}

bool DuelTable::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isTouch =
        type == QEvent::TouchBegin || type == QEvent::TouchUpdate || type == QEvent::TouchEnd;
    // In this order, since other events still come while the window is destroyed, after the session has gone.
    if (!isTouch || !isDuel()) {
        return false;
    }
    auto& board = *static_cast<QWidget*>(watched);
    const auto& touch = *static_cast<QTouchEvent*>(event);
    // A touch on one of the board's own buttons is left to become a click.
    if (type == QEvent::TouchBegin && board.childAt(touch.points().first().position().toPoint()) != nullptr) {
        return false;
    }
    clickForEachTouch(board, touch);
    event->accept();
    return true;
}

} // namespace linkleap
