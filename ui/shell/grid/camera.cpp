#include "shell/grid/camera.h"

#include <cmath>

namespace linkleap {
namespace {

Coord advanced(Coord from, double cells) {
    constexpr auto widest = static_cast<double>(2 * Camera::farthest);
    const auto whole = static_cast<Coord>(std::floor(std::clamp(cells, -widest, widest) + 0.5));
    return std::clamp(from + whole, -Camera::farthest, Camera::farthest);
}

} // namespace

QPointF Camera::centreOf(Point cell) const {
    const Point offset = cell - pinnedCell_;
    return pinnedCentre_ +
           QPointF(static_cast<double>(offset.x) * aspect_, static_cast<double>(offset.y * ySign_)) *
               cellSize_;
}

QRectF Camera::rectOf(Rect cells) const {
    const QPointF half(cellSize_ * aspect_ / 2, cellSize_ / 2);
    const bool flipped = ySign_ < 0;
    return {centreOf({cells.min.x, flipped ? cells.max.y : cells.min.y}) - half,
            centreOf({cells.max.x, flipped ? cells.min.y : cells.max.y}) + half};
}

Point Camera::cellAt(QPointF position) const {
    const QPointF cells = (position - pinnedCentre_) * (1 / cellSize_);
    return {advanced(pinnedCell_.x, cells.x() / aspect_),
            advanced(pinnedCell_.y, cells.y() * static_cast<double>(ySign_))};
}

Rect Camera::cellsIn(const QRectF& area) const {
    return Rect::spanning(cellAt(area.topLeft()), cellAt(area.bottomRight()));
}

std::optional<QRectF> Camera::laneEdge() const {
    const double width = std::min({lane_.pixels, cellSize_, cellSize_ * aspect_});
    return width > 0 ? std::optional(rectOf(lane_.inside).adjusted(-width, -width, width, width))
                     : std::nullopt;
}

QPointF Camera::waypointAt(Point cell) const {
    const std::optional<QRectF> edge = laneEdge();
    return edge && !lane_.inside.contains(cell) ? (rectOf(cell) & *edge).center() : centreOf(cell);
}

void Camera::pinNear(QPointF position) {
    const Point cell = cellAt(position);
    pinnedCentre_ = centreOf(cell);
    pinnedCell_ = cell;
}

void Camera::pan(QPointF pixels) {
    const QPointF before = pinnedCentre_;
    pinnedCentre_ += pixels;
    pinNear(before);
}

void Camera::zoom(double cellSize, QPointF anchor) {
    pinNear(anchor);
    pinnedCentre_ = anchor + (pinnedCentre_ - anchor) * (cellSize / cellSize_);
    cellSize_ = cellSize;
}

void Camera::setAspect(double aspect, QPointF anchor) {
    pinNear(anchor);
    pinnedCentre_.setX(anchor.x() + (pinnedCentre_.x() - anchor.x()) * (aspect / aspect_));
    aspect_ = aspect;
}

void Camera::centre(Rect cells, QPointF position, double cellSize) {
    const Point span = cells.max - cells.min;
    cellSize_ = cellSize;
    pinnedCell_ = cells.min + Point{span.x / 2, span.y / 2};
    pinnedCentre_ = position - QPointF(static_cast<double>(span.x % 2) * aspect_,
                                       static_cast<double>(span.y % 2 * ySign_)) *
                                   (cellSize / 2);
}

} // namespace linkleap
