#include "knight/tour/tour_layer.h"

#include "knight/canvas/board_layer.h"
#include "knight/canvas/colour_ramp.h"
#include "knight/canvas/marks.h"
#include "knight/canvas/move_layer.h"
#include "knight/distance_sampler.h"

#include <QPainter>

#include <cmath>

namespace linkleap {
namespace {

/// A longer tour is drawn in thin lines, which are many times quicker.
constexpr std::int64_t longestBoldTour = 256;
constexpr double smallestThreadedCell = 12;
constexpr double smallestBoldCell = 18;

/// From a tour's first square to its last. White text is legible on each.
const ColourRamp& tourRamp() {
    static const ColourRamp ramp = rampThrough({0x0B7A75, 0x2563B0, 0x7048B8, 0xB8337A, 0xB8500F});
    return ramp;
}

double tourStopRadius(const Stage& stage) {
    return std::clamp(stage.cellSize() * 0.27, 8.0, 20.0);
}

} // namespace

TourLayer::TourLayer(const Stage& stage, const TourTrail& trail, std::int64_t shown, std::int64_t squareCount,
                     std::span<const std::int32_t> badSteps)
    : stage_(stage), trail_(trail), shown_(shown), squareCount_(squareCount), end_(trail.path()[shown - 1]),
      badSteps_(badSteps.begin(), std::ranges::lower_bound(badSteps, shown)) {}

QColor TourLayer::colourOf(std::int64_t place) const {
    return tourRamp()[place * rampShades / squareCount_];
}

void TourLayer::paintTrail(bool closes) const {
    const double cell = stage_.cellSize();
    if (stage_.squaresInView().isEmpty()) {
        return;
    }
    stage_.painter.save();
    if (trail_.length() <= longestBoldTour && cell >= smallestBoldCell) {
        paintTints(stage_.theme.dark ? 0.4 : 0.24);
        paintJumps(closes);
    } else if (cell >= smallestThreadedCell) {
        paintTints(stage_.theme.dark ? 0.6 : 0.36);
        paintThreads(closes, 0);
        paintBadSteps();
        paintPlates();
    } else {
        paintTints(0.9);
        paintBadSteps();
    }
    stage_.painter.restore();
    if (shown_ > 1) {
        stage_.explain(tr("Visited first"), colourOf(0));
        stage_.explain(tr("Visited last"), colourOf(shown_ - 1));
    }
}

void TourLayer::paintLines(bool closes) const {
    constexpr double smallestLinedCell = 5;
    if (stage_.cellSize() < smallestLinedCell || stage_.squaresInView().isEmpty()) {
        paintTrail(closes);
        return;
    }
    QPainter& painter = stage_.painter;
    const bool isBold = trail_.length() <= 4 * longestBoldTour;
    const double width = std::clamp(stage_.cellSize() * 0.045, 1.0, 3.0);
    painter.save();
    paintThreads(closes, isBold ? width : 0);
    paintBadSteps();
    useInk(painter, Qt::NoPen, stage_.theme.text);
    for (std::int64_t place = 0; isBold && place < shown_; ++place) {
        const bool isEnd = !closes && (place == 0 || place == shown_ - 1);
        if (const Point square = trail_.path()[place]; stage_.shows(square)) {
            const double radius = width * (isEnd ? 3 : 1.3);
            painter.drawEllipse(stage_.camera.centreOf(square), radius, radius);
        }
    }
    painter.restore();
}

void TourLayer::paintBadSteps() const {
    constexpr std::size_t mostMarked = 100;
    if (badSteps_.empty()) {
        return;
    }
    QPainter& painter = stage_.painter;
    const QColor& colour = stage_.theme.danger;
    const auto centreOf = [this](std::int32_t place) { return stage_.camera.centreOf(trail_.path()[place]); };
    for (const std::int32_t place : badSteps_.first(std::min(badSteps_.size(), mostMarked))) {
        const QLineF line(centreOf(place - 1), centreOf(place));
        const double width = place == badSteps_.front() ? 6 : 3.5;
        paintShaft(painter, line, Qt::white, width);
        useInk(painter, QPen(colour, width, Qt::DotLine, Qt::FlatCap));
        painter.drawLine(line);
    }
    const double radius = tourStopRadius(stage_) + 6;
    useInk(painter, QPen(colour, 5));
    painter.drawEllipse(centreOf(badSteps_.front()), radius, radius);
    stage_.explain(tr("Not a move"), [colour](QPainter& onto, QPointF centre) {
        useInk(onto, QPen(colour, 3, Qt::DotLine, Qt::FlatCap));
        onto.drawLine(centre - QPointF(11, 0), centre + QPointF(11, 0));
    });
}

void TourLayer::paintTints(double alpha) const {
    QPainter& painter = stage_.painter;
    const Rect view = stage_.squaresInView();
    painter.setRenderHint(QPainter::Antialiasing, false);
    // SVG viewers blur a stretched picture.
    if (drawsVectors(painter) && stage_.cellSize() >= smallestThreadedCell) {
        for (const Point square : view) {
            if (const std::int32_t place = trail_.placeOf(square); place >= 0 && place < shown_) {
                painter.fillRect(stage_.camera.rectOf(square), withAlpha(colourOf(place), alpha));
            }
        }
        return;
    }
    // Blending costs half of a frame, so the image is opaque unless unvisited squares must show through it.
    const bool isOpaque = shown_ == squareCount_ || stage_.cellSize() < smallestThreadedCell;
    const QRgb ground = groundColour(stage_.theme).rgb();
    std::vector<QRgb> tints{isOpaque ? ground : 0};
    for (const QRgb shade : tourRamp()) {
        tints.push_back(isOpaque ? mixedShade(ground, shade, alpha)
                                 : qPremultiply(withAlpha(shade, alpha).rgba()));
    }
    // Far out, a sample stands for a few squares. Samples keep to the board, so a pan does not shimmer.
    constexpr double smallestTint = 2;
    const int level = std::max(0, static_cast<int>(std::ceil(std::log2(smallestTint / stage_.cellSize()))));
    const Rect samples = samplesOf(view, level);
    QImage image(static_cast<int>(samples.width()), static_cast<int>(samples.height()),
                 isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    trail_.sample(samples, level, shown_, squareCount_, tints,
                  {reinterpret_cast<QRgb*>(image.bits()), static_cast<std::size_t>(samples.area())});
    painter.save();
    painter.setClipRect(stage_.camera.rectOf(view));
    painter.drawImage(stage_.camera.rectOf(squaresOf(samples, level)), image);
    painter.restore();
    if (isOpaque) {
        paintLinesAndBlocks(stage_);
        paintEdges(stage_);
    }
}

void TourLayer::paintJumps(bool closes) const {
    const std::vector<Point>& path = trail_.path();
    const double width = std::clamp(stage_.cellSize() * 0.045, 1.5, 3.5);
    for (std::int64_t place = 1; place < shown_ + (closes ? 1 : 0); ++place) {
        const Point from = path[place - 1];
        const Point to = path[place % shown_];
        const QColor colour = colourOf(std::min(place, shown_ - 1));
        // The legs and hurdles of every move made would hide the squares that are left.
        if (stage_.scene.wrap.any()) {
            paintMove(stage_, from, to, colour, width);
        } else {
            paintShaft(stage_.painter, {stage_.camera.centreOf(from), stage_.camera.centreOf(to)}, colour,
                       width);
        }
    }
    paintBadSteps();
    for (std::int64_t place = 0; place < shown_; ++place) {
        if (stage_.shows(path[place])) {
            paintDisc(stage_.painter, stage_.camera.centreOf(path[place]), tourStopRadius(stage_),
                      colourOf(place), QString::number(place + 1));
        }
    }
}

/// A width of 0 is the thinnest that shows.
void TourLayer::paintThreads(bool closes, double width) const {
    const Scene& scene = stage_.scene;
    const Rect view = stage_.view().grown(2).intersected(scene.squares());
    const QPointF origin = stage_.camera.centreOf({});
    const double cell = stage_.cellSize();
    const double left = origin.x();
    const double bottom = origin.y();
    const std::vector<TourTrail::Thread> threads = trail_.threadsIn(view, shown_, closes, scene.wrap);
    std::vector<QLineF> lines;
    lines.reserve(threads.size());
    for (const auto& [from, to] : threads) {
        lines.emplace_back(
            left + cell * static_cast<double>(from.x), bottom - cell * static_cast<double>(from.y),
            left + cell * static_cast<double>(to.x), bottom - cell * static_cast<double>(to.y));
    }
    constexpr std::size_t mostSmoothLines = 3000;
    QPainter& painter = stage_.painter;
    painter.setClipRect(stage_.camera.rectOf(view));
    painter.setRenderHint(QPainter::Antialiasing, lines.size() <= mostSmoothLines || drawsVectors(painter));
    painter.setPen(
        QPen(stage_.theme.text, width == 0 && drawsVectors(painter) ? 1 : width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines.data(), static_cast<int>(lines.size()));
}

void TourLayer::paintPlates() const {
    QPainter& painter = stage_.painter;
    const auto digits = static_cast<double>(QString::number(std::min(squareCount_ - 1, shown_)).size());
    if (stage_.cellSize() < std::max(26.0, digits * 10)) {
        return;
    }
    setTextSize(painter, std::clamp(qRound(stage_.cellSize() / (digits + 0.5)), 9, 14));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(stage_.theme.text);
    const QFontMetricsF metrics(painter.font());
    const double digitWidth = metrics.horizontalAdvance(u'0');
    const double height = metrics.capHeight();
    for (const Point square : stage_.squaresInView()) {
        if (const std::int32_t place = trail_.placeOf(square); place >= 0 && place < shown_) {
            const QString number = QString::number(place + 1);
            const QSizeF size(digitWidth * static_cast<double>(number.size()), height);
            const QRectF box(stage_.camera.centreOf(square) - QPointF(size.width(), height) / 2, size);
            painter.fillRect(box.adjusted(-2, -3, 2, 3), stage_.theme.card);
            painter.drawText(box.bottomLeft(), number);
        }
    }
}

void TourLayer::paintLandings(const HandTour& hand) const {
    QPainter& painter = stage_.painter;
    const Theme& theme = stage_.theme;
    const double radius = tourStopRadius(stage_) * 1.15;
    const auto paintLanding = [&theme](QPainter& onto, QPointF centre, double size, const QColor& colour,
                                       const QString& text) {
        onto.save();
        paintDisc(onto, centre, size, theme.card);
        paintRing(onto, centre, size, colour, theme);
        setTextSize(onto, std::max(9, qRound(size * (text.size() > 2 ? 0.75 : 1.1))), true);
        onto.setPen(theme.text);
        onto.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
        onto.restore();
    };
    for (const Point square : hand.landings()) {
        if (square == stage_.pointed) {
            paintMove(stage_, end_, square, theme.accent, 4, radius);
        }
    }
    for (const Point square : hand.landings()) {
        if (!stage_.shows(square)) {
            continue;
        }
        const QPointF centre = stage_.camera.centreOf(square);
        if (stage_.cellSize() < smallestBoldCell) {
            paintDisc(painter, centre, std::max(1.5, stage_.cellSize() * 0.25), theme.accent);
            continue;
        }
        const std::int64_t onward = hand.onwardCount(square);
        const bool isDeadEnd = onward == 0 && hand.squaresLeft() > 1;
        paintLanding(painter, centre, radius, isDeadEnd ? theme.danger : theme.accent,
                     QString::number(onward));
        stage_.explain(tr("One move away, with its moves onward"),
                       [paintLanding, colour = theme.accent](QPainter& onto, QPointF place) {
                           paintLanding(onto, place, 9, colour, {});
                       });
    }
}

void TourLayer::paintBlame(const TourObstacle& obstacle) const {
    const Rect view = stage_.squaresInView();
    const QColor tint = withAlpha(stage_.theme.danger, 0.16);
    for (const Point square : obstacle.squares) {
        if (view.contains(square)) {
            const QRectF box = stage_.camera.rectOf(square);
            stage_.painter.fillRect(box, box.width() >= smallestBoldCell ? tint : stage_.theme.danger);
            if (box.width() >= smallestBoldCell) {
                paintCross(stage_.painter, box.topLeft() + QPointF(box.width(), box.height()) * 0.2,
                           box.width() * 0.5, stage_.theme);
            }
            stage_.explain(tr("Stands in the way of a tour"),
                           [&theme = stage_.theme](QPainter& onto, QPointF place) {
                               paintCross(onto, place, 30, theme);
                           });
        }
    }
}

void TourLayer::paintPiece(bool isFinished) const {
    if (!stage_.shows(end_)) {
        return;
    }
    QPainter& painter = stage_.painter;
    const QPointF centre = stage_.camera.centreOf(end_);
    const double radius = markerRadius(stage_.cellSize()) * 0.85;
    if (isFinished) {
        paintRing(painter, centre, radius * 1.12, stage_.theme.success, stage_.theme);
    } else {
        paintHindrances(stage_, end_);
    }
    stage_.note(shown_ == 1 ? Mark::Start : Mark::Piece);
    paintPieceToken(painter, centre, radius, stage_.scene.piece, stage_.theme);
    if (shown_ > 1 && stage_.cellSize() >= smallestBoldCell) {
        paintDisc(painter, centre + QPointF(radius, -radius) * 0.85, std::max(8.0, radius * 0.48),
                  colourOf(shown_ - 1), QString::number(shown_));
    }
}

} // namespace linkleap
