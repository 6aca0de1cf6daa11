#include "knight/canvas/knight_canvas.h"

#include "knight/canvas/board_layer.h"
#include "knight/canvas/echo_layer.h"
#include "knight/wording.h"
#include "shell/grid/route_painter.h"
#include "solver/geometry.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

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
        // A short route is drawn large, or its discs would leave no room for its arrows.
        const Rect contents = activity_->contents();
        const bool isShort = std::max(contents.width(), contents.height()) <= 6;
        fit(contents.grown(isShort ? 1 : 2).intersected(scene().squares()), isShort ? 76 : 46);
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
        const auto man = scene().men.find(square);
        parts += man == scene().men.end() ? tr("blocked")
                                          : tr("blocked by %1").arg(QString::fromStdString(man->second));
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

std::optional<Grip> KnightCanvas::gripAt(const Pointer& pointer) const {
    const std::optional<Grip> end = activity_->gripAt(pointer);
    if (end || !isBlocking_ || !scene().squares().contains(pointer.square())) {
        return end;
    }
    return scene().blocked.contains(pointer.square()) ? Grip::Clear : Grip::Block;
}

void KnightCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        return;
    }
    const Pointer pointer{camera(), event->position()};
    if (event->button() == Qt::LeftButton) {
        if (const std::optional<Grip> grip = gripAt(pointer)) {
            drag_.emplace(document_, *grip, pointer.square(), activity_->traits().ignoresTarget);
            return;
        }
        pressedAt_ = pointer.position;
    }
    GridView::mousePressEvent(event);
}

void KnightCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Pointer pointer{camera(), event->position()};
    if (pressedAt_ &&
        (pointer.position - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        pressedAt_.reset();
    }
    if (drag_) {
        drag_->moveTo(pointer.square());
    } else if (event->buttons() != Qt::NoButton) {
        GridView::mouseMoveEvent(event);
    } else if (const std::optional<Grip> grip = gripAt(pointer)) {
        setCursor(isBrush(*grip) ? Qt::CrossCursor : Qt::SizeAllCursor);
    } else {
        setCursor(activity_->clickableAt(pointer) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void KnightCanvas::mouseReleaseEvent(QMouseEvent* event) {
    GridView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool clicked = std::exchange(pressedAt_, std::nullopt).has_value();
    if (drag_) {
        drag_->finish();
        drag_.reset();
    } else if (const auto square = activity_->clickableAt({camera(), event->position()}); square && clicked) {
        activity_->activate(*square);
    }
}

void KnightCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    constexpr double farOutCell = 4;
    const Pointer pointer{camera(), event->position()};
    if (event->button() != Qt::LeftButton || isBlocking_ || activity_->traits().takesEveryClick) {
        mousePressEvent(event);
    } else if (const auto grip = gripAt(pointer); grip && camera().cellSize() < farOutCell) {
        // From far out, a double click on an end of the route zooms in to it.
        const Point end = grip == Grip::Start ? scene().start : scene().target;
        fit({end, end}, 40);
    } else if (scene().squares().contains(pointer.square())) {
        activity_->activate(pointer.square());
    }
}

void KnightCanvas::keyPressEvent(QKeyEvent* event) {
    if (!drag_) {
        GridView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        drag_.reset();
        document_.cancelPreview();
    }
}

void KnightCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const Point square = cursorCell();
    if ((byMouse && isBlocking_) || drag_) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Put the &Start Here"), this, [this, square] { document_.placeStart(square); });
    menu->addAction(tr("Put the &Target Here"), this, [this, square] { document_.placeTarget(square); })
        ->setVisible(!activity_->traits().ignoresTarget);
    menu->addAction(scene().blocked.contains(square) ? tr("&Clear This Square") : tr("&Block This Square"),
                    this, [this, square] { toggleBlock(square); });
    menu->popup(byMouse ? event->globalPos() : mapToGlobal(rect().center()));
}

std::optional<Shading> KnightCanvas::shading(const HeatMap& heat, Rect squares, int level) const {
    if (!showsHeat()) {
        return activity_->shading(squares, level);
    }
    Samples samples = heat.samples();
    const QString title =
        samples.level == 0 ? tr("Moves from the start") : tr("Moves from the start, sampled");
    Shading colours(std::move(samples), title, tr("Out of reach"));
    if (colours.scale.anyUnreachable && colours.samples.level == 0) {
        // Blocked squares have a look of their own, so the legend speaks only of open ones.
        colours.scale.anyUnreachable = false;
        for (const Point square : colours.samples.distances.window()) {
            if (colours.samples.distances.at(square) == DistanceField::unreachable &&
                !scene().blocked.contains(square)) {
                colours.scale.anyUnreachable = true;
                break;
            }
        }
    }
    if (activity_->countsOnSquares()) {
        colours.scale.writtenFrom.reset();
    }
    return colours;
}

void KnightCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::optional<Point> pointed = pointedSquare();
    const std::optional<Shading> colours = shading(heat_, visibleCells().intersected(scene().squares()),
                                                   HeatLayer::levelFor(camera().cellSize()));
    const Stage stage{.painter = painter,
                      .camera = camera(),
                      .theme = theme(),
                      .scene = scene(),
                      .moves = tracer(),
                      .area = rect(),
                      .clear = QRectF(rect()).marginsRemoved(rulerMargins),
                      .pointed = pointed,
                      .isShaded = colours.has_value()};
    paintGround(stage);
    if (colours) {
        heatLayer_.paint(stage, colours->samples, colours->scale, activity_->crossings(stage));
    }
    paintLinesAndBlocks(stage);
    paintEdges(stage);
    activity_->paint(stage);
    if (colours) {
        paintLegend(stage, *colours);
    }
    if (pointed && stage.cellSize() >= 8 && !showsCursor() && stage.shows(*pointed)) {
        painter.setPen(QPen(withAlpha(theme().text, 0.6), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(camera().rectOf(*pointed));
    }
    if (pointed && stage.shows(cursorCell())) {
        paintCursor(painter);
    }
    paintRulers(stage);
    if (pointed) {
        paintReadout(stage, *pointed);
    }
}

// The heat map can do without its legend, since a square's label gives its distance.
void KnightCanvas::paintLegend(const Stage& stage, const Shading& colours) const {
    if (isCramped() && showsHeat()) {
        return;
    }
    const double scale = isCramped() ? legendScale : 1;
    stage.painter.save();
    stage.painter.translate(stage.clear.bottomRight() * (1 - scale));
    stage.painter.scale(scale, scale);
    HeatLayer::paintLegend(stage, colours);
    stage.painter.restore();
}

void KnightCanvas::paintReadout(const Stage& stage, Point square) const {
    // It goes under an axis that lies along the board's edge, and above one that has a band.
    const bool edgeIsInView = camera().rectOf(echoOn(stage)).bottom() <= stage.clear.bottom();
    const QRectF room =
        edgeIsInView ? stage.area.adjusted(6, 0, -6, -2) : stage.clear.adjusted(10, 10, -10, -10);
    paintLabel(stage.painter, describeSquare(square), room.bottomLeft(), room, theme().card, theme().text);
}

} // namespace linkleap
