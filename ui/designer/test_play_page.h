#pragma once

#include "board/coach.h"
#include "board/view/play_board.h"
#include "linkup/deal/dealer.h"
#include "shell/background.h"
#include "shell/style/message_card.h"

class QLabel;
class QPushButton;

namespace linkleap {

/// Plays a copy of the design, with the hint, the coach and the solution.
class TestPlayPage : public QWidget {
    Q_OBJECT

public:
    explicit TestPlayPage(Background& solver);

    /// Deals first, if the board has `?` tiles.
    void start(
        const DealRequest& request, const std::function<void()>& then = [] {});
    /// The same, and then shows the solution, move by move.
    void startSolution(const DealRequest& request);
    void stop();

    PlayBoard& playBoard() { return board_; }
    /// By one move, back or forward, if there is one.
    void step(int moves);

signals:
    /// The design itself was cleared: perhaps with help, but with no shuffle.
    void won();
    void leaving();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void play(Deal deal);
    void followGame();
    void showWin();
    void showHelp();

    Background& solver_;
    Question question_;
    LiveSession session_{this};
    PlayBoard board_{session_};
    MessageCard* card_;
    Coach coach_;
    QLabel* title_;
    QLabel* status_;
    QLabel* indication_;
    QPushButton* hint_;
    QPushButton* coaching_;
    QPushButton* solution_;
    QPushButton* restart_;
};

} // namespace linkleap
