#pragma once

#include "formats/judge/knight_judge.h"
#include "solver/random.h"

#include <array>
#include <span>

namespace linkleap {

/// Valid inputs of POJ 3985, and the ways to make one smaller.
struct KnightCases {
    using Case = KnightCase;

    /// How far apart the ends are along an axis, at most. The last is the problem's limit.
    static constexpr std::array<Coord, 9> sizes{1, 2, 3, 8, 20, 60, 250, 1200, 10'000};

    /// The cases of one input.
    static std::vector<Case> random(Coord size, Random& chance);
    /// The boldest changes come first.
    static std::vector<Case> smallerThan(const Case& asked);
    static QByteArray inputOf(std::span<const Case> cases);
    static QString outputOf(std::span<const Case> cases);
};

} // namespace linkleap
