#pragma once

#include "design/editing.h"
#include "design/figures.h"

namespace linkleap {

/// Part of a board, lifted off it or pasted onto it. It hides what it lies on without harming it, so it can
/// be moved and turned any number of times. Its mirror images follow it: what lay opposite a lifted tile is
/// lifted too, and keeps its own face. Where nothing did, the image is a copy.
class FloatingPiece {
public:
    static FloatingPiece lift(const Board& board, Rect area, Symmetry symmetry = Symmetry::None);
    /// The piece's faces are matched to the board's by label, and bring their pairs and pictures. A ground
    /// with no tiles shows text if the piece does.
    FloatingPiece(Board ground, const Board& piece, Point corner, Symmetry symmetry = Symmetry::None);

    const Board& piece() const { return piece_; }
    const Board& ground() const { return ground_; }
    Rect area() const { return {corner_, corner_ + piece_.bounds().max - Point{1, 1}}; }
    Symmetry symmetry() const { return symmetry_; }

    /// Stops at the board's edges.
    void moveTo(Point corner);
    /// About its middle. The board grows if the piece no longer fits.
    void turn(Turn turn);
    /// The board with the piece and its images put down, the piece on top. The ground shows through its gaps.
    Board merged() const;

private:
    Board ground_;
    Board piece_;
    Point corner_;
    Symmetry symmetry_;
    /// For each image, what lay opposite each of the piece's cells.
    std::vector<Board> opposites_;
    /// Where it was lifted, until it is turned. Put down there, it changes nothing.
    std::optional<Rect> home_;
};

} // namespace linkleap
