#include "knight/canvas/knight_canvas.h"

#include "knight/canvas/board_layer.h"
#include "knight/canvas/echo_layer.h"
#include "knight/wording.h"
#include "solver/geometry.h"

namespace linkleap {
namespace {

/// The whole range of coordinates fits in a small view at this size.
constexpr double smallestCell = 2e-13;
constexpr double largestCell = 140;
constexpr double smallestClickableCell = 8;

} // namespace

KnightCanvas::KnightCanvas(SceneDocument& document, RouteFinder& finder, Background& solver, QWidget* parent)
    : GridView(Camera::YAxis::Up, parent), document_(document), finder_(finder), heat_(document, solver) {
    setAccessibleName(tr("Board"));
    setMinimumSize(320, 200);
    setZoomRange(smallestCell, largestCell);

    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (!before.hasSameDistances(scene())) {
            tracer_.reset();
        }
        followScene();
    });
    connect(this, &GridView::cameraChanged, this, &KnightCanvas::followCamera);
    connect(this, &GridView::hoverChanged, this, &KnightCanvas::followPointer);
    connect(this, &GridView::cursorMoved, this, &KnightCanvas::followPointer);
    connect(&heat_, &HeatMap::changed, this, &KnightCanvas::followPointer);
    connect(&finder, &RouteFinder::detailsChanged, this, qOverload<>(&QWidget::update));
    connect(&finder, &RouteFinder::answerChanged, this, [this] {
        if (finder_.isCurrent() && std::exchange(fitsNextAnswer_, false) && isFitted()) {
            fitContents();
        }
        update();
    });
}

void KnightCanvas::setActivity(Activity& activity) {
    Activity* before = std::exchange(activity_, &activity);
    const bool showsOtherSquares = before == nullptr || before->contents() != activity.contents();
    if (before != nullptr && before != &activity) {
        before->leave();
    }
    activity.enter();
    // A bounded board is fitted anew because a legend may have come or gone beside it.
    if ((isFitted() && (showsOtherSquares || scene().board)) || neededCloseUp()) {
        fitContents();
    }
    followScene();
}

void KnightCanvas::setHeatShown(bool shown) {
    heatShown_ = shown;
    followCamera();
}

MoveTracer& KnightCanvas::tracer() const {
    return tracer_ ? *tracer_ : tracer_.emplace(scene());
}

Rect KnightCanvas::wholeSquaresInView() const {
    const QRectF clear = QRectF(rect()).marginsRemoved(rulerMargins).adjusted(-0.5, -0.5, 0.5, 0.5);
    const Rect touched = camera().cellsIn(clear);
    return touched.grown(-1).intersected(camera().cellSize() >= smallestEchoedCell ? echoedSquares(scene())
                                                                                   : scene().squares());
}

bool KnightCanvas::showsWholeBoard() const {
    constexpr Coord smallBoard = 24;
    return scene().board && kingLength(*scene().board) <= smallBoard;
}

void KnightCanvas::updateFitMargins() {
    const double gap = isCramped() ? 8 : 24;
    QMarginsF margins(gap, gap, gap, gap);
    const Activity::Traits& traits = activity_->traits();
    if (showsWholeBoard() && traits.hasLegend && !(isCramped() && traits.allowsHeatMap)) {
        const double scale = isCramped() ? legendScale : 1;
        width() > height() ? margins.setRight(170 * scale) : margins.setBottom(110 * scale);
    }
    setFitMargins(rulerMargins + margins);
}

void KnightCanvas::fitContents() {
    updateFitMargins();
    if (showsWholeBoard()) {
        fit(echoedSquares(scene()), 72);
    } else {
        fit(activity_->contents().grown(2).intersected(scene().squares()), 46);
    }
    if (const std::optional<Rect> closeUp = neededCloseUp()) {
        fit(closeUp->intersected(scene().squares()), 46);
    }
}

std::optional<Rect> KnightCanvas::neededCloseUp() const {
    return camera().cellSize() < smallestClickableCell ? activity_->closeUp() : std::nullopt;
}

void KnightCanvas::fitWhenAnswered() {
    fitContents();
    fitsNextAnswer_ = !finder_.isCurrent();
}

void KnightCanvas::resizeEvent(QResizeEvent* event) {
    GridView::resizeEvent(event);
    updateFitMargins();
    followCamera();
}

void KnightCanvas::followScene() {
    const Rect echoBefore = std::exchange(echo_, echoedSquares(scene()));
    if (std::exchange(squares_, scene().squares()) != scene().squares()) {
        setExtent(squares_);
        fitWhenAnswered();
    } else if (echoBefore != echo_ && isFitted()) {
        fitContents();
    }
    followCamera();
}

void KnightCanvas::followCamera() {
    const Rect view = visibleCells().intersected(scene().squares());
    heat_.setView(showsHeat() ? std::optional(view) : std::nullopt, HeatLayer::levelFor(camera().cellSize()));
    finder_.setView(camera().cellsIn(QRectF(rect()).marginsRemoved(rulerMargins + QMarginsF(8, 8, 8, 8))));
    followPointer();
}

std::optional<Point> KnightCanvas::pointedSquare() const {
    const auto square = showsCursor() ? cursorCell() : hoveredCell();
    return square && scene().squares().contains(*square) ? square : std::nullopt;
}

void KnightCanvas::followPointer() {
    heat_.setProbe(pointedSquare());
    describeCursor(describeSquare(cursorCell()));
    update();
}

QString KnightCanvas::describeSquare(Point square) const {
    const std::int64_t distance = showsHeat() ? heat_.distanceTo(square) : DistanceField::unknown;
    QStringList parts{Wording::square(scene(), square)};
    if (square == scene().start || (square == scene().target && !activity_->traits().ignoresTarget)) {
        parts += square == scene().start ? tr("start") : tr("target");
    }
    if (scene().blocked.contains(square)) {
        parts += tr("blocked");
    } else if (const QString remark = activity_->remarkOn(square); !remark.isEmpty()) {
        parts += remark;
    } else if (distance > 0 || distance == DistanceField::unreachable) {
        parts += distance > 0 ? Wording::moves(distance) : tr("out of reach");
    }
    if (const auto& trace = tracer().between(activity_->pieceSquare(), square); trace && !trace->isOpen()) {
        parts +=
            Wording::hindrance(scene(), trace->hindrance, tracer().wrapped(trace->blocker.value_or(square)));
    }
    parts.removeAll(QString());
    return parts.join(u"  ·  ");
}

} // namespace linkleap
