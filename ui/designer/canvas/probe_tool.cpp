#include "designer/canvas/probe_tool.h"

#include "board/link_words.h"
#include "board/view/cell_tint.h"
#include "designer/canvas/link_drawing.h"
#include "linkup/rules/link.h"
#include "shell/grid/route_painter.h"

#include <cmath>

namespace linkleap {
namespace {

/// Cool within the rules' limit, and warm past it.
QColor hueOf(std::int64_t segments, int limit) {
    return segments <= limit ? QColor(0x14, 0x74, 0xD8) : QColor(0xD8, 0x6A, 0x00);
}

/// Each hue fades as the count grows.
QColor shadeOf(std::int64_t segments, int limit) {
    const bool isAllowed = segments <= limit;
    const auto steps = static_cast<double>(isAllowed ? segments : segments - limit);
    return withAlpha(hueOf(segments, limit), (isAllowed ? 0.62 : 0.44) / std::pow(steps, 0.8) + 0.04);
}

} // namespace

ProbeTool::ProbeTool(DesignDocument& document, DesignCanvas& canvas, Background& solver)
    : QObject(&canvas), document_(document), canvas_(canvas), solver_(solver) {
    connect(&document, &DesignDocument::puzzleChanged, this, [this] {
        if (!picked_.empty()) {
            std::erase_if(picked_, [this](Point cell) { return !document_.board().at(cell).isTile(); });
            ask();
        }
    });
}

std::optional<Pair> ProbeTool::pair() const {
    return picked_.size() == 2 ? std::optional(Pair{picked_[0], picked_[1]}) : std::nullopt;
}

bool ProbeTool::press(const Press& press) {
    const bool isTile = document_.board().at(press.cell).isTile();
    if (!isTile && !press.isRightButton) {
        return false;
    }
    const bool unpicks = press.isRightButton || picked_ == std::vector{press.cell};
    if (unpicks || picked_.size() == 2) {
        picked_.clear();
    }
    if (!unpicks) {
        picked_.push_back(press.cell);
    }
    ask();
    return true;
}

void ProbeTool::reset() {
    picked_.clear();
    ask();
}

void ProbeTool::ask() {
    field_.reset();
    answer_.reset();
    question_.cancel();
    const DesignDocument::Snapshot board = document_.snapshot();
    if (const auto ends = pair()) {
        question_ = solver_.ask(
            [board, ends](const std::stop_token&) { return RouteAnswer{findLink(*board, *ends)}; },
            [this](RouteAnswer answer) {
                answer_ = std::move(answer);
                canvas_.refreshTool();
            },
            RouteAnswer{std::nullopt, false});
    } else if (!picked_.empty()) {
        question_ = solver_.ask([board, start = picked_[0]](
                                    const std::stop_token&) { return segmentsToEveryCell(*board, start); },
                                [this](DistanceField field) {
                                    field_ = std::move(field);
                                    canvas_.refreshTool();
                                });
    }
    canvas_.refreshTool();
}

std::vector<Point> ProbeTool::aimAt(Point cell) const {
    return document_.board().at(cell).isTile() ? std::vector{cell} : std::vector<Point>();
}

Qt::CursorShape ProbeTool::pointerAt(Point cell) const {
    return document_.board().at(cell).isTile() ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void ProbeTool::paintField(QPainter& painter) const {
    const Board& board = document_.board();
    const Rect cells = canvas_.visibleCells().intersected(field_->window());
    // Where there is room, a tile gets its count on a badge, which leaves its face in sight.
    const bool isNumbered = canvas_.camera().cellSize() >= 18;
    const QRgb outOfReach = qPremultiply(withAlpha(canvas_.theme().mat, 0.62).rgba());
    tintCells(painter, cells, canvas_.camera(), [&](Point cell) {
        const std::int64_t segments = field_->at(cell);
        const bool isTile = board.at(cell).isTile();
        if (segments > 0 && !(isTile && isNumbered)) {
            return qPremultiply(shadeOf(segments, board.rules.segments).rgba());
        }
        return segments < 0 && isTile ? outOfReach : 0;
    });
    if (isNumbered) {
        paintCounts(painter, cells);
    }
}

void ProbeTool::paintCounts(QPainter& painter, Rect cells) const {
    const Board& board = document_.board();
    const LinkWords words(board.rules);
    setTextSize(painter, qRound(std::clamp(canvas_.camera().cellSize() * 0.32, 9.0, 20.0)), true);
    for (const Point cell : cells) {
        const std::int64_t segments = field_->at(cell);
        if (segments <= 0) {
            continue;
        }
        const QString count = QString::number(words.countOf(segments));
        const QRectF area = canvas_.camera().rectOf(cell);
        if (board.at(cell).isTile()) {
            paintLabel(painter, count, area.bottomRight(), area, hueOf(segments, board.rules.segments),
                       Qt::white);
        } else {
            painter.setPen(canvas_.theme().text);
            painter.drawText(area, Qt::AlignCenter, count);
        }
    }
}

void ProbeTool::paint(QPainter& painter) const {
    if (field_) {
        paintField(painter);
    }
    for (const Point tile : picked_) {
        paintPickedTile(painter, canvas_, tile);
    }
    if (answer_) {
        const std::optional<Route>& link = answer_->route;
        paintLinkAnswer(
            painter, canvas_, link, picked_.back(),
            [this](Point cell) { return !document_.board().at(cell).isEmpty(); }, document_.board().rules);
    }
}

QString ProbeTool::hint() const {
    const Rules& rules = document_.board().rules;
    if (picked_.empty()) {
        return tr("Click a tile to see how far its link is from each cell.");
    }
    if (!answer_) {
        return tr("Blue is within the limit, and orange is past it. Click a second tile to see the link.");
    }
    if (!answer_->route) {
        return tr("No link joins these tiles as the board stands, however long.");
    }
    const LinkWords words(rules);
    const std::int64_t moves = answer_->route->moveCount();
    return moves <= rules.segments
               ? tr("The best link has %1, which the rules allow.").arg(words.amount(moves))
               : tr("The best link has %1, but the rules allow %2.")
                     .arg(words.amount(moves))
                     .arg(words.countOf(rules.segments));
}

} // namespace linkleap
