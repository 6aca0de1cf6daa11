#pragma once

#include "shell/grid/camera.h"
#include "shell/style/theme.h"

#include <QWidget>

#include <optional>

namespace linkleap {

/// A view of cells, and the way that every mode moves about in one. The wheel and a pinch zoom about
/// the pointer; a drag pans; the arrow keys move a cursor, and Enter or Space activates its cell.
///
/// A subclass paints, and passes on the mouse events that it does not want: any drag that it lets
/// through pans the view.
class GridView : public QWidget {
    Q_OBJECT

public:
    GridView(Camera::YAxis yAxis, QWidget* parent);

    const Camera& camera() const { return camera_; }
    const Theme& theme() const { return Theme::of(palette()); }
    Rect visibleCells() const { return camera_.cellsIn(rect()); }

    /// Shows all of `cells`, as large as they fit, and keeps them so through resizes until the user moves.
    void fit(Rect cells, double largestCell = 96);
    /// Zooms about the middle of the view.
    void zoomBy(double factor);
    /// Makes the last `fit` the farthest view: zooming out returns to it, and it cannot be panned. So a stray
    /// turn of the wheel is put right by turning it back.
    void setZoomOutStopsAtFit(bool stops) { zoomOutStopsAtFit_ = stops; }
    /// Pans as little as will show the cell.
    void reveal(Point cell);

    const std::optional<Point>& hoveredCell() const { return hovered_; }
    Point cursorCell() const { return cursor_; }
    void setCursorCell(Point cell);
    /// The cursor shows from the first key press until the next click.
    bool showsCursor() const { return cursorShown_ && hasFocus(); }
    /// For a player who has only the keyboard.
    void showCursor() { cursorShown_ = true; }

signals:
    void cameraChanged();
    void hoverChanged();
    void cursorMoved();

protected:
    void setZoomRange(double smallestCell, double largestCell);
    /// A cell's width over its height. Cells start square.
    void setCellAspect(double aspect);
    void setLane(Rect inside, double pixels) { camera_.setLane(inside, pixels); }
    /// Keeps the cursor within `cells`, and some of them in view.
    void setExtent(std::optional<Rect> cells);
    /// Pixels that `fit` leaves free around the cells.
    void setFitMargins(QMarginsF margins);
    bool isFitted() const { return isFitted_; }

    virtual void activateCell(Point /*cell*/) {}
    /// Tells screen readers what the cursor is on. It is spoken if it is news and the cursor shows.
    void describeCursor(const QString& text);
    void paintCursor(QPainter& painter) const;

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Fit {
        Rect cells;
        double largestCell;
    };

    QRectF fitRoom() const { return QRectF(rect()).marginsRemoved(fitMargins_); }
    double cellSizeOf(const Fit& fit) const;
    /// The cell size of the last fit, if zooming out stops there.
    std::optional<double> zoomOutStop() const;
    void applyFit();
    void zoomAbout(double factor, QPointF anchor);
    void panBy(QPointF pixels);
    void finishUserMove();
    void setHovered(std::optional<Point> cell);
    std::optional<Point> cursorTargetOf(const QKeyEvent& key) const;

    Camera camera_;
    double smallestCell_ = 2;
    double largestCell_ = 160;
    QMarginsF fitMargins_{8, 8, 8, 8};
    std::optional<Fit> lastFit_;
    bool isFitted_ = false;
    bool zoomOutStopsAtFit_ = false;
    std::optional<Rect> extent_;
    std::optional<QPointF> dragFrom_;
    bool panning_ = false;
    std::optional<Point> hovered_;
    Point cursor_;
    QString cursorText_;
    bool cursorShown_ = false;
};

} // namespace linkleap
