#pragma once

#include "linkup/rules/board.h"

#include <array>
#include <functional>

namespace linkleap {

enum class Template : std::uint8_t {
    Blank,
    Rectangle,
    Diamond,
    Heart,
    Ring,
    Cross,
    Pyramid,
    Butterfly,
    Hourglass,
    Frames,
    Pillars,
    TwoRooms,
};

inline constexpr std::array allTemplates{Template::Blank,   Template::Rectangle, Template::Diamond,
                                         Template::Heart,   Template::Ring,      Template::Cross,
                                         Template::Pyramid, Template::Butterfly, Template::Hourglass,
                                         Template::Frames,  Template::Pillars,   Template::TwoRooms};

/// The shape stretched to any size, in an even number of `?` tiles.
Board makeTemplate(Template shape, int width, int height);

/// A board of `?` tiles on which to try a piece: large enough for its leaps, and with gaps if it cannot move
/// in a crowd.
Board shapeForPiece(const LinkPiece& link);

/// A `?` on each cell that a drawing covers by 128 or more of 255, without the empty edges. An odd count
/// loses the least covered tile of the outline, so that no hole opens. Nothing if no pair is left.
std::optional<Board> silhouetteOf(int width, int height, const std::function<int(Point)>& coverOf);

} // namespace linkleap
