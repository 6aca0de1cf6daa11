#pragma once

#include "play/session.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace linkleap {

/// The bar that plays the known win out on the board, with pause, step and speed.
class SolutionPlayer : public QWidget {
    Q_OBJECT

public:
    SolutionPlayer(Session& session, PlayBoard& board, QWidget* parent = nullptr);

    /// The current position must be known to be winnable.
    void start();
    /// Leaves the game where the solution has got to.
    void stop();
    /// Also takes the game back to where the solution began.
    void returnToStart();

    bool isActive() const { return active_; }
    bool isRunning() const { return beat_.isActive(); }
    void setRunning(bool running);

signals:
    void activeChanged();

private:
    QToolButton* addButton(const char* name, const QString& icon, const QString& text,
                           const std::function<void()>& pressed);
    void stepForward();
    void stepBack();
    void refresh();

    Session& session_;
    PlayBoard& board_;
    bool active_ = false;
    std::size_t firstStep_ = 0;
    QTimer beat_;
    QToolButton* back_;
    QToolButton* run_;
    QToolButton* forward_;
    QLabel* progress_;
    QSlider* speed_;
};

} // namespace linkleap
