#pragma once

#include "board/board_view.h"
#include "board/tile_motion.h"
#include "linkup/rules/link.h"

#include <QElapsedTimer>
#include <QTimer>

namespace linkleap {

/// The playable board. A click changes its game at once, and the picture follows.
class PlayBoard : public BoardView {
    Q_OBJECT

public:
    using TileId = Game::TileId;

    /// Something said on the board itself. It goes at the next click or move.
    struct Remark {
        enum class Tone : std::uint8_t { Advice, Warning };

        Tone tone = Tone::Advice;
        QString text{};
        std::vector<Point> tiles{};
        std::optional<Route> link{};
        std::vector<Point> region{};
    };

    explicit PlayBoard(QWidget* parent = nullptr);

    const Game& game() const { return game_; }
    void setGame(Game game);
    /// Does an action that the game allows, as if the player had.
    void perform(const Action& action);
    /// Undoes or redoes up to that many actions done.
    void goTo(std::size_t step);

    /// A covered board shows no tiles and takes no moves.
    void setCovered(bool covered);
    bool isCovered() const { return covered_; }
    /// A locked board takes no moves from the player.
    void setLocked(bool locked);

    void showRemark(Remark remark);
    const std::optional<Remark>& remark() const { return remark_; }
    /// Shows a pair and its link.
    void pointOut(Pair pair, Remark::Tone tone, const QString& text);

    std::optional<Point> selectedCell() const { return selected_ ? game_.placeOf(*selected_) : std::nullopt; }
    /// The links of the pairs just removed, while they show.
    std::vector<Route> shownLinks() const;
    bool isAnimating() const { return motion_.isMoving() || !flashes_.empty(); }
    /// The middle of the tile as it is drawn now.
    QPointF drawnCentreOf(TileId tile) const;

    QString describeCell(Point cell) const override;
    bool isCellSelected(Point cell) const override { return selectedCell() == cell; }

signals:
    /// The position changed, for any reason.
    void changed();
    /// The player removed a pair. It comes just before `changed`.
    void pairRemoved();
    void pairRefused();
    void tileSelected();

protected:
    void activateCell(Point cell) override;
    Cell shownAt(Point cell) const override;
    TileState stateAt(Point cell) const override;
    void paintCells(QPainter& painter, Rect cells) override;
    void paintOverlay(QPainter& painter) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Flash {
        Route link;
        double begins;
    };

    bool takesMoves() const { return !covered_ && !locked_; }
    std::optional<TileId> tileUnder(QPointF pixel) const;
    QPointF pixelAt(QPointF place) const;
    TileState stateOf(TileId tile, Point cell) const;
    void choose(TileId tile);
    void refuse(Pair pair, PairRuling ruling);
    void lightTwins(std::optional<TileId> tile);
    void clearMarks();
    void followGame();
    void applySpeed();
    double now() const;
    void tick();

    void paintLeaving(QPainter& painter, TileId tile, const TileMotion::Sprite& sprite);
    void paintFlash(QPainter& painter, const Flash& flash) const;
    void paintRemark(QPainter& painter) const;

    Game game_;
    TileMotion motion_;
    std::vector<Flash> flashes_;
    std::optional<TileId> selected_;
    std::optional<Face> litFace_;
    std::optional<Remark> remark_;
    std::vector<bool> remarked_; // by cell
    /// Where the last press removed a pair, so that the second half of a double click there does nothing.
    std::optional<Point> removedAt_;
    std::optional<Point> lastHovered_;
    bool covered_ = false;
    bool locked_ = false;

    bool animated_ = true;
    double slowness_ = 1;
    QElapsedTimer clock_;
    QTimer frames_;
    QTimer refusalTimer_;
};

} // namespace linkleap
