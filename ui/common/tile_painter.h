#pragma once

#include "common/face_looks.h"
#include "linkup/board.h"

#include <QCoreApplication>
#include <QHash>
#include <QPixmap>

namespace linkleap {

enum class TileState : std::uint8_t { Plain, Hovered, Selected, Lit, Warned };

/// Draws the cells of one board from vector art, at the exact size in device pixels, and keeps the images
/// for as long as the size stays.
class TilePainter {
    Q_DECLARE_TR_FUNCTIONS(TilePainter)

public:
    /// Below this many pixels, a cell is just its `colourOf`.
    static constexpr double smallestDetailed = 8;

    /// Takes the tile set from the settings.
    TilePainter();

    /// Cheap when nothing changes.
    void setLabels(const std::vector<std::string>& labels);
    void setStyle(TileStyle style);

    /// An empty cell draws nothing.
    void paint(QPainter& painter, Cell cell, const QRectF& area, TileState state = TileState::Plain);
    /// The cell's image, `side` device pixels square.
    const QPixmap& image(Cell cell, int side, TileState state = TileState::Plain);
    /// Opaque, or clear for an empty cell.
    QRgb colourOf(Cell cell, TileState state = TileState::Plain) const;
    /// What a screen reader calls the cell: "cherry", "wall".
    QString describe(Cell cell) const;

private:
    void paintFace(QPainter& painter, const FaceLook& look, const QRectF& area) const;

    TileSet* set_;
    std::vector<std::string> labels_;
    std::vector<FaceLook> looks_;
    int side_ = 0;
    QHash<std::int64_t, QPixmap> images_;
};

/// The whole board in small, on a clear ground. With `hideFaces`, only its shape shows.
QPixmap boardThumbnail(const Board& board, QSize size, double devicePixelRatio, bool hideFaces = false);

} // namespace linkleap
