#pragma once

#include "board/live_session.h"
#include "linkup/ways/arcade.h"
#include "linkup/ways/game_shelf.h"
#include "linkup/ways/race.h"
#include "play/dialogs/deal_source.h"
#include "play/pack_shelf.h"
#include "play/record_book.h"
#include "shell/style/message_card.h"

#include <QDate>

namespace linkleap {

/// Every way in which a game begins. Until a new one is ready, the one on the board stays as it is.
class GameStarter : public QObject {
    Q_OBJECT

public:
    /// All of them must outlive it.
    GameStarter(LiveSession& session, RecordBook& records, const GameShelf& shelf, PackShelf& packs,
                MessageCard& card, Background& solver, QWidget* owner);

    /// What `dealAgain` deals.
    const GameSetup& setup() const { return setup_; }

    // These open a dialog, and start what is chosen there. They are in game_choosers.cpp.
    void chooseNewGame(std::optional<Pace> pace = {});
    void chooseLevel(const SharedPack& pack);
    void chooseDay();
    void chooseRace();
    void chooseOwnBoard();
    void showRecords();

    /// Another deal of what was last chosen or opened.
    void dealAgain();
    /// A small board, for someone who has never played.
    void startFirstGame();
    /// Deals the board's `?` tiles, if it has any. `notes` are shown with it.
    void startBoard(const Board& board, const QStringList& notes);
    /// `kept` may be the game that is on the board.
    void resume(const SavedGame& kept);

    // Each of these three resumes the game if it is unfinished.
    void startDaily(QDate day);
    void startLevel(const OpenPack& pack, int index);
    void startArcade();

    void startNewRun();
    /// Its clock starts as soon as it is dealt.
    void continueRun(const ArcadeRun& run);
    /// On the kind of board that was last chosen for a race.
    void startRace(Rival rival);
    void raceGhost(const SavedGame& run);

    /// Gets the next deal ready in the background.
    void prepareNext();
    bool isDealing() const { return deals_.isAwaited() || preparing_.isPending(); }
    void cancel();

signals:
    void dealingChanged();
    /// The board should come into view though no game has started: it holds the game that was asked for, or
    /// the card of a slow deal.
    void boardWanted();
    /// The game that has just begun has no proof that it can be won.
    void startedUnproved();
    /// On how the file of the game that has just begun was read.
    void startedWithNotes(const QStringList& notes);

private:
    /// Calls `dealt` with a winnable deal, or says why there is none.
    DealSource::Receiver checking(const DealSource::Receiver& dealt);
    DealSource::Receiver beginning(Pace pace, const Origin& origin = {});
    void deal(const DealRequest& request, const DealSource::Receiver& dealt);
    void begin(SavedGame fresh);
    bool resumeIfKept(const Origin& origin);
    void chooseGhostFile();
    void raceBestRun(Fingerprint deal);
    void raceGhostFrom(const std::function<std::optional<SavedGame>()>& read, const QString& name);

    LiveSession& session_;
    RecordBook& records_;
    const GameShelf& shelf_;
    PackShelf& packs_;
    MessageCard& card_;
    Background& solver_;
    QWidget* owner_;
    DealSource deals_;
    /// A rival's game is being planned or read.
    Question preparing_;
    GameSetup setup_;
    GameSetup raceSetup_{.shape = Board(10, 6, Cell::undealt())};
    QTimer slowDeal_{this};
};

} // namespace linkleap
