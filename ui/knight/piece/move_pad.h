#pragma once

#include "shell/grid/grid_view.h"
#include "shell/pieces/piece_diagram.h"

#include <functional>

namespace linkleap {

/// The squares round a piece. Each one that it can move to has that move's colour.
class MovePad : public GridView {
    Q_OBJECT

public:
    explicit MovePad(QWidget* parent = nullptr);

    void setPiece(const Piece& piece, const DiagramStyle& style);
    /// How many squares it shows to each side.
    void setRange(Coord range);
    /// What a click on a square would make of the piece. The moves that it adds show faintly beforehand.
    void setBrush(std::function<Piece(Point)> brush) { brush_ = std::move(brush); }

signals:
    void stepPicked(linkleap::Point step);

protected:
    void activateCell(Point step) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A pad with tiny squares can be zoomed and panned. One that is easy to hit stays put.
    bool isCrowded() const { return range_ > 8; }
    Rect steps() const { return Rect{}.grown(range_); }
    void followCursor();

    Piece piece_;
    DiagramStyle style_;
    std::function<Piece(Point)> brush_;
    Coord range_ = 0;
    std::optional<Camera> pressedWith_;
};

} // namespace linkleap
