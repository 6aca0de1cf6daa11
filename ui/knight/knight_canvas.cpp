#include "knight/knight_canvas.h"

#include "formats/knight_text.h"
#include "knight/board_layer.h"
#include "knight/route_summary.h"
#include "knight/wording.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace linkleap {
namespace {

/// The whole range of coordinates fits in a small view at this size.
constexpr double smallestCell = 2e-13;
constexpr double largestCell = 140;
constexpr double smallestClickableCell = 8;

} // namespace

KnightCanvas::KnightCanvas(SceneDocument& document, RouteFinder& finder, SearchPlayer& player,
                           SolverModel& solver, QWidget* parent)
    : GridView(Camera::YAxis::Up, parent), document_(document), finder_(finder), player_(player),
      heat_(document, solver, nullptr) {
    setAccessibleName(tr("Board"));
    setMinimumSize(320, 200);
    setZoomRange(smallestCell, largestCell);

    connect(&document, &SceneDocument::changed, this, &KnightCanvas::followScene);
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
    connect(&player, &SearchPlayer::changed, this, qOverload<>(&QWidget::update));
    connect(&player, &SearchPlayer::presented, this, &KnightCanvas::fitContents);
    followScene();
    fitWhenAnswered();
}

void KnightCanvas::setActivity(Activity activity) {
    const bool leavesSearch =
        std::exchange(activity_, activity) == Activity::Watch && activity != Activity::Watch;
    player_.setWatched(activity == Activity::Watch);
    if ((isFitted() && (leavesSearch || scene().board)) || isTooFarOutToJump()) {
        fitContents();
    }
    if (activity == Activity::ByHand) {
        setCursorCell(scene().walkEnd());
    }
    followScene();
}

void KnightCanvas::setHeatShown(bool shown) {
    heatShown_ = shown;
    followCamera();
}

void KnightCanvas::setRouteStep(std::int64_t moves) {
    if (std::exchange(routeStep_, moves) != moves && finder_.route() != nullptr && moves > 0) {
        const Point square = squareAfter(*finder_.route(), moves);
        if (!visibleCells().grown(-1).contains(square) && allSquares.contains(square)) {
            fit({square, square}, camera().cellSize());
        }
    }
    update();
}

void KnightCanvas::fitContents() {
    constexpr Coord smallBoard = 24;
    Rect shown = Rect::spanning(scene().start, scene().target);
    if (const SearchReplay* replay = player_.shown()) {
        // A search that gave up on a far target would be a speck beside it.
        shown =
            replay->outcome == SearchReplay::Outcome::TooLarge ? Rect{scene().start, scene().start} : shown;
        for (const Point square : replay->visited) {
            shown = including(shown, square);
        }
    } else if (finder_.isCurrent() && finder_.route() != nullptr) {
        shown = extentOf(*finder_.route());
    }
    const bool showsWholeBoard = scene().board && kingLength(*scene().board) <= smallBoard;
    const bool keepsLegendClear = showsWholeBoard && activity_ != Activity::ByHand && width() > height();
    setFitMargins(rulerMargins + QMarginsF(24, 24, keepsLegendClear ? 170 : 24, 24));
    if (showsWholeBoard) {
        fit(scene().squares(), 72);
    } else {
        fit(shown.grown(2).intersected(scene().squares()), 46);
    }
    if (isTooFarOutToJump()) {
        const Point piece = scene().walkEnd();
        fit(Rect{piece, piece}.grown(longestOf(stepsOf(scene().piece)) + 3).intersected(scene().squares()),
            46);
    }
}

bool KnightCanvas::isTooFarOutToJump() const {
    return activity_ == Activity::ByHand && camera().cellSize() < smallestClickableCell;
}

void KnightCanvas::fitWhenAnswered() {
    fitContents();
    fitsNextAnswer_ = !finder_.isCurrent();
}

