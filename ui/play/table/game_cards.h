#pragma once

#include "board/coach.h"
#include "play/game_starter.h"

namespace linkleap {

class Confetti;

/// Puts up the card that a game's state calls for: its start, a pause, a dead end, a loss or a win.
class GameCards : public QObject {
    Q_OBJECT

public:
    /// All of them must outlive it.
    GameCards(LiveSession& session, PlayBoard& board, MessageCard& card, Coach& coach, GameStarter& starter,
              RecordBook& records, PackShelf& packs);

    /// Takes down whatever shows, and puts up what fits, if anything does.
    void showState();
    /// The position has been found to have no pair that can be linked.
    void noteDeadEnd();
    /// They outlast a pause, and go when they are closed or at the first move.
    void showNotes(const QStringList& notes);
    /// Until the first move, the player is told if the board turns out to have no win.
    void noteUnproved();

signals:
    void homeWanted();

private:
    using Button = MessageCard::Button;
    using Content = MessageCard::Content;

    void followMove();
    void celebrate(const Record& result);
    void followRival();

    Content start() const;
    Content pause() const;
    Content loss();
    Content win();
    Content arcadeWin(const ArcadeRun& next);
    Content raceResult();
    Content levelWin(const SharedPack& pack, int level);
    Content packWin(const SharedPack& pack);
    Content dailyWin();
    /// What every cleared board's card has: the time or score, and how the result counts.
    Content cleared() const;
    QString placing() const;

    /// For a button that opens a dialog. The card stays, so that cancelling leaves no empty table.
    Button opening(const QString& text, const std::function<void()>& open);
    Button home();
    Button raceAgain();

    LiveSession& session_;
    PlayBoard& board_;
    MessageCard& card_;
    Coach& coach_;
    GameStarter& starter_;
    RecordBook& records_;
    PackShelf& packs_;
    Confetti* confetti_;
    /// Lets the last move be seen before a card comes.
    QTimer delay_{&board_};
    Placing placing_;
    QStringList notes_;
    bool isDeadEnd_ = false;
    bool isUnproved_ = false;
    bool finishedPack_ = false;
};

} // namespace linkleap
