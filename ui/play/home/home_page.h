#pragma once

#include "play/play_parts.h"

#include <QDate>

namespace linkleap {

/// The games that can be continued, and a card for each way to play. It shows how things stood when it was
/// made.
class HomePage : public QWidget {
    Q_OBJECT

public:
    /// `unfinished` has the latest first.
    HomePage(const PlayParts& play, const std::vector<SavedGame>& unfinished);

    QDate madeOn() const { return today_; }

signals:
    /// Esc was pressed.
    void leaving();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeGames(const std::vector<SavedGame>& unfinished) const;
    QLayout* makeWays() const;

    const PlayParts& play_;
    QDate today_;
};

} // namespace linkleap
