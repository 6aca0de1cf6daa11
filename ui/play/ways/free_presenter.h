#pragma once

#include "play/ways/presenter.h"

namespace linkleap {

/// Quick games, and boards from a file or from Design.
class FreePresenter : public Presenter {
    Q_OBJECT

public:
    explicit FreePresenter(const PlayParts& play);

    /// What `dealAgain` deals.
    const GameSetup& setup() const { return setup_; }
    void chooseNewGame(std::optional<Pace> pace = {});
    void chooseOwnBoard();
    /// Another deal of what was last chosen or opened.
    void dealAgain();
    /// Makes that deal in the background, so that it starts at once.
    void prepareNext();
    /// A small board, for someone who has never played.
    void startFirstGame();
    /// Deals the board's `?` tiles, if it has any. `notes` are shown with it.
    void startBoard(const Board& board, const QStringList& notes = {});

    /// Deals a board of the pairs that were missed in that game.
    void practise(const SavedGame& played);

    QList<QAction*> makeActions() override { return {}; }
    WayCard* makeHomeCard(const Records& records) override;
    GameHeading headingOf(const SavedGame& saved) const override;

private:
    Card winCard() override;

    struct Next {
        GameSetup setup;
        DealRequest request;
        std::optional<Deal> deal{};
    };

    GameSetup setup_;
    std::optional<Next> next_;
    Question preparing_;
    /// The last practice's deal, and the game that the first of that row of practices came from.
    Fingerprint practice_ = 0;
    Origin practised_;
};

} // namespace linkleap
