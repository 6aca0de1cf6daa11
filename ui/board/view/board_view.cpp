#include "board/view/board_view.h"

#include "board/view/accessible_board.h"
#include "board/view/cell_tint.h"
#include "linkup/rules/gravity.h"
#include "linkup/rules/marks.h"
#include "linkup/rules/traits.h"
#include "shell/style/theme.h"
#include "solver/geometry.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace linkleap {
namespace {

/// In pixels. Smaller pictures cannot be told apart, and a screenful of them is slow to draw.
constexpr double smallestPicturedCell = 12;

} // namespace

BoardView::BoardView(QWidget* parent) : GridView(Camera::YAxis::Down, parent) {
    setAccessibleName(tr("Board"));
    AccessibleBoard::expose(*this);
    setFitMargins({4, 4, 4, 4});
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, [this] {
        tiles_.setTileSet(TileSet::chosen());
        wantedAspect_ = tiles_.aspectFor(board_);
        holdCellAspect(isAspectHeld_);
        update();
    });
    offerWayBack();
}

void BoardView::offerWayBack() {
    auto* button = new QToolButton(this);
    button->setIcon(themedIcon(QStringLiteral("fit")));
    button->setText(tr("Whole board"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setCursor(Qt::ArrowCursor);
    button->hide();
    connect(button, &QToolButton::clicked, this, &BoardView::fitBoard);
    connect(this, &GridView::cameraChanged, button, [this, button] {
        button->setVisible(!isFitted() && !board_.bounds().isEmpty());
        button->move(width() - button->width() - 8, 8);
    });
}

void BoardView::setScenery(int number) {
    if (std::exchange(scenery_, number) != number) {
        update();
    }
}

void BoardView::setBoard(const Board& board) {
    const bool resized = board.bounds() != board_.bounds();
    std::vector<Look> keys = keysShownOn(board);
    if (resized || keys != tiles_.keys() || board.hidesAll != board_.hidesAll ||
        board.rules != board_.rules || board.labels() != board_.labels() || board.show != board_.show ||
        board.pictures != board_.pictures || board.matches() != board_.matches() ||
        board.pairs() != board_.pairs()) {
        board_ = board;
        tiles_.setLooks(board_);
        tiles_.setKeys(std::move(keys));
        wantedAspect_ = tiles_.aspectFor(board_);
        holdCellAspect(isAspectHeld_);
        update();
    } else {
        const bool hasMarks = board.mayHaveMarks() || board_.mayHaveMarks();
        std::optional<Rect> changed;
        for (const Point cell : board.bounds()) {
            if (board.at(cell) != board_.at(cell) ||
                (hasMarks && board.marksAt(cell) != board_.marksAt(cell))) {
                board_.set(cell, board.at(cell));
                board_.setMarks(cell, board.marksAt(cell));
                const Rect known = changed.value_or(Rect{cell, cell});
                changed = {{std::min(known.min.x, cell.x), known.min.y},
                           {std::max(known.max.x, cell.x), cell.y}};
            }
        }
        board_.name = board.name;
        board_.dealing = board.dealing;
        if (changed) {
            updateCells(*changed);
        }
    }
    if (resized) {
        setExtent(board_.bounds());
        fitBoard();
    }
}

void BoardView::holdCellAspect(bool held) {
    isAspectHeld_ = held;
    if (!held) {
        setCellAspect(wantedAspect_);
    }
}

void BoardView::fitBoard() {
    fit(board_.bounds().grown(1), largestFittedCell);
}

void BoardView::updateCells(Rect cells) {
    update(camera().rectOf(cells).adjusted(-4, -4, 4, 4).intersected(rect()).toAlignedRect());
}

std::vector<Look> BoardView::keysShownOn(const Board& board) const {
    return keysOf(board);
}

Dress BoardView::dressAt(Point cell) const {
    Dress dress = tiles_.dressOf(board_, cell);
    dress.hiding = dress.hiding == Dress::Hiding::None ? dress.hiding : Dress::Hiding::CornerTurned;
    return dress;
}

QString BoardView::describeCell(Point cell) const {
    return tr("%1, column %2, row %3")
        .arg(tiles_.describe(board_.at(cell), dressAt(cell)), QString::number(cell.x),
             QString::number(cell.y));
}

void BoardView::paintEvent(QPaintEvent* event) {
    tiles_.beginFrame(); // a new table leaves less time for new faces
    QPainter painter(this);
    const QPixmap* scenery = scenery_ ? backdrop_.pictureFor(*this, *scenery_) : nullptr;
    isOnScenery_ = scenery != nullptr;
    const Rect cells = camera().cellsIn(event->rect()).grown(1).intersected(board_.bounds());
    if (isOnScenery_) {
        painter.drawPixmap(0, 0, tableOn(*scenery));
    } else {
        painter.fillRect(event->rect(), theme().table);
        paintMat(painter, cells);
    }
    if (!board_.bounds().isEmpty()) {
        paintGround(painter, cells);
        paintCells(painter, cells);
    }
    if (!tiles_.endFrame()) {
        update(event->rect());
    }
    if (!board_.bounds().isEmpty()) {
        paintOverlay(painter);
        paintCursor(painter);
    }
}

// Blending the mat into the scenery would take half of each frame, so the two are kept as one picture.
const QPixmap& BoardView::tableOn(const QPixmap& scenery) {
    const double ratio = devicePixelRatioF();
    const std::tuple wanted(scenery.cacheKey(), size() * ratio, camera().rectOf(board_.bounds()),
                            board_.rules, theme().table.rgb());
    if (std::exchange(tableDrawnFor_, wanted) != wanted) {
        if (table_.size() != size() * ratio) { // fresh memory costs as much as the drawing
            table_ = QPixmap(size() * ratio);
        }
        table_.setDevicePixelRatio(1);
        QPainter painter(&table_);
        // It is too small only while a larger one is being drawn.
        QRect area({}, scenery.size().expandedTo(table_.size()));
        area.moveCenter(table_.rect().center());
        painter.drawPixmap(area, scenery);
        painter.scale(ratio, ratio);
        paintMat(painter, camera().cellsIn(rect()).grown(1).intersected(board_.bounds()));
        painter.end();
        table_.setDevicePixelRatio(ratio);
    }
    return table_;
}

// The mat is where links may run: it takes in the ring when the border is open, and is fenced when closed.
QPainterPath BoardView::matOutline() const {
    const double size = camera().cellSize();
    const bool open = board_.rules.border == Border::Open;
    const double margin = size * (open ? 0.88 : 0.16);
    const double sideMargin = open ? margin * camera().aspect() : margin;
    const std::optional<QRectF> lane = open ? camera().laneEdge() : std::nullopt;
    const double radius = size * (open && !lane ? 0.5 : 0.22);
    const double beyond = 2 * size; // a zoomed mat is cut down to the view, with its cut edges out of sight
    const QRectF mat =
        lane.value_or(camera().rectOf(board_.bounds()).adjusted(-sideMargin, -margin, sideMargin, margin))
            .intersected(QRectF(rect()).adjusted(-beyond, -beyond, beyond, beyond));
    QPainterPath outline;
    outline.addRoundedRect(mat, radius, radius);
    return outline;
}

void BoardView::paintMat(QPainter& painter, Rect cells) const {
    if (board_.bounds().isEmpty()) {
        return;
    }
    const double size = camera().cellSize();
    const bool open = board_.rules.border == Border::Open;
    painter.save();
    const QPen fence =
        open ? QPen(Qt::NoPen) : QPen(QColor(tiles_.colourOf(Cell::wall())), std::max(2.0, size * 0.16));
    // Over scenery it is a veil, which calms the picture behind the tiles.
    const QColor veil = theme().dark ? QColor(0x06, 0x0C, 0x14, 90) : QColor(0xFF, 0xFF, 0xFF, 60);
    useInk(painter, fence, isOnScenery_ ? veil : theme().mat);
    painter.drawPath(matOutline());
    painter.restore();
    paintChequers(painter, cells);
}

void BoardView::paintGround(QPainter& painter, Rect cells) {
    if (camera().cellSize() >= 14) {
        paintPullMarks(painter, cells);
    }
}

// A leap or a diagonal is easier to follow on a chessboard. It also shows that the ring has cells to stop on.
void BoardView::paintChequers(QPainter& painter, Rect cells) const {
    if (board_.rules.link.isRook() || camera().cellSize() < 8) {
        return;
    }
    painter.save();
    painter.setClipPath(matOutline(), Qt::IntersectClip);
    for (const Point cell : cells.grown(1).intersected(board_.linkArea())) {
        if ((cell.x + cell.y) % 2 == 1) {
            painter.fillRect(camera().rectOf(cell), QColor(0x10, 0x20, 0x30, theme().dark ? 56 : 36));
        } else if (theme().dark) { // shade alone hardly shows on a night sky
            painter.fillRect(camera().rectOf(cell), QColor(255, 255, 255, 24));
        }
    }
    painter.restore();
}

// A dot in each empty cell helps the eye along its lines. Under gravity it is an arrow that shows the pull.
// The ring has arrows too, at the ends of the lines that move, so that a full board shows the pull.
void BoardView::paintPullMarks(QPainter& painter, Rect cells) const {
    const double size = camera().cellSize();
    const double ratio = devicePixelRatioF();
    const int side = qRound(std::min(size * 0.24, 16.0) * ratio);
    const QColor colour = isOnScenery_ ? withAlpha(theme().text, 0.2) : theme().gridLine;
    std::map<Point, QPixmap> marks;
    const auto markFor = [&](Point pull) -> const QPixmap& {
        QPixmap& mark = marks[pull];
        if (mark.isNull()) {
            mark = clearPixmap(QSize(side, side));
            QPainter stamp(&mark);
            stamp.setRenderHint(QPainter::Antialiasing);
            stamp.setWindow(-50, -50, 100, 100);
            stamp.setPen(QPen(colour, pull == Point{} ? 26 : 16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            const QPointF tip(static_cast<double>(pull.x) * 16, static_cast<double>(pull.y) * 16);
            const QPointF wing(tip.y() * 2, tip.x() * 2);
            stamp.drawPolyline(QPolygonF{-tip - wing, tip, -tip + wing + QPointF(0.1, 0)});
            mark.setDevicePixelRatio(ratio);
        }
        return mark;
    };
    for (const Point cell : cells.grown(1).intersected(board_.linkArea())) {
        const Point nearest = clamped(cell, board_.bounds());
        const Point pull = pullDirection(board_, nearest);
        if (cell == nearest ? shownAt(cell).isEmpty() : cell == nearest + pull || cell == nearest - pull) {
            painter.drawPixmap(camera().waypointAt(cell) - QPointF(side, side) / (2 * ratio), markFor(pull));
        }
    }
}

void BoardView::paintCells(QPainter& painter, Rect cells) {
    if (camera().cellSize() >= smallestPicturedCell) {
        // Tiles hide the mat's chequers, so where the piece keeps its colour they have their own.
        const bool isChequered = linksKeepColour(board_.rules);
        for (const Point cell : cells) {
            const TileState state = stateAt(cell);
            const bool isDark = isChequered && state == TileState::Plain && (cell.x + cell.y) % 2 == 1;
            tiles_.paint(painter, shownAt(cell), camera().rectOf(cell), isDark ? TileState::Chequered : state,
                         dressAt(cell));
        }
        return;
    }
    tintCells(painter, cells, camera(), [this](Point cell) {
        const Cell shown = shownAt(cell);
        return shown.isEmpty() ? 0 : tiles_.colourOf(shown, stateAt(cell), dressAt(cell));
    });
}

} // namespace linkleap
