#pragma once

#include "linkup/rules/gravity_table.h"
#include "linkup/rules/link_piece.h"

#include <compare>
#include <cstdint>
#include <limits>

namespace linkleap {

/// With an open border, a link may use the ring of cells just outside the board.
enum class Border : std::uint8_t { Open, Closed };

/// Code that relies on a property of these asks for it in traits.h.
struct Rules {
    static constexpr int anySegments = std::numeric_limits<int>::max();

    /// The most moves that a link may have. Each move of the rook is a straight segment.
    int segments = 3;
    Border border = Border::Open;
    Gravity gravity = Gravity::None;
    LinkPiece link{};

    friend auto operator<=>(const Rules&, const Rules&) = default;
};

} // namespace linkleap
