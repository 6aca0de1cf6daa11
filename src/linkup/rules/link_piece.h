#pragma once

#include "solver/piece.h"

#include <memory>
#include <optional>

namespace linkleap {

/// The piece whose moves make up a link: the rook, unless another is given. Copies are cheap, and the order
/// of its moves does not matter.
class LinkPiece {
public:
    LinkPiece() = default;
    /// Nothing for a piece that has no move, or that hops. A hop needs a hurdle, so taking tiles away could
    /// close a link, and every search relies on the opposite.
    static std::optional<LinkPiece> of(Piece piece);
    /// With the step's reflections: 1,2 gives the knight.
    static LinkPiece leaper(Point step);
    /// With the step's reflections: 1,1 gives the bishop.
    static LinkPiece rider(Point step);

    bool isRook() const { return forms_ == nullptr; }
    /// As it is written and as Knight mode has it, with y growing upward. Its moves are sorted.
    const Piece& piece() const;
    /// As it moves on a Board, where y grows downward. Forward is up the screen in both.
    const Piece& onBoard() const;

    /// The rook comes first.
    friend std::strong_ordering operator<=>(const LinkPiece& a, const LinkPiece& b);
    friend bool operator==(const LinkPiece& a, const LinkPiece& b) { return std::is_eq(a <=> b); }

private:
    struct Forms {
        Piece written;
        Piece onBoard;
    };

    std::shared_ptr<const Forms> forms_;
};

} // namespace linkleap
