#include "shell/grid/grid_view.h"

#include "shell/style/announce.h"
#include "solver/geometry.h"

#include <QApplication>
#include <QGesture>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <map>

namespace linkleap {
namespace {

constexpr double zoomPerNotch = 1.2;

/// How far the stretch from `low` to `high` must move to lie between `from` and `to`.
double shiftInto(double low, double high, double from, double to) {
    return low < from ? from - low : std::min(0.0, to - high);
}

} // namespace

GridView::GridView(Camera::YAxis yAxis, QWidget* parent) : QWidget(parent), camera_(yAxis) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    grabGesture(Qt::PinchGesture);
}

void GridView::setZoomRange(double smallestCell, double largestCell) {
    smallestCell_ = smallestCell;
    largestCell_ = largestCell;
}

void GridView::setCellAspect(double aspect) {
    if (aspect == camera_.aspect()) {
        return;
    }
    setHovered(std::nullopt);
    camera_.setAspect(aspect, QRectF(rect()).center());
    if (isFitted_) {
        applyFit();
    } else {
        finishUserMove();
    }
}

void GridView::setExtent(std::optional<Rect> cells) {
    extent_ = cells;
    setCursorCell(cursor_);
}

void GridView::setFitMargins(QMarginsF margins) {
    fitMargins_ = margins;
    applyFit();
}

void GridView::fit(Rect cells, double largestCell) {
    lastFit_ = Fit{cells, largestCell};
    isFitted_ = true;
    applyFit();
}

double GridView::cellSizeOf(const Fit& fit) const {
    const QRectF room = fitRoom();
    const double size =
        std::min({std::max(room.width(), 1.0) / (static_cast<double>(fit.cells.width()) * camera_.aspect()),
                  std::max(room.height(), 1.0) / static_cast<double>(fit.cells.height()), fit.largestCell});
    // Cells of a whole number of device pixels are all drawn alike.
    const double ratio = devicePixelRatioF();
    return size * ratio >= 8 ? std::floor(size * ratio) / ratio : size;
}

std::optional<double> GridView::zoomOutStop() const {
    return zoomOutStopsAtFit_ && lastFit_ ? std::optional(cellSizeOf(*lastFit_)) : std::nullopt;
}

void GridView::applyFit() {
    if (!isFitted_ || !lastFit_) {
        return;
    }
    camera_.centre(lastFit_->cells, fitRoom().center(), cellSizeOf(*lastFit_));
    update();
    emit cameraChanged();
}

void GridView::zoomBy(double factor) {
    setHovered(std::nullopt); // the cells move, and the pointer does not
    zoomAbout(factor, QRectF(rect()).center());
}

void GridView::zoomAbout(double factor, QPointF anchor) {
    const double size = camera_.cellSize();
    const double smallest = zoomOutStop().value_or(smallestCell_);
    camera_.zoom(std::clamp(size * factor, std::min(size, smallest), std::max(size, largestCell_)), anchor);
    finishUserMove();
}

void GridView::panBy(QPointF pixels) {
    camera_.pan(pixels);
    finishUserMove();
}

void GridView::finishUserMove() {
    // Zooming in and out by the same steps may miss the fit by a rounding error.
    constexpr double rounding = 1e-9;
    const std::optional<double> stop = zoomOutStop();
    isFitted_ = stop && camera_.cellSize() <= *stop * (1 + rounding);
    if (isFitted_) {
        applyFit();
        return;
    }
    if (extent_) {
        // The middle of the view stays over the cells, so they cannot be lost off an edge.
        const QRectF cells = camera_.rectOf(*extent_);
        const QPointF middle = QRectF(rect()).center();
        camera_.pan(middle - QPointF(std::clamp(middle.x(), cells.left(), cells.right()),
                                     std::clamp(middle.y(), cells.top(), cells.bottom())));
    }
    update();
    emit cameraChanged();
}

void GridView::reveal(Point cell) {
    const QRectF target = camera_.rectOf(cell);
    const QPointF shift(shiftInto(target.left(), target.right(), 0, width()),
                        shiftInto(target.top(), target.bottom(), 0, height()));
    if (!shift.isNull()) {
        setHovered(std::nullopt);
    }
    if (shift.manhattanLength() > width() + height()) {
        camera_.centre({cell, cell}, QRectF(rect()).center(), camera_.cellSize());
        finishUserMove();
    } else if (!shift.isNull()) {
        panBy(shift);
    }
}

void GridView::setCursorCell(Point cell) {
    if (extent_ && !extent_->isEmpty()) {
        cell = clamped(cell, *extent_);
    }
    if (std::exchange(cursor_, cell) != cell) {
        if (showsCursor()) {
            update();
        }
        emit cursorMoved();
    }
}

