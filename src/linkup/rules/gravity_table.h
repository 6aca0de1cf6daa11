#pragma once

#include "solver/point.h"

#include <array>
#include <string_view>

// Every gravity. A new one takes an enumerator and a row here, and a title in ui/board.
namespace linkleap {

/// Share codes store these numbers, so a new gravity goes last.
enum class Gravity : std::uint8_t { None, Down, Up, Left, Right, InX, OutX, InY, OutY, ShearX, ShearY };

struct GravityRow {
    /// How the board is cut in two. The first half is the left or the top one, and the smaller if they
    /// differ. No tile falls across the cut.
    enum class Halves : std::uint8_t { Uncut, LeftAndRight, TopAndBottom };

    // The top left cell is 1,1.
    static constexpr Point down{0, 1};
    static constexpr Point up{0, -1};
    static constexpr Point left{-1, 0};
    static constexpr Point right{1, 0};

    Gravity gravity;
    /// In files and on the command line.
    std::string_view name;
    /// The way that tiles fall in the first half, or on all of an uncut board.
    Point firstPull{};
    Halves halves = Halves::Uncut;
    Point secondPull{};
};

inline constexpr auto gravityTable = [] {
    using Row = GravityRow;
    using enum GravityRow::Halves;
    return std::to_array<Row>({
        {Gravity::None, "none"},
        {Gravity::Down, "down", Row::down},
        {Gravity::Up, "up", Row::up},
        {Gravity::Left, "left", Row::left},
        {Gravity::Right, "right", Row::right},
        {Gravity::InX, "in-x", Row::right, LeftAndRight, Row::left},
        {Gravity::OutX, "out-x", Row::left, LeftAndRight, Row::right},
        {Gravity::InY, "in-y", Row::down, TopAndBottom, Row::up},
        {Gravity::OutY, "out-y", Row::up, TopAndBottom, Row::down},
        {Gravity::ShearX, "shear-x", Row::left, TopAndBottom, Row::right},
        {Gravity::ShearY, "shear-y", Row::down, LeftAndRight, Row::up},
    });
}();

constexpr const GravityRow& gravityRow(Gravity gravity) {
    return gravityTable[static_cast<std::size_t>(gravity)];
}

inline constexpr auto allGravities = [] {
    std::array<Gravity, gravityTable.size()> gravities{};
    std::ranges::transform(gravityTable, gravities.begin(), &GravityRow::gravity);
    return gravities;
}();

static_assert(std::ranges::all_of(gravityTable,
                                  [](const GravityRow& row) { return &gravityRow(row.gravity) == &row; }),
              "the rows are in the order of the enumerators");

} // namespace linkleap
