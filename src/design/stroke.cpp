#include "design/stroke.h"

#include "linkup/rules/marks.h"

#include <algorithm>
#include <utility>

namespace linkleap {

Ink Ink::takenFrom(const Board& board, Point cell) {
    const Cell content = board.at(cell);
    if (content.hasFace()) {
        return {Kind::Labelled, board.label(content.look())};
    }
    return {content.isEmpty() ? Kind::Eraser : content.isWall() ? Kind::Wall : Kind::Undealt};
}

Ink Ink::lockFrom(const Board& board, Point cell) {
    const std::vector<Look>& keys = board.marksAt(cell).keys;
    return {Kind::Lock, keys.empty() ? takenFrom(board, cell).label : board.label(keys.front())};
}

Ink Ink::lockFor(const Board& board) {
    const std::vector<Look> keys = keysInPlay(board);
    return {Kind::Lock, !keys.empty() ? board.label(keys.front()) : board.undealtCount() > 1 ? "key" : ""};
}

Cell Ink::cellOn(Board& board) const {
    if (kind == Kind::Labelled || kind == Kind::Lock) {
        return Cell::tile(board.lookFor(label));
    }
    return kind == Kind::Eraser ? Cell() : kind == Kind::Wall ? Cell::wall() : Cell::undealt();
}

Stroke::Stroke(Board board, const Ink& ink, Figure figure, Symmetry symmetry, Point start)
    : board_(std::move(board)), ink_(ink), painted_(ink.cellOn(board_)),
      takesMarkOff_(marked(board_.marksAt(start), false) != board_.marksAt(start)), figure_(figure),
      symmetry_(symmetry), start_(start), end_(start) {
    paint(figure == Figure::Flood ? floodCells(board_, start) : std::vector{start});
}

void Stroke::dragTo(Point cell) {
    const Point previous = std::exchange(end_, cell);
    if (figure_ == Figure::Freehand) {
        paint(lineCells(previous, cell));
    } else if (figure_ != Figure::Flood) {
        for (const auto& [at, content, marks] : std::exchange(covered_, {})) {
            board_.set(at, content);
            board_.setMarks(at, marks);
        }
        // An edge that lies beyond the board is not drawn along the board's own.
        const Rect box = Rect::spanning(start_, cell).intersected(board_.bounds().grown(1));
        paint(figure_ == Figure::Line ? lineCells(start_, cell)
                                      : rectangleCells(box, figure_ == Figure::Rectangle));
    }
}

Marks Stroke::marked(Marks marks, bool isOn) const {
    if (ink_.kind == Ink::Kind::Ice) {
        marks.isIced = isOn;
    } else if (ink_.kind == Ink::Kind::Hidden) {
        marks.isHidden = isOn;
    } else if (ink_.kind == Ink::Kind::Lock && !isOn) {
        marks.keys.clear();
    } else if (ink_.kind == Ink::Kind::Lock) {
        marks.keys = {painted_.look()};
    }
    return marks;
}

void Stroke::paint(std::span<const Point> cells) {
    for (const Point cell : withImages(cells, board_.bounds(), symmetry_)) {
        Covered before{cell, board_.at(cell), board_.marksAt(cell)};
        if (!ink_.isMark()) {
            board_.set(cell, painted_);
        } else if (takesMarkOff_ || ink_.kind != Ink::Kind::Lock || before.content != painted_) {
            board_.setMarks(cell, marked(before.marks, !takesMarkOff_)); // no key is put under its own lock
        }
        if (before.content != board_.at(cell) || before.marks != board_.marksAt(cell)) {
            covered_.push_back(std::move(before));
        }
    }
}

} // namespace linkleap
