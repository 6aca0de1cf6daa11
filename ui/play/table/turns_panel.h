#pragma once

#include "board/live_session.h"

#include <QWidget>

class QPushButton;

namespace linkleap {

class PlayerPlate;

/// Beside the board while players take turns: their scores, whose turn it is, and how much of it is left.
class TurnsPanel : public QWidget {
    Q_OBJECT

public:
    /// The session must outlive it.
    explicit TurnsPanel(LiveSession& session);

private:
    void follow();

    LiveSession& session_;
    std::vector<PlayerPlate*> plates_;
    QPushButton* pass_;
    /// Whose turn it was when the panel last looked, in this game.
    std::optional<int> player_;
};

} // namespace linkleap
