#include "designer/canvas/design_canvas.h"

#include "design/editing.h"
#include "designer/canvas/link_drawing.h"
#include "shell/grid/route_painter.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

namespace linkleap {
namespace {

/// Marks differ in their sign as well as their colour.
QPixmap badgeFor(DesignCanvas::Mark mark, const Theme& theme, double side, double ratio) {
    QPixmap badge((QSizeF(side, side) * ratio).toSize());
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setWindow(-50, -50, 100, 100);
    const bool isOdd = mark == DesignCanvas::Mark::OddCount;
    useInk(painter, QPen(theme.onAccent, 7), isOdd ? theme.warning : theme.danger);
    painter.drawEllipse(QPoint(), 46, 46);
    painter.setPen(QPen(theme.onAccent, 14, Qt::SolidLine, Qt::RoundCap));
    if (isOdd) {
        painter.drawLines(QList<QLineF>{{0, -23, 0, 3}, {0, 23, 0, 24}});
    } else {
        painter.drawLines(QList<QLineF>{{-17, -17, 17, 17}, {-17, 17, 17, -17}});
    }
    painter.end();
    badge.setDevicePixelRatio(ratio);
    return badge;
}

} // namespace

DesignCanvas::DesignCanvas(DesignDocument& document) : document_(document) {
    setAccessibleName(tr("Design"));
    connect(&document, &DesignDocument::puzzleChanged, this, [this] {
        drag_ = Drag::None;
        showDraft(document_.board());
        holdCellAspect(false);
    });
    connect(this, &GridView::hoverChanged, this, &DesignCanvas::followPointer);
    connect(this, &GridView::cursorMoved, this, [this] {
        if (drag_ == Drag::ByKeyboard) {
            tool_->drag(cursorCell());
            emit hintChanged();
        }
    });
    showDraft(document.board());
}

void DesignCanvas::setTool(CanvasTool* tool) {
    finishDrag();
    if (tool != tool_ && tool_ != nullptr) {
        tool_->reset();
    }
    tool_ = tool;
    refreshTool();
}

void DesignCanvas::showDraft(const Board& draft) {
    setBoard(draft);
    if (const bool blank = isBlank(draft); std::exchange(isBlank_, blank) != blank) {
        update();
    }
    emit boardShown();
}

void DesignCanvas::refreshTool() {
    followPointer();
    update();
    emit hintChanged();
}

void DesignCanvas::setSymmetry(Symmetry symmetry) {
    symmetry_ = symmetry;
    refreshTool();
}

void DesignCanvas::showMarks(const Analysis& analysis) {
    // The old marks stay until the new ones are found, or they would flicker at every stroke.
    const bool isEarly = analysis.stage == Analysis::Stage::Obstacles;
    const Rect bounds = document_.board().bounds();
    if (isEarly && bounds == markedBounds_) {
        return;
    }
    std::vector<Mark> marks;
    const auto put = [&](const std::vector<Point>& cells, Mark mark) {
        for (const Point cell : cells) {
            marks.resize(bounds.area());
            marks[bounds.indexOf(cell)] = mark;
        }
    };
    put(analysis.stuck, Mark::Stuck);
    put(analysis.neverLinkable, Mark::NeverLinkable);
    put(analysis.odd.tiles, Mark::OddCount);
    markedBounds_ = bounds;
    if (marks != marks_) {
        marks_ = std::move(marks);
        update();
    }
}

DesignCanvas::Mark DesignCanvas::markAt(Point cell) const {
    const bool isMarked = !marks_.empty() && markedBounds_.contains(cell) && board().at(cell).isTile();
    return isMarked ? marks_[markedBounds_.indexOf(cell)] : Mark::None;
}

void DesignCanvas::showLosingLinks(const std::vector<Route>& links) {
    if (!links.empty() || !losingLinks_.empty()) {
        losingLinks_ = links;
        update();
    }
}

std::optional<Point> DesignCanvas::pointedCell() const {
    const std::optional<Point> cell = showsCursor() ? cursorCell() : hoveredCell();
    return cell && board().bounds().contains(*cell) ? cell : std::nullopt;
}

QString DesignCanvas::hint() const {
    if (drag_ == Drag::ByKeyboard) {
        return tr("Move with the arrow keys. Enter finishes, and Esc cancels.");
    }
    return tool_ == nullptr
               ? tr("Drag to move the view. The wheel zooms, and the middle button drags with any tool.")
               : tool_->hint();
}

QString DesignCanvas::describeCell(Point cell) const {
    const std::array byMark{QStringLiteral("%1"), tr("%1, odd count"), tr("%1, can never be linked"),
                            tr("%1, stays stuck")};
    return byMark[static_cast<std::size_t>(markAt(cell))].arg(BoardView::describeCell(cell));
}

bool DesignCanvas::begin(const CanvasTool::Press& press, Drag drag) {
    finishDrag();
    emit pressed();
    holdCellAspect(true);
    if (tool_ == nullptr || !tool_->press(press)) {
        holdCellAspect(false);
        return false;
    }
    drag_ = drag;
    draggedTo_ = press.cell;
    emit hintChanged();
    return true;
}

void DesignCanvas::finishDrag() {
    if (std::exchange(drag_, Drag::None) != Drag::None) {
        tool_->release();
        holdCellAspect(false);
        followPointer();
        emit hintChanged();
    }
}

void DesignCanvas::cancel() {
    drag_ = Drag::None;
    if (tool_ != nullptr) {
        tool_->reset();
    }
    showDraft(document_.board());
    holdCellAspect(false);
    refreshTool();
}

void DesignCanvas::followPointer() {
    const std::optional<Point> cell = hoveredCell();
    setCursor(tool_ == nullptr ? Qt::OpenHandCursor : tool_->pointerAt(cell.value_or(Point{})));
    const bool aims = tool_ != nullptr && cell && drag_ == Drag::None;
    const std::vector<Point> before = std::exchange(aim_, aims ? tool_->aimAt(*cell) : std::vector<Point>());
    for (const auto& cells : {before, aim_}) {
        for (const Point aimed : cells) {
            updateCells({aimed, aimed});
        }
    }
}

void DesignCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ == Drag::ByMouse) {
        cancel(); // a second button calls the stroke off, as in most paint programs
        return;
    }
    const bool isRight = event->button() == Qt::RightButton;
    if (!(isRight || event->button() == Qt::LeftButton) ||
        !begin({camera().cellAt(event->position()), isRight, event->modifiers()}, Drag::ByMouse)) {
        BoardView::mousePressEvent(event);
    }
}

void DesignCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || tool_ == nullptr ||
        !tool_->doubleClick(camera().cellAt(event->position()))) {
        mousePressEvent(event);
    }
}

void DesignCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Point cell = camera().cellAt(event->position());
    if (drag_ != Drag::ByMouse) {
        BoardView::mouseMoveEvent(event);
    } else if (event->buttons() == Qt::NoButton) {
        finishDrag(); // a dialog opened during the drag, and got the release event
    } else if (std::exchange(draggedTo_, cell) != cell) {
        tool_->drag(cell);
        emit hintChanged();
    }
}

void DesignCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ == Drag::ByMouse) {
        if (const Point cell = camera().cellAt(event->position()); cell != draggedTo_) {
            tool_->drag(cell);
        }
        finishDrag();
    }
    BoardView::mouseReleaseEvent(event);
    followPointer();
}

void DesignCanvas::activateCell(Point cell) {
    if (drag_ != Drag::None ||
        (begin({cell, false, QGuiApplication::keyboardModifiers()}, Drag::ByKeyboard) &&
         !tool_->needsDrag())) {
        finishDrag();
    }
}

void DesignCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        cancel();
    } else {
        BoardView::keyPressEvent(event);
    }
}

TileState DesignCanvas::stateAt(Point cell) const {
    const Mark mark = markAt(cell);
    return mark == Mark::None       ? TileState::Plain
           : mark == Mark::OddCount ? TileState::Hovered
                                    : TileState::Warned;
}

