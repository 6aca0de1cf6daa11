#pragma once

#include "knight/activity.h"
#include "shell/grid/grid_view.h"

namespace linkleap {

/// The board of knight mode, with its rulers and its heat map. The rest of what it shows, and what the
/// pointer does on it, is up to its activity.
class KnightCanvas : public GridView {
    Q_OBJECT

public:
    /// It must be given an activity before it is shown.
    KnightCanvas(SceneDocument& document, RouteFinder& finder, Background& solver, QWidget* parent);

    const Scene& scene() const { return document_.scene(); }
    Activity& activity() const { return *activity_; }
    void setActivity(Activity& activity);
    void setHeatShown(bool shown);
    /// While it blocks, the left button paints and clears squares in any activity, and the right one pans.
    bool isBlocking() const { return isBlocking_; }
    void setBlocking(bool blocks) { isBlocking_ = blocks; }
    const HeatMap& heatMap() const { return heat_; }
    MoveTracer& tracer() const;

    using GridView::isFitted;
    /// Shows a small board whole, and otherwise the activity's contents.
    void fitContents();
    /// Fits now, and again when the answer comes.
    void fitWhenAnswered();

    /// If the activity hides the target, its square can be blocked too, and the target moves to the start.
    void toggleBlock(Point square) { document_.toggleBlock(square, activity_->traits().ignoresTarget); }

    /// The square's place, what is on it and how far it is.
    QString describeSquare(Point square) const;

    /// For figures: the squares of which no part is out of sight, and the colours of any squares.
    Rect wholeSquaresInView() const;
    bool showsHeat() const { return heatShown_ && activity_->traits().allowsHeatMap; }
    std::optional<Shading> shading(const HeatMap& heat, Rect squares, int level) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

    void paintEvent(QPaintEvent* event) override;

    void activateCell(Point square) override {
        isBlocking_ ? toggleBlock(square) : activity_->activate(square);
    }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// How much a legend is shrunk while the canvas is cramped.
    static constexpr double legendScale = 0.75;

    /// The activity's close-up, while the squares are too small to click.
    std::optional<Rect> neededCloseUp() const;
    /// Too small to spare room for the heat map's legend.
    bool isCramped() const { return width() < 520; }
    bool showsWholeBoard() const;
    /// Leaves room for the rulers, and for a legend beside a small board.
    void updateFitMargins();
    std::optional<Point> pointedSquare() const;
    std::optional<Grip> gripAt(const Pointer& pointer) const;
    void followScene();
    void followCamera();
    void followPointer();

    void paintLegend(const Stage& stage, const Shading& colours) const;
    void paintReadout(const Stage& stage, Point square) const;

    SceneDocument& document_;
    RouteFinder& finder_;
    HeatMap heat_;
    HeatLayer heatLayer_;
    /// Made when it is first needed after an edit.
    mutable std::optional<MoveTracer> tracer_;
    Activity* activity_ = nullptr;
    bool heatShown_ = true;
    bool isBlocking_ = false;
    bool fitsNextAnswer_ = false;
    std::optional<Rect> squares_;
    Rect echo_;

    std::optional<SceneDrag> drag_;
    /// Where the left button went down, until the pointer has moved too far for a click.
    std::optional<QPointF> pressedAt_;
};

} // namespace linkleap
