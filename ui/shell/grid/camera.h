#pragma once

#include "solver/point.h"

#include <QRectF>

#include <optional>

namespace linkleap {

/// Maps cells to pixels. It is pinned to a cell near the view, in 64-bit integers, so that drawing is as
/// exact 10^15 cells from the origin as beside it.
class Camera {
public:
    enum class YAxis : std::uint8_t { Down, Up };

    /// The view cannot be moved past this, which keeps sums of coordinates far from overflow.
    static constexpr Coord farthest = 100'000'000'000'000'000;

    explicit Camera(YAxis yAxis = YAxis::Down) : ySign_(yAxis == YAxis::Down ? 1 : -1) {}

    /// A cell's height in pixels. It is far below 1 when a long route is in view.
    double cellSize() const { return cellSize_; }
    /// A cell's width over its height.
    double aspect() const { return aspect_; }
    QSizeF cellBox() const { return {cellSize_ * aspect_, cellSize_}; }
    /// The step to the cell that is drawn below.
    Point down() const { return {0, ySign_}; }

    QPointF centreOf(Point cell) const;
    QRectF rectOf(Point cell) const { return rectOf(Rect{cell, cell}); }
    QRectF rectOf(Rect cells) const;
    Point cellAt(QPointF position) const;
    Rect cellsIn(const QRectF& area) const;

    /// Narrows the ring of cells round `inside` to a lane of so many pixels, for all that is drawn in it.
    void setLane(Rect inside, double pixels) { lane_ = {inside, pixels}; }
    /// The ring's outer edge, if it is narrowed.
    std::optional<QRectF> laneEdge() const;
    /// `centreOf`, but the middle of the lane for a cell of a narrowed ring.
    QPointF waypointAt(Point cell) const;

    void pan(QPointF pixels);
    /// Keeps what is under `anchor` in place.
    void zoom(double cellSize, QPointF anchor);
    /// Keeps what is under `anchor` in place, and the cells' height.
    void setAspect(double aspect, QPointF anchor);
    /// Puts the middle of `cells` at `position`.
    void centre(Rect cells, QPointF position, double cellSize);

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    struct Lane {
        Rect inside{};
        double pixels = 0;

        friend bool operator==(const Lane&, const Lane&) = default;
    };

    void pinNear(QPointF position);

    Coord ySign_;
    double cellSize_ = 32;
    double aspect_ = 1;
    Point pinnedCell_;
    QPointF pinnedCentre_;
    Lane lane_;
};

} // namespace linkleap
