#pragma once

#include "board/live_session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace linkleap {

/// The bar that shows while the session shows its solution, with pause, step and speed.
class SolutionPlayer : public QWidget {
    Q_OBJECT

public:
    SolutionPlayer(LiveSession& session, QWidget* parent = nullptr);

    bool isRunning() const { return beat_.isActive(); }
    void setRunning(bool running);

signals:
    void activeChanged();

private:
    void followSession();
    void stepForward();
    void stepBack();
    void refresh();

    LiveSession& session_;
    bool active_ = false;
    QTimer beat_{this};
    QToolButton* back_;
    QToolButton* run_;
    QToolButton* forward_;
    QLabel* progress_;
    QSlider* speed_;
};

} // namespace linkleap
