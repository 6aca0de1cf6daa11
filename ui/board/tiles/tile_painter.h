#pragma once

#include "board/tiles/mark_art.h"
#include "board/tiles/tile_art.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <map>
#include <optional>

namespace linkleap {

/// Draws the cells of one board from vector art, at the exact size in device pixels, and keeps the latest
/// image of each.
class TilePainter {
    Q_DECLARE_TR_FUNCTIONS(TilePainter)

public:
    /// Below this many pixels, a cell is just its `colourOf`.
    static constexpr double smallestDetailed = 8;

    /// Takes the tile set from the settings.
    TilePainter();

    /// These are cheap when nothing changes.
    void setLooks(const Board& board);
    /// The keys to show, in the order of their colours. `setLooks` takes those that its board has in play.
    void setKeys(std::vector<Look> keys) { keys_ = std::move(keys); }
    const std::vector<Look>& keys() const { return keys_; }
    Dress dressOf(const Board& board, Point cell) const { return Dress::of(board, cell, keys_); }
    /// A board whose flowers match gets mahjong tiles for pictures.
    void setFlowersMatch(bool match);
    void setLabels(const std::vector<std::string>& labels, Show show = Show::Pictures,
                   const OwnPictures& pictures = {});
    /// Call it again when the settings change, which is how a set says that it has loaded.
    void setTileSet(TileSet& wanted);
    /// The width over the height for the cells of `board`, whose looks these are: the set's own, unless there
    /// are words to make room for.
    double aspectFor(const Board& board) const;

    /// A set of new faces takes several frames' time to draw. Between these two, those that there is no time
    /// for are blank, or stretched from their last size. `endFrame` is then false, and the view paints again.
    void beginFrame();
    [[nodiscard]] bool endFrame();

    /// An empty cell draws nothing.
    void paint(QPainter& painter, Cell cell, const QRectF& area, TileState state = TileState::Plain,
               Dress dress = {});
    /// The same with the cell's marks, for a picture that is drawn once. Face-down tiles show their backs.
    void paintTile(QPainter& painter, const Board& board, Point cell, const QRectF& area,
                   TileState state = TileState::Plain);
    /// Over a tile that has just lost this ice or lock. `progress` runs from 0 to 1.
    void paintRelease(QPainter& painter, Cell cell, const QRectF& area, Dress lost, double progress) const;
    /// The cell's image, in device pixels.
    const QPixmap& image(Cell cell, QSize size, TileState state = TileState::Plain, Dress dress = {});
    /// Opaque, or clear for an empty cell.
    QRgb colourOf(Cell cell, TileState state = TileState::Plain, Dress dress = {}) const;
    /// What a screen reader calls the cell: "cherry", "wall", "cherry, under ice".
    QString describe(Cell cell, Dress dress = {}) const;

private:
    /// A look or one of the four below, in a state and a dress.
    using Key = std::tuple<int, TileState, Dress>;
    static constexpr int wall = -1;
    static constexpr int undealt = -2;
    static constexpr int blankOfSet = -3;
    static constexpr int blankForWords = -4;

    struct Frame {
        QDeadlineTimer deadline;
        int facesDrawn = 0;
        bool isComplete = true;
    };

    template <class Draw>
    const QPixmap& kept(Key key, QSize size, Draw draw);
    const QPixmap& bareImage(Cell cell, QSize size, TileState state);
    TileSet& bodyOf(Cell cell) const;
    QString nameOf(Cell cell) const;
    std::vector<FaceLook> chosenLooks() const;
    void forgetImages();
    bool hasTimeForFace();

    TileSet* wanted_;
    TileSet* set_;
    bool hasStandIns_;
    bool needsFlowers_ = false;
    std::vector<std::string> labels_;
    Show show_ = Show::Pictures;
    OwnPictures pictures_;
    std::vector<FaceLook> looks_;
    std::vector<Look> keys_;
    std::map<Key, QPixmap> images_;
    std::int64_t pixelsKept_ = 0;
    std::optional<Frame> frame_;
};

/// The whole board in small, on a clear ground. With `hideFaces`, only its shape shows.
QPixmap boardThumbnail(const Board& board, QSize size, double devicePixelRatio, bool hideFaces = false);

} // namespace linkleap
