#include "design/stroke.h"

#include <utility>

namespace linkleap {

Ink Ink::takenFrom(const Board& board, Point cell) {
    const Cell content = board.at(cell);
    if (content.hasFace()) {
        return {Kind::Labelled, board.label(content.look())};
    }
    return {content.isEmpty() ? Kind::Eraser : content.isWall() ? Kind::Wall : Kind::Undealt};
}

Cell Ink::cellOn(Board& board) const {
    if (kind == Kind::Labelled) {
        return Cell::tile(board.lookFor(label));
    }
    return kind == Kind::Eraser ? Cell() : kind == Kind::Wall ? Cell::wall() : Cell::undealt();
}

Stroke::Stroke(Board board, const Ink& ink, Figure figure, Symmetry symmetry, Point start)
    : board_(std::move(board)), ink_(ink.cellOn(board_)), figure_(figure), symmetry_(symmetry), start_(start),
      end_(start) {
    paint(figure == Figure::Flood ? floodCells(board_, start) : std::vector{start});
}

void Stroke::dragTo(Point cell) {
    const Point previous = std::exchange(end_, cell);
    if (figure_ == Figure::Freehand) {
        paint(lineCells(previous, cell));
    } else if (figure_ != Figure::Flood) {
        for (const auto& [at, content] : std::exchange(covered_, {})) {
            board_.set(at, content);
        }
        // An edge that lies beyond the board is not drawn along the board's own.
        const Rect box = Rect::spanning(start_, cell).intersected(board_.bounds().grown(1));
        paint(figure_ == Figure::Line ? lineCells(start_, cell)
                                      : rectangleCells(box, figure_ == Figure::Rectangle));
    }
}

void Stroke::paint(std::span<const Point> cells) {
    for (const Point cell : withImages(cells, board_.bounds(), symmetry_)) {
        if (const Cell content = board_.at(cell); content != ink_) {
            covered_.emplace_back(cell, content);
            board_.set(cell, ink_);
        }
    }
}

} // namespace linkleap