// The description is read out when the focus arrives. While the view has the focus it is left alone, or the
// screen reader would be told of each change twice.
void GridView::describeCursor(const QString& text) {
    if (std::exchange(cursorText_, text) == text) {
        return;
    }
    if (!hasFocus()) {
        setAccessibleDescription(text);
    } else if (cursorShown_) {
        announceCursor(*this, text);
    }
}

void GridView::setHovered(std::optional<Point> cell) {
    if (std::exchange(hovered_, cell) != cell) {
        emit hoverChanged();
    }
}

void GridView::paintCursor(QPainter& painter) const {
    if (!showsCursor()) {
        return;
    }
    const QRectF cell = camera_.rectOf(cursor_);
    const double grow = std::max(0.0, (10 - cell.height()) / 2);
    const double radius = cell.height() * 0.14;
    painter.save();
    // Two tones, so that it shows on anything.
    for (const QPen& pen : {QPen(Qt::white, 6), QPen(QColor(0x7B, 0x1F, 0xE0), 3.5)}) {
        useInk(painter, pen);
        painter.drawRoundedRect(cell.adjusted(-grow, -grow, grow, grow), radius, radius);
    }
    painter.restore();
}

// Hover and the cursor are tracked here, so that they stay right whichever events a subclass keeps.
bool GridView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
        setHovered(camera_.cellAt(static_cast<QMouseEvent*>(event)->position()));
        break;
    case QEvent::Leave:
        setHovered(std::nullopt);
        break;
    case QEvent::FocusOut:
        if (!cursorText_.isEmpty() && cursorText_ != accessibleDescription()) {
            setAccessibleDescription(cursorText_);
        }
        break;
    case QEvent::MouseButtonPress:
        if (std::exchange(cursorShown_, false)) {
            update();
        }
        setCursorCell(camera_.cellAt(static_cast<QMouseEvent*>(event)->position()));
        break;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(1 + gesture->value(), gesture->position());
            return true;
        }
        break;
    case QEvent::Gesture:
        if (const auto* pinch =
                qobject_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture))) {
            zoomAbout(pinch->scaleFactor(), mapFromGlobal(pinch->centerPoint()));
            return true;
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void GridView::resizeEvent(QResizeEvent* event) {
    if (isFitted_) {
        applyFit();
    } else if (event->oldSize().isValid()) {
        const QSize growth = event->size() - event->oldSize();
        panBy(QPointF(growth.width(), growth.height()) / 2);
    }
}

void GridView::wheelEvent(QWheelEvent* event) {
    if (const double notches = event->angleDelta().y() / 120.0; notches != 0) {
        zoomAbout(std::pow(zoomPerNotch, notches), event->position());
    }
}

void GridView::mousePressEvent(QMouseEvent* event) {
    dragFrom_ = event->position();
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    if (!dragFrom_ || event->buttons() == Qt::NoButton) {
        return;
    }
    const QPointF moved = event->position() - *dragFrom_;
    if (panning_ || moved.manhattanLength() >= QApplication::startDragDistance()) {
        panning_ = true;
        dragFrom_ = event->position();
        setCursor(Qt::ClosedHandCursor);
        panBy(moved);
    }
}

void GridView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragFrom_.reset();
    if (std::exchange(panning_, false)) {
        unsetCursor();
    }
}

std::optional<Point> GridView::cursorTargetOf(const QKeyEvent& key) const {
    const Coord stride = key.modifiers().testFlag(Qt::ControlModifier) ? 5 : 1;
    const Rect reach = extent_ ? extent_->intersected(visibleCells()) : visibleCells().grown(-1);
    const bool upIsLow = camera_.down().y > 0;
    const std::map<int, Point> targets{{Qt::Key_Left, cursor_ - Point{stride, 0}},
                                       {Qt::Key_Right, cursor_ + Point{stride, 0}},
                                       {Qt::Key_Up, cursor_ - camera_.down() * stride},
                                       {Qt::Key_Down, cursor_ + camera_.down() * stride},
                                       {Qt::Key_Home, {reach.min.x, cursor_.y}},
                                       {Qt::Key_End, {reach.max.x, cursor_.y}},
                                       {Qt::Key_PageUp, {cursor_.x, upIsLow ? reach.min.y : reach.max.y}},
                                       {Qt::Key_PageDown, {cursor_.x, upIsLow ? reach.max.y : reach.min.y}}};
    return targets.contains(key.key()) ? std::optional(targets.at(key.key())) : std::nullopt;
}

void GridView::keyPressEvent(QKeyEvent* event) {
    const bool activates =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    const std::optional<Point> target = activates ? cursor_ : cursorTargetOf(*event);
    if (!target) {
        QWidget::keyPressEvent(event);
        return;
    }
    cursorShown_ = true;
    setCursorCell(*target);
    reveal(cursor_);
    update();
    if (activates && !event->isAutoRepeat()) {
        activateCell(cursor_);
    }
}

} // namespace linkleap
