#pragma once

#include "board/view/play_board.h"
#include "shell/background.h"

namespace linkleap {

class MessageCard;
class PlayerPlate;

/// Holds the board. Side by side, it also has the left player's, which takes the keyboard, and a plate above
/// each. Both then take touches, so that two fingers can play at once.
class DuelTable : public QWidget {
    Q_OBJECT

public:
    /// All of them must last while it is shown. `card` floats over both boards when there are two.
    DuelTable(LiveSession& session, PlayBoard& board, MessageCard& card, Background& solver);
    ~DuelTable() override;

    /// Null until two have played side by side.
    PlayBoard* leftBoard() const { return leftBoard_; }
    void setScenery(int number);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isDuel() const;
    void seatLeftPlayer();
    void followStart();
    void followSession();
    void followLeft();

    LiveSession& session_;
    PlayBoard& board_;
    MessageCard& card_;
    Background& solver_;
    /// It runs the left player's picks. Its game is copied to the session's way after each.
    LiveSession left_{this};
    PlayBoard* leftBoard_ = nullptr;
    std::array<PlayerPlate*, 2> plates_;
    QWidget* leftSide_;
    bool isStarting_ = false;
};

} // namespace linkleap
