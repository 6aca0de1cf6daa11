#pragma once

#include "play/play_parts.h"

namespace linkleap {

class Confetti;

/// Decides when a game's state calls for a card: its start, a pause, a dead end, a loss or a win. What the
/// card says is for the game's `Presenter`.
class GameCards : public QObject {
    Q_OBJECT

public:
    explicit GameCards(const PlayParts& play);

    /// Takes down whatever shows, and puts up what fits, if anything does.
    void showState();
    /// The position has been found to have no pair that can be linked.
    void noteDeadEnd();
    /// They outlast a pause, and go when they are closed or at the first move.
    void showNotes(const QStringList& notes);
    /// Until the first move, the player is told if the board turns out to have no win.
    void noteUnproved();
    /// Of this game's result. Empty if it has put none in the records.
    Placing placing() const { return hasResult_ ? play_.records.lastPlacing() : Placing(); }

private:
    void followMove();
    void celebrate();

    const PlayParts& play_;
    LiveSession& session_;
    Confetti* confetti_;
    /// Lets the last move be seen before a card comes.
    QTimer delay_{this};
    QStringList notes_;
    bool isDeadEnd_ = false;
    bool isUnproved_ = false;
    bool isWonHere_ = false;
    bool hasResult_ = false;
};

} // namespace linkleap
