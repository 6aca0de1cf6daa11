#pragma once

#include "board/live_session.h"
#include "board/view/fitted_board.h"
#include "board/view/remark.h"
#include "board/view/tile_moments.h"
#include "board/view/tile_motion.h"

#include <QTimer>

namespace linkleap {

/// Shows a session, and sends it the player's picks. The game changes at once, and the picture follows.
class PlayBoard : public FittedBoard {
    Q_OBJECT

public:
    using TileId = Game::TileId;

    /// The session must outlive it.
    explicit PlayBoard(LiveSession& session);

    const Game& game() const { return session_.game(); }

    /// It goes at the next click or move.
    void showRemark(Remark remark);
    const std::optional<Remark>& remark() const { return remark_; }
    /// Shows a pair and its link.
    void pointOut(Pair pair, Remark::Tone tone, const QString& text);

    std::optional<Point> selectedCell() const;
    /// The links of the pairs just removed, while they show.
    std::vector<Route> shownLinks() const;
    /// Where the selected tile's piece gets, while that shows.
    const std::optional<DistanceField>& reach() const { return reach_; }
    bool isAnimating() const { return motion_.isMoving() || moments_.isActive() || !flashes_.empty(); }
    /// The middle of the tile as it is drawn now.
    QPointF drawnCentreOf(TileId tile) const;

    QString describeCell(Point cell) const override;
    bool isCellSelected(Point cell) const override { return selectedCell() == cell; }

signals:
    /// It shows another position.
    void changed();
    /// The last of the falling tiles has come to rest.
    void tilesLanded();
    /// The pair that has just gone thawed tiles, or opened locks.
    void tilesFreed(linkleap::Hold hold);

protected:
    void activateCell(Point cell) override;
    Cell shownAt(Point cell) const override;
    TileState stateAt(Point cell) const override;
    Dress dressAt(Point cell) const override;
    std::vector<Look> keysShownOn(const Board& board) const override;
    void paintCells(QPainter& painter, Rect cells) override;
    void paintOverlay(QPainter& painter) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Flash {
        Route link;
        /// A piece other than the rook travels along it until `arrives`.
        double begins;
        double arrives;
        double ends;
        /// The position that it crossed, where the piece has a choice of ways and tiles have fallen since.
        std::optional<Board> ground{};
    };

    std::optional<TileId> tileUnder(QPointF pixel) const;
    std::optional<TileId> tileMeantAt(QPointF pixel) const;
    QPointF pixelAt(QPointF place) const;
    QRectF cellAround(QPointF pixel) const;
    TileState stateOf(TileId tile, Point cell) const;
    Dress dressOf(TileId tile, Point cell) const;
    bool isFaceDown(TileId tile) const;
    void choose(TileId tile);
    void mark(Remark remark);
    void refuse(Remark remark);
    void lightTwins(std::optional<TileId> tile);
    void clearMarks();
    void showNewGame();
    void followMove(const std::optional<Route>& link);
    void tellOfPair(Specials freed);
    void followSession();
    void measureReach();
    void applySettings();
    double now() const;
    void tick();
    void dropSpentFlashes();

    void paintMoments(QPainter& painter);
    void paintLeaving(QPainter& painter, TileId tile, const TileMotion::Sprite& sprite);

    LiveSession& session_;
    std::optional<DistanceField> reach_;
    TileMotion motion_;
    TileMoments moments_;
    std::vector<Flash> flashes_;
    /// As last drawn: the selection, and whether the board takes moves.
    std::pair<std::optional<TileId>, bool> shown_;
    /// Not a face: lighting "apple" must not give away "苹果".
    std::optional<Look> litLook_;
    std::optional<Remark> remark_;
    std::vector<bool> remarked_; // by cell
    /// Where and when the last press removed a pair, so that the second half of a double click there does
    /// nothing.
    std::optional<std::pair<Point, Milliseconds>> removedAt_;
    /// The tile that the left button is being held on.
    std::optional<TileId> pressed_;
    std::optional<Point> lastHovered_;

    bool showsLinkCount_ = true;
    bool animated_ = true;
    double slowness_ = 1;
    QTimer frames_{this};
    QTimer refusalTimer_{this};
    QTimer longPress_{this};
};

} // namespace linkleap
