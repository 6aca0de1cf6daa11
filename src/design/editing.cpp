#include "design/editing.h"

#include "design/stroke.h"
#include "design/word_list.h"

namespace linkleap {
namespace {

/// A board with everything but its cells the same, each of whose cells comes from `sourceOf(cell)`.
template <class Mapping>
Board remapped(const Board& board, Coord width, Coord height, Mapping sourceOf) {
    Board result = board.emptied(static_cast<int>(width), static_cast<int>(height));
    for (const Point cell : result.bounds()) {
        result.set(cell, board.at(sourceOf(cell)));
    }
    return result;
}

} // namespace

bool isBlank(const Board& board) {
    return board.tileCount() == 0 && !board.hasWalls();
}

std::optional<Rect> contentBounds(const Board& board) {
    std::optional<Rect> content;
    for (const Point cell : board.bounds()) {
        if (!board.at(cell).isEmpty()) {
            // Cells come row by row, so the top is known from the first.
            const Rect known = content.value_or(Rect{cell, cell});
            content =
                Rect{{std::min(known.min.x, cell.x), known.min.y}, {std::max(known.max.x, cell.x), cell.y}};
        }
    }
    return content;
}

Board cropped(const Board& board, Rect window) {
    return remapped(board, window.width(), window.height(), [&](Point cell) {
        return cell + window.min - Point{1, 1};
    });
}

Board resized(const Board& board, int width, int height) {
    const Rect content = contentBounds(board).value_or(Rect{{1, 1}, {1, 1}});
    const Point size{std::clamp<Coord>(width, content.width(), Board::maxSide),
                     std::clamp<Coord>(height, content.height(), Board::maxSide)};
    const Point corner{std::max(size.x, content.max.x), std::max(size.y, content.max.y)};
    return cropped(board, {corner - size + Point{1, 1}, corner});
}

Board turned(const Board& board, Turn turn) {
    const Coord width = board.width();
    const Coord height = board.height();
    switch (turn) {
    case Turn::FlipLeftRight:
        return remapped(board, width, height, [&](Point cell) { return Point{width + 1 - cell.x, cell.y}; });
    case Turn::FlipTopBottom:
        return remapped(board, width, height, [&](Point cell) { return Point{cell.x, height + 1 - cell.y}; });
    case Turn::Clockwise:
        return remapped(board, height, width, [&](Point cell) { return Point{cell.y, height + 1 - cell.x}; });
    case Turn::Anticlockwise:
        break;
    }
    return remapped(board, height, width, [&](Point cell) { return Point{width + 1 - cell.y, cell.x}; });
}

Board shownAs(const Board& board, Show show) {
    Board shown = board.bareShape();
    shown.name = board.name;
    shown.rules = board.rules;
    shown.dealing = board.dealing;
    shown.pictures = board.pictures;
    shown.show = show;
    for (const Point cell : board.tiles()) {
        shown.set(cell, Ink::takenFrom(board, cell).cellOn(shown));
    }
    shown.setMatches(board.matches(), board.pairs());
    return shown;
}

Board withoutFaces(Board board, Rect area) {
    for (const Point cell : area.intersected(board.bounds())) {
        if (board.at(cell).hasFace()) {
            board.set(cell, Cell::undealt());
        }
    }
    return board;
}

FloatingPiece FloatingPiece::lift(const Board& board, Rect area) {
    Board ground = board;
    for (const Point cell : area) {
        ground.set(cell, {});
    }
    return {std::move(ground), cropped(board, area), area.min};
}

FloatingPiece::FloatingPiece(Board ground, const Board& piece, Point corner)
    : ground_(std::move(ground)), piece_(bringPairs(ground_, piece)) {
    if (piece.show == Show::Text && ground_.tileCount() == 0) {
        ground_.show = Show::Text;
    }
    moveTo(corner);
}

void FloatingPiece::moveTo(Point corner) {
    if (piece_.width() > ground_.width() || piece_.height() > ground_.height()) {
        ground_ = resized(ground_, std::max(piece_.width(), ground_.width()),
                          std::max(piece_.height(), ground_.height()));
    }
    corner_ = {std::clamp<Coord>(corner.x, 1, ground_.width() - piece_.width() + 1),
               std::clamp<Coord>(corner.y, 1, ground_.height() - piece_.height() + 1)};
}

void FloatingPiece::turn(Turn turn) {
    const Point before = piece_.bounds().max;
    piece_ = turned(piece_, turn);
    // Rounded toward zero, so that a second quarter turn takes back the first one's half cell.
    moveTo(corner_ + Point{(before.x - piece_.width()) / 2, (before.y - piece_.height()) / 2});
}

Board FloatingPiece::merged() const {
    Board board = ground_;
    std::vector<Cell> translated(piece_.labels().size());
    for (const Point at : piece_.bounds()) {
        Cell cell = piece_.at(at);
        if (cell.hasFace()) {
            Cell& known = translated[cell.look()];
            cell = known = known.isEmpty() ? Cell::tile(board.lookFor(piece_.label(cell.look()))) : known;
        }
        if (!cell.isEmpty()) {
            board.set(corner_ + at - Point{1, 1}, cell);
        }
    }
    return board;
}

} // namespace linkleap
