#pragma once

#include "board/tiles/scenery.h"
#include "board/tiles/tile_painter.h"
#include "shell/grid/grid_view.h"

class QPainterPath;

namespace linkleap {

/// Draws a link-up board on the table. To a screen reader it is a table of named cells.
class BoardView : public GridView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    const Board& board() const { return board_; }
    /// Repaints only the cells that differ. A board of another size is fitted to the view.
    void setBoard(const Board& board);
    virtual void fitBoard();
    /// Puts the player's background behind the board, in place of the plain table. `number` is the scenery
    /// for one who lets the game choose.
    void setScenery(int number);

    /// For a screen reader: "cherry, column 3, row 2".
    virtual QString describeCell(Point cell) const;
    virtual bool isCellSelected(Point /*cell*/) const { return false; }
    /// Does what Enter does on the cell.
    void pressCell(Point cell) { activateCell(cell); }

protected:
    static constexpr double largestFittedCell = 112;

    TilePainter& tiles() { return tiles_; }
    const TilePainter& tiles() const { return tiles_; }
    void updateCells(Rect cells);
    /// While held, cells keep their width whatever labels come, so that they stay put under a brush.
    void holdCellAspect(bool held);

    /// The layers of a frame, from the bottom. `cells` are those of the board that need painting.
    virtual void paintGround(QPainter& painter, Rect cells);
    virtual void paintCells(QPainter& painter, Rect cells);
    virtual void paintOverlay(QPainter& /*painter*/) {}

    /// What `paintCells` draws at a cell of the board.
    virtual Cell shownAt(Point cell) const { return board_.at(cell); }
    virtual TileState stateAt(Point /*cell*/) const { return TileState::Plain; }
    /// Unless a subclass says otherwise, a face-down tile shows its face, with a corner turned.
    virtual Dress dressAt(Point cell) const;
    virtual std::vector<Look> keysShownOn(const Board& board) const;

    void paintEvent(QPaintEvent* event) override;

private:
    void offerWayBack();
    QPainterPath matOutline() const;
    const QPixmap& tableOn(const QPixmap& scenery);
    void paintMat(QPainter& painter, Rect cells) const;
    void paintChequers(QPainter& painter, Rect cells) const;
    void paintPullMarks(QPainter& painter, Rect cells) const;

    Board board_;
    TilePainter tiles_;
    std::optional<int> scenery_;
    Backdrop backdrop_;
    bool isOnScenery_ = false;
    QPixmap table_;
    std::tuple<qint64, QSize, QRectF, Rules, QRgb> tableDrawnFor_;
    double wantedAspect_ = 1;
    bool isAspectHeld_ = false;
};

} // namespace linkleap
