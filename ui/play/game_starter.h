#pragma once

#include "linkup/session/game_setup.h"
#include "play/play_parts.h"

namespace linkleap {

/// Deals games off the GUI thread, and puts them on the board. Until a new one is ready, the one on the board
/// stays as it is. Each request replaces the one before it.
class GameStarter : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(const DealRequest&, Deal)>;

    explicit GameStarter(const PlayParts& play);

    /// Calls `dealt` with a winnable deal, or says why there is none. `ready` is the request's deal, if it
    /// has been made already.
    void deal(const DealRequest& request, const Receiver& dealt, std::optional<Deal> ready = {});
    /// A receiver that begins a game on the deal.
    Receiver beginning(Pace pace, const Origin& origin = {});
    /// For other work that a game must wait for. Its receiver must start a game or call `cancel`.
    void await(Question work);
    void begin(SavedGame fresh);
    /// `kept` may be the game that is on the board.
    void resume(SavedGame kept);
    /// False if the player has no unfinished game of that origin.
    bool resumeIfKept(const Origin& origin);

    bool isDealing() const { return awaited_.isPending(); }
    void cancel();

signals:
    void dealingChanged();
    /// The board should come into view though no game has started: it holds the game that was asked for, or
    /// the card of a slow deal.
    void boardWanted();

private:
    const PlayParts& play_;
    Question awaited_;
    QTimer slowDeal_{this};
};

} // namespace linkleap
