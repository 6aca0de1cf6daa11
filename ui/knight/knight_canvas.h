#pragma once

#include "knight/heat_layer.h"
#include "knight/search_player.h"
#include "shell/grid_view.h"

namespace linkleap {

/// What the canvas shows, and what a click on it does.
enum class Activity : std::uint8_t { Route, Block, ByHand, Watch };

/// The endless board of knight mode.
class KnightCanvas : public GridView {
    Q_OBJECT

public:
    KnightCanvas(SceneDocument& document, RouteFinder& finder, SearchPlayer& player, SolverModel& solver,
                 QWidget* parent);

    Activity activity() const { return activity_; }
    void setActivity(Activity activity);
    void setHeatShown(bool shown);
    const HeatMap& heatMap() const { return heat_; }
    /// Stands the piece that many moves along the route. At 0 the whole route shows.
    void setRouteStep(std::int64_t moves);

    /// Shows the route, the search or the puzzle's board, as suits the activity.
    void fitContents();
    /// Fits now, and again when the answer comes.
    void fitWhenAnswered();

    void placeStart(Point square);
    void placeTarget(Point square);
    void toggleBlock(Point square);

    /// The square's place, what is on it and how far it is.
    QString describeSquare(Point square) const;

    /// The view without the pointer's marks.
    QByteArray toPng();
    QByteArray toSvg();

protected:
    void activateCell(Point square) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Start, Target, Block, Clear };

    const Scene& scene() const { return document_.scene(); }
    bool showsRoute() const { return activity_ == Activity::Route || activity_ == Activity::Block; }
    bool showsHeat() const { return heatShown_ && showsRoute(); }
    bool isTooFarOutToJump() const;
    std::optional<Point> pointedSquare() const;
    void followScene();
    void followCamera();
    void followPointer();

    bool isOnMarker(Point square, QPointF position) const;
    Drag dragAt(QPointF position) const;
    void dragTo(Point square);
    void jumpTo(Point square);

    // In knight_canvas_painting.cpp.
    void paintView(QPainter& painter, bool withPointer);
    void paintAnswer(const Stage& stage) const;
    void paintWalk(const Stage& stage, bool withPointer) const;
    void paintSearch(const Stage& stage) const;
    void paintReadout(const Stage& stage) const;

    SceneDocument& document_;
    RouteFinder& finder_;
    SearchPlayer& player_;
    HeatMap heat_;
    HeatLayer heatLayer_;
    Activity activity_ = Activity::Route;
    bool heatShown_ = true;
    std::int64_t routeStep_ = 0;
    bool fitsNextAnswer_ = false;
    std::optional<Rect> squares_;
    std::vector<Point> landings_;

    Drag drag_ = Drag::None;
    /// The last square of the drag, and why the scene could not follow it there.
    Point draggedTo_;
    QString dragRefusal_;
    std::optional<QPointF> pressedAt_;
};

} // namespace linkleap
