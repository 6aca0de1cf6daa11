#include "design/editing.h"

#include "design/stroke.h"
#include "linkup/rules/marks.h"

namespace linkleap {
namespace {

/// A board with everything but its cells the same, each of whose cells comes from `sourceOf(cell)`.
template <class Mapping>
Board remapped(const Board& board, Coord width, Coord height, Mapping sourceOf) {
    Board result = board.emptied(static_cast<int>(width), static_cast<int>(height));
    for (const Point cell : result.bounds()) {
        result.set(cell, board.at(sourceOf(cell)));
        result.setMarks(cell, board.marksAt(sourceOf(cell)));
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
    const bool isQuarter = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const bool fromRight = turn == Turn::FlipLeftRight || turn == Turn::Anticlockwise;
    const auto across = [isQuarter](Point cell) { return isQuarter ? Point{cell.y, cell.x} : cell; };
    const Point size = across(board.bounds().max);
    // A quarter turn is a flip about the diagonal and then a plain one.
    return remapped(board, size.x, size.y, [&](Point cell) {
        const Point from = across(cell);
        return fromRight ? Point{board.width() + 1 - from.x, from.y}
                         : Point{from.x, board.height() + 1 - from.y};
    });
}

Board shownAs(const Board& board, Show show) {
    Board shown = board.bareShape();
    shown.takeSettingsOf(board);
    shown.show = show;
    for (const Point cell : board.tiles()) {
        shown.set(cell, Ink::takenFrom(board, cell).cellOn(shown));
    }
    copyMarks(shown, board);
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

} // namespace linkleap
