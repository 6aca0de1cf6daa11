#include "designer/probe_tool.h"

#include "design/probe.h"
#include "designer/link_drawing.h"

#include <QPainter>

#include <cmath>

namespace linkleap {
namespace {

/// Cool within the rules' limit and warm past it. Each fades as the count grows.
QColor shadeOf(std::int64_t segments, int limit, const Theme& theme) {
    const bool isAllowed = segments <= limit;
    const auto steps = static_cast<double>(isAllowed ? segments : segments - limit);
    const QColor hue = isAllowed ? QColor(0x14, 0x84, 0xE8) : QColor(0xF0, 0x8A, 0x1E);
    return withAlpha(hue, (theme.dark ? 0.75 : 0.65) / std::pow(steps, 0.8) * (isAllowed ? 1 : 0.8) + 0.03);
}

} // namespace

ProbeTool::ProbeTool(DesignDocument& document, DesignCanvas& canvas, SolverModel& solver)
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
    constexpr auto channel = SolverModel::Channel::Probe;
    field_.reset();
    answer_.reset();
    solver_.cancel(channel);
    const DesignDocument::Snapshot board = document_.snapshot();
    if (const auto ends = pair()) {
        solver_.ask(
            channel, this, [board, ends](const std::stop_token&) { return findLink(*board, *ends); },
            [this](std::optional<Route> link) {
                answer_ = RouteAnswer{std::move(link)};
                canvas_.refreshTool();
            });
    } else if (!picked_.empty()) {
        solver_.ask(
            channel, this,
            [board, start = picked_[0]](const std::stop_token&) {
                return segmentsToEveryCell(*board, start);
            },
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
    const Camera& camera = canvas_.camera();
    const Theme& theme = canvas_.theme();
    const Rect cells = canvas_.visibleCells().intersected(field_->window());
    if (cells.isEmpty()) {
        return;
    }
    QImage shades(static_cast<int>(cells.width()), static_cast<int>(cells.height()), QImage::Format_ARGB32);
    auto* pixel = reinterpret_cast<QRgb*>(shades.bits());
    for (const Point cell : cells) {
        const std::int64_t segments = field_->at(cell);
        const bool isOutOfReach = segments < 0 && board.at(cell).isTile();
        *pixel++ = segments > 0   ? shadeOf(segments, board.rules.segments, theme).rgba()
                   : isOutOfReach ? withAlpha(theme.mat, 0.65).rgba()
                                  : 0;
    }
    painter.drawImage(camera.rectOf(cells), shades);
    if (camera.cellSize() < 18) {
        return;
    }
    QFont font = scaledFont(canvas_.font(), 1, QFont::Bold);
    font.setPixelSize(qRound(std::clamp(camera.cellSize() * 0.36, 10.0, 22.0)));
    painter.setFont(font);
    painter.setBrush(theme.card);
    for (const Point cell : cells) {
        if (const std::int64_t segments = field_->at(cell); segments > 0) {
            if (board.at(cell).isTile()) {
                painter.setPen(Qt::NoPen);
                painter.drawEllipse(camera.centreOf(cell), font.pixelSize() * 0.8, font.pixelSize() * 0.8);
            }
            painter.setPen(theme.text);
            painter.drawText(camera.rectOf(cell), Qt::AlignCenter, QString::number(segments));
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
        paintLinkAnswer(painter, canvas_, link, picked_.back(),
                        link && link->moveCount() <= document_.board().rules.segments);
    }
}

QString ProbeTool::hint() const {
    const int limit = document_.board().rules.segments;
    if (picked_.empty()) {
        return tr("Click a tile to see how many segments it needs to reach each cell.");
    }
    if (!answer_) {
        return tr("Blue is within the limit, and orange is past it. Click a second tile to see the link.");
    }
    if (!answer_->route) {
        return tr("No link joins these tiles as the board stands, with any number of segments.");
    }
    const std::int64_t segments = answer_->route->moveCount();
    return segments <= limit ? tr("Fewest segments: %1, which the rules allow.").arg(segments)
                             : tr("Fewest segments: %1, but the rules allow %2.").arg(segments).arg(limit);
}

} // namespace linkleap
