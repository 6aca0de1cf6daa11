#pragma once

#include "design/editing.h"
#include "design/figures.h"

namespace linkleap {

/// A FloatingPiece whose mirror images follow it. What lay opposite a lifted tile is lifted with it, and
/// keeps its own face. Where nothing did, the image is a copy.
class MirroredPiece {
public:
    static MirroredPiece lift(const Board& board, Rect area, Symmetry symmetry);
    /// For a piece that was pasted or copied.
    MirroredPiece(FloatingPiece piece, Symmetry symmetry) : piece_(std::move(piece)), symmetry_(symmetry) {}

    const FloatingPiece& original() const { return piece_; }
    Symmetry symmetry() const { return symmetry_; }

    void moveTo(Point corner) { piece_.moveTo(corner); }
    void turn(Turn turn);

    /// The board with the piece and its images put down. The piece lies on top.
    Board merged() const;

private:
    FloatingPiece piece_;
    Symmetry symmetry_;
    /// For each image, what lay opposite each of the piece's cells.
    std::vector<Board> opposites_;
    /// Where it was lifted, until it is turned. Put down there, it changes nothing.
    std::optional<Rect> home_;
};

} // namespace linkleap
