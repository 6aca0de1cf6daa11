#pragma once

#include "board/live_session.h"
#include "board/tiles/tile_painter.h"
#include "linkup/ways/race.h"

#include <QWidget>

namespace linkleap {

/// Beside the board in a race: the rival's board in small, and how far each side has come.
class RivalPanel : public QWidget {
    Q_OBJECT

public:
    /// The session must outlive it.
    explicit RivalPanel(LiveSession& session);

    const Board& board() const { return board_; }
    /// Who leads, as "2 pairs ahead".
    QString standing() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Null outside a race.
    const RaceWay* race() const { return session_.way().as<RaceWay>(); }
    const Game& rivalGame() const { return race()->run().game; }
    void followRival(const std::optional<Route>& link);
    void paintBoard(QPainter& painter, const QRectF& area);
    void paintLane(QPainter& painter, const QRectF& area, const QString& name, const Game& game,
                   QColor colour) const;

    LiveSession& session_;
    TilePainter tiles_;
    /// While a link shows, this is the position before its pair went.
    Board board_;
    std::optional<Route> link_;
    QTimer linkTimer_{this};
};

} // namespace linkleap
