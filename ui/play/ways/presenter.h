#pragma once

#include "play/game_starter.h"
#include "play/home/way_art.h"
#include "play/play_wording.h"
#include "shell/style/widget_parts.h"

namespace linkleap {

/// How a game is named and framed, above its board and on the home page.
struct GameHeading {
    QString title;
    /// Joined as "14 × 8 · Hard · Deal 81723".
    QStringList details;
    QString tip{};
    int scenery = 0;
    bool showsParTime = false;
    bool offersTutorial = false;
};

/// One way to play as the window shows it: how its games are chosen and started, and their heading and cards.
/// The cards are of the game on the board.
class Presenter : public QObject {
    Q_OBJECT

public:
    using Card = MessageCard::Content;
    using Button = MessageCard::Button;

    explicit Presenter(const PlayParts& play) : play_(play), session_(play.session) {}

    /// For the Game menu.
    virtual QList<QAction*> makeActions() = 0;
    virtual WayCard* makeHomeCard(const Records& records) = 0;
    virtual GameHeading headingOf(const SavedGame& saved) const;

    /// Before the clock of a timed game starts.
    virtual Card startCard();
    virtual Card pauseCard();
    /// Of a game that is over. One from a file is never shown as the player's win.
    Card resultCard(bool isWonHere);
    /// The win deserves a fanfare.
    virtual bool isFinale() const { return false; }

protected:
    virtual Card winCard() = 0;
    virtual Card lossCard();
    /// What the board's maker wrote for its winner. May be empty.
    virtual QString winningMessage() const;

    /// What every cleared board's card has: the time or score, and how the result counts.
    Card clearedCard() const;
    QString placingText() const;
    static void addLine(Card& card, const QString& line);
    /// For a button that opens a dialog. The card stays, so that cancelling leaves no empty table.
    Button opening(const QString& text, const std::function<void()>& open) const;
    Button homeButton() const;
    Button ghostButton() const;
    /// Lists the pairs that were missed. A solo player is offered practice.
    void addMisses(Card& card) const;

    const PlayParts& play_;
    LiveSession& session_;

private:
    void copyChallenge();

    Question encoding_;
};

} // namespace linkleap
