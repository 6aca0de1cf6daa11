#include "shell/pieces/piece_diagram.h"

#include "shell/pieces/move_sketch.h"
#include "shell/pieces/piece_token.h"
#include "shell/style/drawn_icon.h"

#include <QApplication>
#include <QPainter>

#include <array>

namespace linkleap {

QColor moveColour(const Piece& piece, Point step) {
    // The most different colours come first, so a piece with few moves has no two that look alike.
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
    useInk(painter, QPen(theme.gridLine, 1), groundColour(theme));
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
    return QIcon(new DrawnIcon([piece](QSize size, QIcon::Mode /*mode*/) {
        QPixmap image = clearPixmap(size.expandedTo({3, 3}));
        QPainter painter(&image);
        paintPieceDiagram(painter, image.rect().adjusted(1, 1, -1, -1), piece,
                          Theme::of(QApplication::palette()));
        return image;
    }));
}

} // namespace linkleap
