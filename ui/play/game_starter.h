#pragma once

#include "board/live_session.h"
#include "play/deal_source.h"
#include "play/open_pack.h"
#include "play/record_book.h"
#include "shell/message_card.h"

namespace linkleap {

/// Every way in which a game begins. Until a new one is ready, the one on the board stays as it is.
class GameStarter : public QObject {
    Q_OBJECT

public:
    GameStarter(LiveSession& session, RecordBook& records, MessageCard& card, SolverModel& solver,
                QWidget* owner);

    void chooseNewGame();
    /// Another deal of what was last chosen or opened.
    void dealAgain();
    void startDaily();
    void chooseLevel(const SharedPack& pack);
    void startLevel(const OpenPack& pack, int index);
    /// Deals the board's `?` tiles, if it has any. `notes` are shown with it.
    void startBoard(const Board& board, const QStringList& notes);

    /// Gets the next deal ready in the background.
    void prepareNext();
    bool isDealing() const { return deals_.isAwaited(); }
    void cancel();

signals:
    void dealingChanged();
    /// The game that has just begun has no proof that it can be won.
    void startedUnproved();

private:
    DealSource::Receiver receiverFor(const Board& shape, Pace pace, const Origin& origin = {},
                                     const QStringList& notes = {});
    void begin(Deal deal, Pace pace, const Origin& origin);
    void showNotes(const QStringList& notes);

    LiveSession& session_;
    RecordBook& records_;
    MessageCard& card_;
    SolverModel& solver_;
    QWidget* owner_;
    DealSource deals_;
    GameSetup setup_;
    QTimer slowDeal_{this};
};

} // namespace linkleap
