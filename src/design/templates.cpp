#include "design/templates.h"

#include "design/editing.h"
#include "design/odd_counts.h"
#include "solver/geometry.h"

#include <cmath>

namespace linkleap {
namespace {

/// Where a cell lies, in terms that make every shape symmetric from left to right.
struct Place {
    /// Of its centre: from 0 at the middle to 1 at either side, and from -1 at the top to 1 at the bottom.
    double across;
    double down;
    /// The cells between it and the nearer side, and the nearer of the top and bottom.
    Coord fromSide;
    Coord fromEnd;
    bool isMiddleColumn;
};

bool inEllipse(const Place& at, double across, double down, double halfWidth, double halfHeight) {
    return std::hypot((at.across - across) / halfWidth, (at.down - down) / halfHeight) <= 1;
}

bool covers(Template shape, const Place& at) {
    const double vertical = std::abs(at.down);
    switch (shape) {
    case Template::Blank:
        return false;
    case Template::Diamond:
        return at.across + vertical <= 1.08;
    case Template::Heart:
        return inEllipse(at, 0.5, -0.45, 0.52, 0.56) ||
               (at.down > -0.35 && at.across * 1.12 + at.down <= 1.04);
    case Template::Ring:
        return inEllipse(at, 0, 0, 1.04, 1.04) && !inEllipse(at, 0, 0, 0.48, 0.44);
    case Template::Cross:
        return at.across < 0.38 || vertical < 0.4;
    case Template::Pyramid:
        return 2 * at.across <= at.down + 1.14;
    case Template::Butterfly:
        return inEllipse(at, 0.62, -0.5, 0.46, 0.54) || inEllipse(at, 0.5, 0.55, 0.34, 0.5) ||
               inEllipse(at, 0, 0.05, 0.5, 0.42);
    case Template::Hourglass:
        return at.across <= vertical + 0.1;
    case Template::Frames:
        return std::min(at.fromSide, at.fromEnd) % 3 != 2;
    case Template::Rectangle:
    case Template::Pillars:
    case Template::TwoRooms:
        break;
    }
    return true;
}

Cell cellOf(Template shape, const Place& at) {
    const bool isPillar = shape == Template::Pillars && at.fromSide % 3 == 2 && at.fromEnd % 3 == 2;
    const bool isPartition = shape == Template::TwoRooms && at.isMiddleColumn;
    if (isPillar || (isPartition && std::abs(at.down) > 0.25)) {
        return Cell::wall();
    }
    return covers(shape, at) && !isPartition ? Cell::undealt() : Cell();
}

} // namespace

Board makeTemplate(Template shape, int width, int height) {
    Board board(width, height);
    for (const Point cell : board.bounds()) {
        const Coord offMiddle = std::abs(2 * cell.x - 1 - width);
        board.set(cell, cellOf(shape, {.across = static_cast<double>(offMiddle) / width,
                                       .down = static_cast<double>(2 * cell.y - 1 - height) / height,
                                       .fromSide = std::min(cell.x - 1, width - cell.x),
                                       .fromEnd = std::min(cell.y - 1, height - cell.y),
                                       .isMiddleColumn = offMiddle <= 1}));
    }
    for (const std::vector<Point>& spare : findOddCounts(board).fix) {
        board.set(spare.front(), {});
    }
    return board;
}

Board shapeForPiece(const LinkPiece& link) {
    const std::vector<Move>& moves = link.piece().moves;
    const bool needsGaps =
        std::ranges::all_of(moves, [](const Move& move) { return move.lame || move.bends(); });
    const bool leapsFar =
        std::ranges::any_of(moves, [](const Move& move) { return kingLength(move.landing()) > 3; });
    // Sides that four divides give an even count to each set of cells that a common piece keeps to.
    Board shape(leapsFar ? 16 : 12, leapsFar ? 12 : 8, Cell::undealt());
    shape.rules.link = link;
    for (const Point cell : shape.bounds()) {
        // Blocks of four tiles, in a chequered pattern.
        if (needsGaps && ((cell.x - 1) / 2 + (cell.y - 1) / 2) % 2 == 1) {
            shape.set(cell, {});
        }
    }
    return shape;
}

std::optional<Board> silhouetteOf(int width, int height, const std::function<int(Point)>& coverOf) {
    Board shape(width, height);
    for (const Point cell : shape.bounds()) {
        shape.set(cell, coverOf(cell) >= 128 ? Cell::undealt() : Cell());
    }
    if (std::vector<Point> tiles = shape.tiles(); tiles.size() % 2 == 1) {
        const auto neighboursOf = [&](Point cell) {
            return std::ranges::count_if(edgeSteps,
                                         [&](Point side) { return shape.at(cell + side).isTile(); });
        };
        std::erase_if(tiles, [&](Point cell) { return neighboursOf(cell) == 4; });
        const auto worth = [&](Point cell) { return std::pair(coverOf(cell), neighboursOf(cell)); };
        shape.set(std::ranges::min(tiles, {}, worth), {});
    }
    const std::optional<Rect> content = contentBounds(shape);
    return content ? std::optional(cropped(shape, *content)) : std::nullopt;
}

} // namespace linkleap
