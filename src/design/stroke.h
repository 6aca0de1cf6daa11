#pragma once

#include "design/figures.h"

namespace linkleap {

/// What a stroke paints. A face goes by its label, which means the same on every board.
struct Ink {
    enum class Kind : std::uint8_t { Undealt, Wall, Eraser, Labelled };

    Kind kind = Kind::Undealt;
    std::string label{};

    static Ink takenFrom(const Board& board, Point cell);
    /// Adds the label to the board if it is new.
    Cell cellOn(Board& board) const;

    friend bool operator==(const Ink&, const Ink&) = default;
};

enum class Figure : std::uint8_t { Freehand, Line, Rectangle, Outline, Flood };

/// One press and drag of a drawing tool, on a copy of the board. It may stray past the edges.
class Stroke {
public:
    Stroke(Board board, const Ink& ink, Figure figure, Symmetry symmetry, Point start);

    /// Freehand adds to what it has painted, a flood stays as it is, and the others are drawn afresh.
    void dragTo(Point cell);

    const Board& board() const { return board_; }
    Point start() const { return start_; }
    Point end() const { return end_; }

private:
    void paint(std::span<const Point> cells);

    Board board_;
    Cell ink_;
    Figure figure_;
    Symmetry symmetry_;
    Point start_;
    Point end_;
    /// What the figure has painted over.
    std::vector<std::pair<Point, Cell>> covered_;
};

} // namespace linkleap
