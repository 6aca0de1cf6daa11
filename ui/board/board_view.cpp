#include "board/board_view.h"

#include "board/board_accessibility.h"
#include "linkup/rules/gravity.h"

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
    exposeToScreenReaders(*this);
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
    if (resized || board.rules != board_.rules || board.labels() != board_.labels() ||
        board.show != board_.show || board.pictures != board_.pictures ||
        board.matches() != board_.matches()) {
        board_ = board;
        tiles_.setLooks(board_);
        wantedAspect_ = tiles_.aspectFor(board_);
        holdCellAspect(isAspectHeld_);
        update();
    } else {
        std::optional<Rect> changed;
        for (const Point cell : board.bounds()) {
            if (board.at(cell) != board_.at(cell)) {
                board_.set(cell, board.at(cell));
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
    fit(board_.bounds().grown(1), 104);
}

void BoardView::updateCells(Rect cells) {
    update(camera().rectOf(cells).adjusted(-4, -4, 4, 4).intersected(rect()).toAlignedRect());
}

QString BoardView::describeCell(Point cell) const {
    return tr("%1, column %2, row %3")
        .arg(tiles_.describe(board_.at(cell)), QString::number(cell.x), QString::number(cell.y));
}

void BoardView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    isOnScenery_ = scenery_ && backdrop_.paint(painter, *this, *scenery_);
    if (!isOnScenery_) {
        painter.fillRect(event->rect(), theme().table);
    }
    if (board_.bounds().isEmpty()) {
        return;
    }
    const Rect cells = camera().cellsIn(event->rect()).grown(1).intersected(board_.bounds());
    paintGround(painter, cells);
    tiles_.beginFrame();
    paintCells(painter, cells);
    if (!tiles_.endFrame()) {
        update(event->rect());
    }
    paintOverlay(painter);
    paintCursor(painter);
}

// The mat is where links may run: it takes in the ring when the border is open, and is fenced when closed.
void BoardView::paintGround(QPainter& painter, Rect cells) {
    const double size = camera().cellSize();
    const bool open = board_.rules.border == Border::Open;
    const double margin = size * (open ? 0.88 : 0.16);
    const double sideMargin = open ? margin * camera().aspect() : margin;
    const double radius = size * (open ? 0.5 : 0.22);
    const double beyond = 2 * size; // a zoomed mat is cut down to the view, with its cut edges out of sight
    const QRectF mat = camera()
                           .rectOf(board_.bounds())
                           .adjusted(-sideMargin, -margin, sideMargin, margin)
                           .intersected(QRectF(rect()).adjusted(-beyond, -beyond, beyond, beyond));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(open ? QPen(Qt::NoPen)
                        : QPen(QColor(tiles_.colourOf(Cell::wall())), std::max(2.0, size * 0.16)));
    // Over scenery it is a veil, which calms the picture behind the tiles.
    const QColor veil = theme().dark ? QColor(0x06, 0x0C, 0x14, 90) : QColor(0xFF, 0xFF, 0xFF, 60);
    painter.setBrush(isOnScenery_ ? veil : theme().mat);
    painter.drawRoundedRect(mat, radius, radius);
    painter.restore();
    if (!board_.rules.link.isRook() && size >= 8) {
        paintChequers(painter, cells.grown(1).intersected(board_.linkArea()), mat, radius);
    }
    if (size >= 14) {
        paintPullMarks(painter, cells);
    }
}

// A leap or a diagonal is easier to follow on a chessboard. It also shows that the ring has cells to stop on.
void BoardView::paintChequers(QPainter& painter, Rect cells, const QRectF& mat, double radius) const {
    QPainterPath outline;
    outline.addRoundedRect(mat, radius, radius);
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    for (const Point cell : cells) {
        if ((cell.x + cell.y) % 2 == 1) {
            painter.fillRect(camera().rectOf(cell), withAlpha(theme().text, 0.12));
        }
    }
    painter.restore();
}

// A dot in each empty cell helps the eye along its lines. Under gravity it is an arrow that shows the pull.
void BoardView::paintPullMarks(QPainter& painter, Rect cells) const {
    const double size = camera().cellSize();
    const double ratio = devicePixelRatioF();
    const int side = qRound(size * ratio * 0.3);
    const QColor colour = isOnScenery_ ? withAlpha(theme().text, 0.2) : theme().gridLine;
    std::map<Point, QPixmap> marks;
    const auto markFor = [&](Point pull) -> const QPixmap& {
        QPixmap& mark = marks[pull];
        if (mark.isNull()) {
            mark = QPixmap(side, side);
            mark.fill(Qt::transparent);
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
    for (const Point cell : cells) {
        if (shownAt(cell).isEmpty()) {
            painter.drawPixmap(camera().centreOf(cell) - QPointF(side, side) / (2 * ratio),
                               markFor(pullDirection(board_, cell)));
        }
    }
}

void BoardView::paintCells(QPainter& painter, Rect cells) {
    if (cells.isEmpty()) {
        return;
    }
    if (camera().cellSize() >= smallestPicturedCell) {
        for (const Point cell : cells) {
            tiles_.paint(painter, shownAt(cell), camera().rectOf(cell), stateAt(cell));
        }
        return;
    }
    // One pixel for each cell, stretched, is many times quicker than 65,536 small pictures.
    QImage pixels(static_cast<int>(cells.width()), static_cast<int>(cells.height()),
                  QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(pixels.bits());
    for (const Point cell : cells) {
        *pixel++ = tiles_.colourOf(shownAt(cell), stateAt(cell));
    }
    painter.drawImage(camera().rectOf(cells), pixels);
}

} // namespace linkleap