void DesignCanvas::paintGround(QPainter& painter, Rect cells) {
    BoardView::paintGround(painter, cells);
    if (cells.isEmpty()) {
        return;
    }
    // Lines are further apart as the cells shrink. The board's own edges always show.
    const Coord spacing = camera().cellSize() >= 8 ? 1 : 8;
    const QRect area = camera().rectOf(cells).toRect();
    for (Coord x = cells.min.x - 1; x <= cells.max.x; ++x) {
        if (x % spacing == 0 || x == board().width()) {
            const int right = qRound(camera().rectOf(Point{x, 0}).right());
            painter.fillRect(right, area.top(), 1, area.height(), theme().gridLine);
        }
    }
    for (Coord y = cells.min.y - 1; y <= cells.max.y; ++y) {
        if (y % spacing == 0 || y == board().height()) {
            const int bottom = qRound(camera().rectOf(Point{0, y}).bottom());
            painter.fillRect(area.left(), bottom, area.width(), 1, theme().gridLine);
        }
    }
}

void DesignCanvas::paintCells(QPainter& painter, Rect cells) {
    BoardView::paintCells(painter, cells);
    const double size = camera().cellSize();
    if (marks_.empty() || size < 16) {
        return;
    }
    // The badge is smaller on text, where it would hide letters.
    const double side = std::clamp(size * (board().show == Show::Text ? 0.28 : 0.42), 10.0, 30.0);
    std::map<Mark, QPixmap> badges;
    for (const Point cell : cells) {
        // Most of a board may be stuck, and a badge on each of those tiles would bury their faces.
        if (const Mark mark = markAt(cell); mark != Mark::None && mark != Mark::Stuck) {
            if (!badges.contains(mark)) {
                badges[mark] = badgeFor(mark, theme(), side, devicePixelRatioF());
            }
            painter.drawPixmap(camera().rectOf(cell).topRight() - QPointF(side, 0), badges[mark]);
        }
    }
}

void DesignCanvas::paintAxes(QPainter& painter) const {
    const double beyond = std::max(6.0, camera().cellSize() * 0.6);
    const QRectF whole = camera().rectOf(board().bounds());
    const QRectF span = whole.adjusted(-beyond, -beyond, beyond, beyond).intersected(rect());
    const QPointF middle = whole.center();
    painter.setPen(QPen(theme().warning, 2, Qt::DashLine, Qt::FlatCap));
    if (symmetry_ == Symmetry::LeftRight || symmetry_ == Symmetry::FourWays) {
        painter.drawLine(QLineF(middle.x(), span.top(), middle.x(), span.bottom()));
    }
    if (symmetry_ == Symmetry::TopBottom || symmetry_ == Symmetry::FourWays) {
        painter.drawLine(QLineF(span.left(), middle.y(), span.right(), middle.y()));
    }
    if (symmetry_ == Symmetry::HalfTurn) {
        useInk(painter, QPen(theme().warning, 2.5));
        painter.drawEllipse(middle, 7, 7);
    }
}

void DesignCanvas::paintOverlay(QPainter& painter) {
    paintAxes(painter);
    useInk(painter, QPen(theme().accent, 2), withAlpha(theme().accent, 0.18));
    for (const Point cell : aim_) {
        const double radius = camera().cellSize() * 0.13;
        painter.drawRoundedRect(camera().rectOf(cell), radius, radius);
    }
    if (tool_ != nullptr) {
        tool_->paint(painter);
    }
    for (const Route& link : losingLinks_) {
        paintLosingLink(painter, *this, link, board());
    }
    if (isBlank_) {
        painter.setFont(scaledFont(font(), 1.1));
        const QString advice = tr("Drag to draw, or choose New to start from a shape");
        const bool fits = painter.fontMetrics().horizontalAdvance(advice) + 40 < width();
        paintLabel(painter, fits ? advice : tr("Drag to draw"), QRectF(rect()).center(), rect(), theme().card,
                   theme().mutedText);
    }
}

} // namespace linkleap
