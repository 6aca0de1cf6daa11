#include "shell/pieces/piece_diagram.h"

#include "shell/pieces/piece_token.h"
#include "solver/moves.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include <array>

namespace linkleap {
namespace {

/// Draws one of the moves. All of its sizes are in proportion to a cell's.
class MoveSketch {
public:
    MoveSketch(QPainter& painter, const Camera& camera, const Move& move, QColor colour)
        : painter_(painter), camera_(camera), move_(move), colour_(colour), cell_(camera.cellSize()) {}

    void paintWay(Coord range, const Theme& theme) const {
        if (move_.slides) {
            paintSlide(range, theme);
            return;
        }
        QPolygonF way{at(0)};
        for (const Point leg : legsOf(move_)) {
            way += camera_.centreOf(leg);
        }
        way += at(1);
        painter_.setPen(move_.lame ? pen(0.06) : QPen(withAlpha(colour_, 0.35), cell_ * 0.035));
        painter_.drawPolyline(way);
        painter_.setBrush(groundColour(theme));
        for (const Point leg : legsOf(move_)) {
            painter_.setPen(QPen(theme.text, std::max(0.7, cell_ * 0.05)));
            painter_.drawRect(around(camera_.centreOf(leg), 0.16));
        }
    }

    void paintLanding() const {
        if (!move_.slides || move_.hop == Hop::Grasshopper) {
            paintDot(move_.slides ? 2 : 1, move_.slides ? 0.22 : 0.33);
        }
    }

private:
    QPointF at(Coord steps) const { return camera_.centreOf(move_.step * steps); }
    QRectF around(QPointF centre, double cells) const {
        const QPointF reach(cell_ * cells, cell_ * cells);
        return {centre - reach, centre + reach};
    }
    QPen pen(double cells) const {
        return {colour_, std::max(1.0, cell_ * cells), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }
    void paintDot(Coord steps, double cells) const {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour_);
        painter_.drawEllipse(around(at(steps), std::max(cells, 1.5 / cell_)));
    }

    // A hop is shown with its hurdle one step away.
    void paintSlide(Coord range, const Theme& theme) const {
        const Coord most = move_.hop == Hop::Grasshopper ? 2 : move_.mostSteps();
        const Coord shown = std::min(most, range / kingLength(move_.step));
        const QPointF along = (at(1) - at(0)) * (cell_ / QLineF(at(0), at(1)).length());
        const QPointF aside(along.y(), -along.x());
        QPainterPath way(at(0));
        if (move_.hops()) {
            painter_.fillRect(around(at(1), 0.22), stoneColour(theme));
            way.lineTo(at(1) - along * 0.5);
            way.cubicTo(at(1) - along * 0.5 + aside * 0.62, at(1) + along * 0.5 + aside * 0.62,
                        at(1) + along * 0.5);
        }
        way.lineTo(at(shown));
        const QPointF end = at(shown) + along * 0.42;
        if (move_.hop != Hop::Grasshopper) {
            way.lineTo(shown < most ? end - along * 0.2 : end);
            if (shown == most) {
                way.moveTo(end + aside * 0.26);
                way.lineTo(end - aside * 0.26);
            }
        }
        painter_.strokePath(way, pen(move_.hops() ? 0.09 : 0.12));
        // The arrowhead stands for the last landing that is shown.
        for (Coord steps = move_.hops() ? 2 : 1; steps <= (shown < most ? shown - 1 : shown); ++steps) {
            paintDot(steps, 0.18);
        }
        if (shown < most) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colour_);
            const QPointF neck = end - along * 0.66;
            painter_.drawPolygon(QPolygonF({end, neck + aside * 0.32, neck - aside * 0.32}));
        }
    }

    QPainter& painter_;
    const Camera& camera_;
    Move move_;
    QColor colour_;
    double cell_;
};

class PieceIconEngine : public QIconEngine {
public:
    explicit PieceIconEngine(Piece piece) : piece_(std::move(piece)) {}

    QIconEngine* clone() const override { return new PieceIconEngine(piece_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        paintPieceDiagram(*painter, rect.adjusted(1, 1, -1, -1), piece_, Theme::of(QApplication::palette()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image = clearPixmap(size.expandedTo({3, 3}));
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    Piece piece_;
};

} // namespace

QColor moveColour(const Piece& piece, Point step) {
    // The most unlike come first, so a piece with few moves has no two that are close.
    constexpr std::array<QRgb, 16> colours{0x1971C2, 0xD9480F, 0x2B8A3E, 0x9C36B5, 0x946200, 0x0C8599,
                                           0xD6336C, 0x5B6B7C, 0x5F3DC4, 0x667A00, 0x9B1C1C, 0x27408B,
                                           0x7A4A32, 0x0B5D46, 0x862E6B, 0x5C6FD6};
    std::size_t rank = 0;
    std::optional<Point> last;
    for (const Move& move : piece.moves) {
        rank += std::exchange(last, move.step) != move.step && move.step < step ? 1 : 0;
    }
    constexpr std::size_t goldenAngle = 137;
    return rank < colours.size()
               ? QColor(colours[rank])
               : QColor::fromHsv(static_cast<int>(rank * goldenAngle % 360), 200, rank % 2 == 0 ? 135 : 110)
                     .toRgb();
}

QColor groundColour(const Theme& theme) {
    return theme.dark ? QColor(0x1F, 0x2B, 0x30) : QColor(0xFB, 0xFC, 0xFB);
}

QColor stoneColour(const Theme& theme) {
    return theme.dark ? QColor(0x84, 0x92, 0x98) : QColor(0x39, 0x46, 0x4B);
}

Coord diagramRange(const Piece& piece) {
    Coord range = 2;
    for (const Move& move : piece.moves) {
        const Coord steps = move.hop == Hop::Grasshopper                ? 2
                            : !move.slides || move.range > 0            ? move.mostSteps()
                            : move.hops() && kingLength(move.step) == 1 ? 3
                                                                        : 2;
        range = std::max(range, steps * kingLength(move.step));
    }
    return range;
}

void paintMoves(QPainter& painter, const Camera& camera, const Piece& piece, Coord range,
                const Theme& theme) {
    const auto sketchOf = [&](const Move& move) {
        const QColor colour = moveColour(piece, move.step);
        return MoveSketch(painter, camera, move, theme.dark ? colour.lighter(145) : colour);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Move& move : piece.moves) {
        sketchOf(move).paintWay(range, theme);
    }
    for (const Move& move : piece.moves) {
        sketchOf(move).paintLanding();
    }
    painter.restore();
    paintPieceToken(painter, camera.centreOf({}), std::max(2.0, camera.cellSize() * 0.46), piece, theme);
}

void paintPieceDiagram(QPainter& painter, const QRectF& box, const Piece& piece, const Theme& theme) {
    const Coord range = diagramRange(piece);
    const Rect cells = Rect{}.grown(range);
    Camera camera(Camera::YAxis::Up);
    camera.centre(cells, box.center(),
                  std::max(1.0, std::min(box.width(), box.height())) / static_cast<double>(cells.width()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.gridLine, 1));
    painter.setBrush(groundColour(theme));
    painter.drawRect(camera.rectOf(cells));
    for (const Point cell : cells) {
        if ((cell.x + cell.y) % 2 != 0 && camera.cellSize() >= 3) {
            painter.fillRect(camera.rectOf(cell), withAlpha(theme.text, 0.08));
        }
    }
    painter.restore();
    paintMoves(painter, camera, piece, range, theme);
}

QIcon pieceIcon(const Piece& piece) {
    return QIcon(new PieceIconEngine(piece));
}

} // namespace linkleap
