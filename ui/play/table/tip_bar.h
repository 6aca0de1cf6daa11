#pragma once

#include "board/live_session.h"

#include <QWidget>

class QPushButton;

namespace linkleap {

class ScrollingText;

/// A line of advice under the board, which the player may close.
class TipBar : public QWidget {
    Q_OBJECT

public:
    /// The session must outlive it.
    explicit TipBar(LiveSession& session);

    /// It hides if there is no tip, or if the player has closed this one. `isFirstRule`: a newcomer is
    /// reading how to play, so it offers the tutorial, and the clock waits until it is closed or a pair is
    /// taken.
    void showTip(const QString& tip, bool isFirstRule);

signals:
    void tutorialWanted();

private:
    void holdClock();

    LiveSession& session_;
    ScrollingText* text_;
    QPushButton* tutorial_;
    QStringList closed_;
    QString tip_;
};

} // namespace linkleap
