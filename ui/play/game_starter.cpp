#include "play/game_starter.h"

#include "linkup/deal/daily.h"
#include "play/level_map.h"
#include "play/new_game_dialog.h"
#include "play/stored_setup.h"
#include "shell/mode.h"
#include "shell/window_clock.h"

using namespace std::chrono_literals;

namespace linkleap {

GameStarter::GameStarter(LiveSession& session, RecordBook& records, MessageCard& card, SolverModel& solver,
                         QWidget* owner)
    : QObject(owner), session_(session), records_(records), card_(card), solver_(solver), owner_(owner),
      deals_(solver), setup_(storedSetup()) {
    slowDeal_.setSingleShot(true);
    slowDeal_.setInterval(300ms);
    connect(&slowDeal_, &QTimer::timeout, this, [this] {
        card_.present({.title = tr("Dealing…"),
                       .text = tr("Looking for a deal that is proved winnable."),
                       .buttons = {{tr("Cancel"), [this] { cancel(); }}}});
    });
    connect(this, &GameStarter::dealingChanged, this, [this] { session_.setHeld(isDealing()); });
    connect(&session_, &LiveSession::started, this, &GameStarter::cancel);
}

void GameStarter::cancel() {
    deals_.cancel();
    slowDeal_.stop();
    emit dealingChanged();
}

void GameStarter::prepareNext() {
    // Without a difficulty, most deals take a few milliseconds, but some rules take a few hundred.
    if (!isDealing() && setup_.shape.tileCount() <= 2000) {
        deals_.prepare(setup_);
    }
}

DealSource::Receiver GameStarter::receiverFor(const Board& shape, Pace pace, const Origin& origin,
                                              const QStringList& notes) {
    slowDeal_.start();
    return [this, shape, pace, origin, notes](Deal deal) {
        if (deal.verdict != Verdict::Winnable || shape.tileCount() == 0) {
            cancel();
            showProblem(owner_, tr("The board could not be dealt."), whyNotDealt(shape, deal.verdict));
            // The window is never left without a board.
            if (!session_.hasGame() && shape != GameSetup().shape) {
                setup_ = shape == setup_.shape ? GameSetup() : setup_;
                dealAgain();
            }
            return;
        }
        begin(std::move(deal), pace, origin);
        showNotes(notes);
    };
}

void GameStarter::begin(Deal deal, Pace pace, const Origin& origin) {
    const bool proved = !deal.proof.empty();
    session_.start(freshGame(std::move(deal), pace, origin));
    if (!proved) {
        emit startedUnproved();
    }
    prepareNext();
}

void GameStarter::showNotes(const QStringList& notes) {
    if (!notes.isEmpty()) {
        card_.present({.title = tr("About this file"),
                       .text = notes.join(u'\n'),
                       .buttons = {{tr("Close")}},
                       .place = Qt::AlignBottom});
    }
}

void GameStarter::chooseNewGame() {
    auto* dialog = new NewGameDialog(setup_, solver_, owner_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        setup_ = dialog->setup();
        storeSetup(setup_);
        const DealSource::Receiver receiver = receiverFor(setup_.shape, setup_.pace);
        if (dialog->deal()) {
            receiver(*dialog->deal());
        } else {
            deals_.deal(setup_.request(dialog->seed()), receiver);
        }
        emit dealingChanged();
    });
    dialog->open();
}

void GameStarter::dealAgain() {
    deals_.dealAny(setup_, receiverFor(setup_.shape, setup_.pace));
    emit dealingChanged();
}

void GameStarter::startDaily() {
    const std::string today = windowClock().today();
    const QDate date = QDate::fromString(QString::fromStdString(today), Qt::ISODate);
    const DealRequest request = dailyRequest(date.toJulianDay());
    deals_.deal(request, receiverFor(request.shape, Pace::Classic, {Origin::Kind::Daily, today}));
    emit dealingChanged();
}

void GameStarter::chooseLevel(const SharedPack& pack) {
    auto* map = new LevelMap(pack, records_.read(), owner_);
    map->setAttribute(Qt::WA_DeleteOnClose);
    connect(map, &LevelMap::levelChosen, this, [this, pack](int index) { startLevel(*pack, index); });
    map->open();
}

void GameStarter::startLevel(const OpenPack& pack, int index) {
    const GameSetup level{.shape = pack.level(index).board};
    if (level.isDealt()) {
        begin({.board = level.shape}, level.pace, pack.originOf(index));
        return;
    }
    deals_.deal(level.request(randomSeed()), receiverFor(level.shape, level.pace, pack.originOf(index)));
    emit dealingChanged();
}

void GameStarter::startBoard(const Board& board, const QStringList& notes) {
    const GameSetup opened = setup_.opening(board);
    if (opened.isDealt()) {
        setup_ = opened;
        begin({.board = board}, opened.pace, {});
        showNotes(notes);
        return;
    }
    deals_.deal(opened.request(randomSeed()),
                [this, opened, receiver = receiverFor(board, opened.pace, {}, notes)](Deal deal) {
                    if (deal.verdict == Verdict::Winnable && opened.shape.tileCount() > 0) {
                        setup_ = opened;
                    }
                    receiver(std::move(deal));
                });
    emit dealingChanged();
}

} // namespace linkleap
