#pragma once

#include "design/figures.h"

namespace linkleap {

/// What a stroke paints. A face goes by its label, which means the same on every board.
struct Ink {
    enum class Kind : std::uint8_t { Undealt, Wall, Eraser, Ice, Lock, Hidden, Labelled };

    Kind kind = Kind::Undealt;
    /// The face, or a lock's key.
    std::string label{};

    /// It goes on the tiles that are there, and changes no cell.
    bool isMark() const { return kind == Kind::Ice || kind == Kind::Lock || kind == Kind::Hidden; }

    static Ink takenFrom(const Board& board, Point cell);
    /// The lock that a click on this tile asks for: its own, or else one that it is the key to.
    static Ink lockFrom(const Board& board, Point cell);
    /// A lock for the board's key, or for one that is to be dealt. Its label is empty if a key must be
    /// chosen.
    static Ink lockFor(const Board& board);
    /// Adds the label to the board if it is new.
    Cell cellOn(Board& board) const;

    friend bool operator==(const Ink&, const Ink&) = default;
};

enum class Figure : std::uint8_t { Freehand, Line, Rectangle, Outline, Flood };

/// One press and drag of a drawing tool, on a copy of the board. It may stray past the edges. A stroke of a
/// mark that starts on that mark takes it off.
class Stroke {
public:
    Stroke(Board board, const Ink& ink, Figure figure, Symmetry symmetry, Point start);

    /// Freehand adds to what it has painted, a flood stays as it is, and the others are drawn afresh.
    void dragTo(Point cell);

    const Board& board() const { return board_; }
    Point start() const { return start_; }
    Point end() const { return end_; }

private:
    struct Covered {
        Point cell;
        Cell content;
        Marks marks;
    };

    Marks marked(Marks marks, bool isOn) const;
    void paint(std::span<const Point> cells);

    Board board_;
    Ink ink_;
    /// What the ink leaves in a cell. For a lock it is a tile of the key.
    Cell painted_;
    bool takesMarkOff_;
    Figure figure_;
    Symmetry symmetry_;
    Point start_;
    Point end_;
    /// What the figure has painted over.
    std::vector<Covered> covered_;
};

} // namespace linkleap
