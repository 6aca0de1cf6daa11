#include "shell/pieces/piece_diagram.h"

#include "shell/pieces/piece_token.h"
#include "shell/style/drawn_icon.h"
#include "solver/geometry.h"

#include <QApplication>
#include <QPainter>

#include <array>

namespace linkleap {

QColor moveColour(Point landing) {
    // The knight, and then the king, have colours that were chosen to look unlike.
    constexpr auto chosen = std::to_array<std::pair<Point, QRgb>>({{{-2, -1}, 0x1971C2},
                                                                   {{-2, 1}, 0xD9480F},
                                                                   {{-1, -2}, 0x2B8A3E},
                                                                   {{-1, 2}, 0x9C36B5},
                                                                   {{1, -2}, 0x946200},
                                                                   {{1, 2}, 0x0C8599},
                                                                   {{2, -1}, 0xD6336C},
                                                                   {{2, 1}, 0x5B6B7C},
                                                                   {{0, 1}, 0x5F3DC4},
                                                                   {{1, 0}, 0xB02525},
                                                                   {{0, -1}, 0x667A00},
                                                                   {{-1, 0}, 0x0B6E5A},
                                                                   {{1, 1}, 0x7A4A32},
                                                                   {{1, -1}, 0x5C6FD6},
                                                                   {{-1, -1}, 0x27408B},
                                                                   {{-1, 1}, 0x862E6B}});
    for (const auto& [step, colour] : chosen) {
        if (step == landing) {
            return {colour};
        }
    }
    // Other steps are numbered so that the reflections of one come in a row, and their hues far apart.
    const Coord longer = kingLength(landing);
    const Coord shape = longer * (longer + 1) / 2 + taxicabLength(landing) - longer;
    const auto number = static_cast<int>(shape * 8 + (landing.x < 0 ? 4 : 0) +
                                         (std::abs(landing.x) < longer ? 2 : 0) + (landing.y < 0 ? 1 : 0));
    constexpr int goldenAngle = 137;
    constexpr int hues = 360;
    return {QColor::fromHsv(number % hues * goldenAngle % hues, 215, 145 - number / hues % 12 * 3).rgb()};
}

QColor groundColour(const Theme& theme) {
    return theme.dark ? QColor(0x1F, 0x2B, 0x30) : QColor(0xFB, 0xFC, 0xFB);
}

QColor stoneColour(const Theme& theme) {
    return theme.dark ? QColor(0x84, 0x92, 0x98) : QColor(0x39, 0x46, 0x4B);
}

MoveInks inksFor(Point landing, const DiagramStyle& style, const Theme& theme) {
    if (style.isBlackAndWhite) {
        return {Qt::black, Qt::white, Qt::black, QColor(0xA0, 0xA0, 0xA0)};
    }
    return {moveColour(landing).lighter(theme.dark ? 145 : 100), groundColour(theme), theme.text,
            stoneColour(theme)};
}

std::vector<std::pair<Move, MoveUse>> movesWithUses(const Piece& piece, const DiagramStyle& style) {
    const auto has = [](const Piece& whole, const Move& move) {
        return std::ranges::count(whole.moves, move) > 0;
    };
    const Piece& captures = style.captures ? *style.captures : piece;
    std::vector<std::pair<Move, MoveUse>> uses;
    uses.reserve(piece.moves.size());
    for (const Move& move : piece.moves) {
        uses.emplace_back(move, has(captures, move) ? MoveUse::Any : MoveUse::NoCapture);
    }
    for (const Move& move : captures.moves) {
        if (!has(piece, move)) {
            uses.emplace_back(move, MoveUse::OnlyCapture);
        }
    }
    return uses;
}

Coord diagramRange(const Piece& piece, const DiagramStyle& style) {
    Coord range = 2;
    for (const auto& [move, use] : movesWithUses(piece, style)) {
        const Coord steps = move.hop == Hop::Grasshopper                ? 2
                            : !move.slides || move.range > 0            ? move.mostSteps()
                            : move.hops() && kingLength(move.step) == 1 ? 3
                                                                        : 2;
        range = std::max(range, kingLength(move.landing(steps)));
    }
    return range;
}

void paintMoves(QPainter& painter, const Camera& camera, const Piece& piece, Coord range, const Theme& theme,
                const DiagramStyle& style) {
    std::vector<MoveSketch> sketches;
    for (const auto& [move, use] : movesWithUses(piece, style)) {
        sketches.emplace_back(painter, camera, move, use, inksFor(move.landing(), style, theme));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    std::ranges::for_each(sketches, [range](const MoveSketch& sketch) { sketch.paintWay(range); });
    std::ranges::for_each(sketches, &MoveSketch::paintLegs);
    std::ranges::for_each(sketches, &MoveSketch::paintLanding);
    painter.restore();
    paintPieceToken(painter, camera.centreOf({}), std::max(2.0, camera.cellSize() * 0.46), piece, theme);
}

void paintMovesOnGrid(QPainter& painter, const QRectF& box, const Piece& piece, Coord range,
                      const Theme& theme, const DiagramStyle& style) {
    const Rect cells = Rect{}.grown(range);
    Camera camera(Camera::YAxis::Up);
    camera.centre(cells, box.center(),
                  std::max(1.0, std::min(box.width(), box.height())) / static_cast<double>(cells.width()));
    painter.save();
    useInk(painter, QPen(theme.gridLine, 1), inksFor({}, style, theme).paper);
    painter.drawRect(camera.rectOf(cells));
    for (const Point cell : cells) {
        if ((cell.x + cell.y) % 2 != 0 && camera.cellSize() >= 3) {
            painter.fillRect(camera.rectOf(cell), withAlpha(theme.text, 0.08));
        }
    }
    painter.restore();
    paintMoves(painter, camera, piece, range, theme, style);
}

void paintPieceDiagram(QPainter& painter, const QRectF& box, const Piece& piece, const Theme& theme,
                       const DiagramStyle& style) {
    paintMovesOnGrid(painter, box, piece, diagramRange(piece, style), theme, style);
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
