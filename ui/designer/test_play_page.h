#pragma once

#include "board/play_board.h"
#include "linkup/deal/dealer.h"
#include "shell/message_card.h"
#include "shell/solver_model.h"

class QLabel;

namespace linkleap {

/// Plays a copy of the design.
class TestPlayPage : public QWidget {
    Q_OBJECT

public:
    explicit TestPlayPage(SolverModel& solver);

    /// Deals first, if the board has `?` tiles.
    void start(const DealRequest& request);
    void stop();

    PlayBoard& playBoard() { return board_; }
    /// By one move, back or forward, if there is one.
    void step(int moves);

signals:
    void won();
    void leaving();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void play(Board board);
    void followGame();

    SolverModel& solver_;
    Question question_;
    LiveSession session_{this};
    PlayBoard board_{session_};
    MessageCard* card_;
    QLabel* status_;
};

} // namespace linkleap
