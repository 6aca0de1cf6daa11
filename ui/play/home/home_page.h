#pragma once

#include "play/play_parts.h"

#include <QDate>

namespace linkleap {

/// The games that can be continued, and a card for each way to play. It shows how things stood when it was
/// made.
class HomePage : public QWidget {
    Q_OBJECT

public:
    /// `unfinished` has the latest first. `largeGames` are files that have not been read.
    HomePage(const PlayParts& play, const std::vector<SavedGame>& unfinished, const QStringList& largeGames);

    QDate madeOn() const { return today_; }

signals:
    /// Esc was pressed.
    void leaving();
    void largeGameChosen(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeGames(const std::vector<SavedGame>& unfinished, const QStringList& largeGames);
    QLayout* makeWays() const;

    const PlayParts& play_;
    QDate today_;
};

} // namespace linkleap