void KnightCanvas::followScene() {
    landings_ = activity_ == Activity::ByHand ? scene().landings() : std::vector<Point>();
    if (std::exchange(squares_, scene().squares()) != scene().squares()) {
        setExtent(squares_);
        fitWhenAnswered();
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
    if (const QString text = describeSquare(cursorCell()); text != accessibleDescription()) {
        setAccessibleDescription(text);
    }
    update();
}

QString KnightCanvas::describeSquare(Point square) const {
    const std::int64_t distance = showsHeat() ? heat_.distanceTo(square) : DistanceField::unknown;
    QStringList parts{squareText(square)};
    if (square == scene().start || square == scene().target) {
        parts += square == scene().start ? tr("start") : tr("target");
    }
    if (scene().blocked.contains(square)) {
        parts += tr("blocked");
    } else if (std::ranges::binary_search(landings_, square)) {
        parts += tr("one jump away");
    } else if (distance > 0 || distance == DistanceField::unreachable) {
        parts += distance > 0 ? Wording::moves(distance) : tr("out of reach");
    }
    return parts.join(u"  ·  ");
}

void KnightCanvas::placeStart(Point square) {
    Scene next = scene();
    next.start = square;
    document_.edit(next, tr("Move Start"));
}

void KnightCanvas::placeTarget(Point square) {
    Scene next = scene();
    next.target = square;
    document_.edit(next, tr("Move Target"));
}

void KnightCanvas::toggleBlock(Point square) {
    Scene next = scene();
    const bool blocks = next.blocked.erase(square) == 0;
    if (blocks) {
        next.blocked.insert(square);
    }
    document_.edit(next, blocks ? tr("Block Squares") : tr("Clear Squares"));
}

void KnightCanvas::jumpTo(Point square) {
    if (std::ranges::binary_search(landings_, square)) {
        Scene next = scene();
        next.walk.push_back(square);
        document_.edit(next, tr("Jump"));
        reveal(square);
    }
}

void KnightCanvas::activateCell(Point square) {
    if (activity_ == Activity::Block) {
        toggleBlock(square);
    } else if (activity_ == Activity::ByHand) {
        jumpTo(square);
    } else {
        placeTarget(square);
    }
}

bool KnightCanvas::isOnMarker(Point square, QPointF position) const {
    return camera().cellAt(position) == square ||
           QLineF(camera().centreOf(square), position).length() <= markerRadius(camera().cellSize());
}

KnightCanvas::Drag KnightCanvas::dragAt(QPointF position) const {
    if (activity_ == Activity::ByHand) {
        return Drag::None;
    }
    const Point square = camera().cellAt(position);
    if (isOnMarker(scene().target, position) && (square != scene().start || square == scene().target)) {
        return Drag::Target;
    }
    if (isOnMarker(scene().start, position)) {
        return Drag::Start;
    }
    if (activity_ != Activity::Block || !scene().squares().contains(square)) {
        return Drag::None;
    }
    return scene().blocked.contains(square) ? Drag::Clear : Drag::Block;
}

void KnightCanvas::dragTo(Point square) {
    const bool paints = drag_ == Drag::Block || drag_ == Drag::Clear;
    // An end that is dragged back where it was gives back the scene as it was, with its walk and its puzzle.
    Scene next = paints ? scene() : document_.committed();
    if (paints) {
        next.paint(draggedTo_, square, drag_ == Drag::Block);
    } else {
        (drag_ == Drag::Start ? next.start : next.target) = clamped(square, next.squares());
    }
    draggedTo_ = square;
    const auto fault = document_.preview(next);
    dragRefusal_ = fault ? describe(*fault, next) : QString();
}

void KnightCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ != Drag::None) {
        return;
    }
    if (event->button() == Qt::LeftButton) {
        pressedAt_ = event->position();
        drag_ = dragAt(event->position());
        draggedTo_ = camera().cellAt(event->position());
    }
    if (drag_ == Drag::None) {
        GridView::mousePressEvent(event);
    } else if (drag_ == Drag::Block || drag_ == Drag::Clear) {
        dragTo(draggedTo_);
    }
}

void KnightCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Point square = camera().cellAt(event->position());
    if (pressedAt_ &&
        (event->position() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        pressedAt_.reset();
    }
    if (drag_ != Drag::None) {
        if (square != draggedTo_) {
            dragTo(square);
        }
    } else if (event->buttons() != Qt::NoButton) {
        GridView::mouseMoveEvent(event);
    } else if (const Drag drag = dragAt(event->position()); drag != Drag::None) {
        setCursor(drag == Drag::Start || drag == Drag::Target ? Qt::SizeAllCursor : Qt::CrossCursor);
    } else {
        const bool offered = showsRoute() && finder_.surroundings().nearest == square;
        setCursor(offered || std::ranges::binary_search(landings_, square) ? Qt::PointingHandCursor
                                                                           : Qt::ArrowCursor);
    }
}

void KnightCanvas::mouseReleaseEvent(QMouseEvent* event) {
    GridView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool clicked = std::exchange(pressedAt_, std::nullopt).has_value();
    const Drag drag = std::exchange(drag_, Drag::None);
    const QString refusal = std::exchange(dragRefusal_, {});
    const auto offer = finder_.surroundings().nearest;
    if (!refusal.isEmpty()) {
        document_.cancelPreview();
        document_.refuse(refusal);
    } else if (drag == Drag::Start || drag == Drag::Target) {
        document_.commit(drag == Drag::Start ? tr("Move Start") : tr("Move Target"));
    } else if (drag != Drag::None) {
        document_.commit(drag == Drag::Block ? tr("Block Squares") : tr("Clear Squares"));
    } else if (clicked && activity_ == Activity::ByHand) {
        jumpTo(camera().cellAt(event->position()));
    } else if (clicked && showsRoute() && offer && isOnMarker(*offer, event->position())) {
        placeTarget(*offer);
    }
}

void KnightCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const Point square = camera().cellAt(event->position());
    if (event->button() != Qt::LeftButton || activity_ == Activity::Block || activity_ == Activity::ByHand) {
        mousePressEvent(event);
    } else if (camera().cellSize() < 4 && dragAt(event->position()) != Drag::None) {
        // From far out, that is the quick way down to an end of the route.
        const Point end = dragAt(event->position()) == Drag::Start ? scene().start : scene().target;
        fit({end, end}, 40);
    } else if (scene().squares().contains(square)) {
        placeTarget(square);
    }
}

void KnightCanvas::keyPressEvent(QKeyEvent* event) {
    if (drag_ == Drag::None) {
        GridView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        drag_ = Drag::None;
        dragRefusal_.clear();
        pressedAt_.reset();
        document_.cancelPreview();
    }
}

void KnightCanvas::resizeEvent(QResizeEvent* event) {
    GridView::resizeEvent(event);
    followCamera();
}

void KnightCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const Point square = cursorCell();
    if ((byMouse && activity_ == Activity::Block) || drag_ != Drag::None) {
        return; // the right button pans while the left one paints
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Put the &Start Here"), this, [this, square] { placeStart(square); });
    menu->addAction(tr("Put the &Target Here"), this, [this, square] { placeTarget(square); });
    menu->addAction(scene().blocked.contains(square) ? tr("&Clear This Square") : tr("&Block This Square"),
                    this, [this, square] { toggleBlock(square); });
    menu->popup(byMouse ? event->globalPos() : mapToGlobal(rect().center()));
}

} // namespace linkleap
