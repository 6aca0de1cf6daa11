#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <limits>

namespace linkleap {

/// With an open border, a link may use the ring of cells just outside the board.
enum class Border : std::uint8_t { Open, Closed };

enum class Gravity : std::uint8_t { None, Down, Up, Left, Right, InX, OutX, InY, OutY };

inline constexpr std::array allGravities{Gravity::None, Gravity::Down,  Gravity::Up,
                                         Gravity::Left, Gravity::Right, Gravity::InX,
                                         Gravity::OutX, Gravity::InY,   Gravity::OutY};

struct Rules {
    static constexpr int anySegments = std::numeric_limits<int>::max();

    /// The most segments that a link may have.
    int segments = 3;
    Border border = Border::Open;
    Gravity gravity = Gravity::None;

    friend auto operator<=>(const Rules&, const Rules&) = default;
};

} // namespace linkleap
