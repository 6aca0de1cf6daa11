#pragma once

#include "board/view/play_board.h"
#include "shell/background.h"
#include "shell/style/message_card.h"
#include "shell/style/theme.h"

namespace linkleap {

/// Asks the solver for the help that the player wants, hands the answer to the session, and puts it in words.
/// A question is dropped as soon as the position changes.
class Coach : public QObject {
    Q_OBJECT

public:
    enum class Indication : std::uint8_t { Hidden, Thinking, Winnable, Lost, NotKnown };

    /// What turns its verdict on and off.
    enum class Switch : std::uint8_t { Setting, SetOn };

    Coach(LiveSession& session, PlayBoard& board, MessageCard& card, Background& solver,
          Switch turnedBy = Switch::Setting);

    void setOn(bool on);
    /// Drops its questions, for when the game is put away.
    void stop();

    /// Hidden unless the player has turned it on.
    Indication indication() const;
    static QString wordsFor(Indication indication);
    static QColor colourOf(Indication indication, const Theme& theme);
    bool isWorking() const { return advice_.isPending(); }

    void hint();
    void shuffle();
    void rewind();
    /// Has the session show it, or says why not.
    void findSolution();
    /// For a board that came with no proof: warns if it cannot be won.
    void checkStart();

    /// Says why the game cannot go on, and offers the ways out that the session allows.
    void offerWaysOn(const QString& title, const QString& text, bool withShuffle = true);

signals:
    void updated();
    void hintShown();
    void shuffled();

private:
    void followGame();
    void watch();
    /// Calls `then` once the solver has had its try at the current position, at once if it is known.
    void whenDecided(Question& question, const std::function<void()>& then);
    void showRewind(const std::optional<Rewind>& rewind);
    void offerAfterLoss();

    LiveSession& session_;
    PlayBoard& board_;
    MessageCard& card_;
    Background& solver_;
    Question watch_;
    Question advice_;
};

} // namespace linkleap
