#pragma once

#include "formats/judge/judge_output.h"
#include "solver/random.h"

#include <array>
#include <span>

namespace linkleap {

/// Valid inputs of POJ 1101, and the ways to make one smaller. A case is a board with its pairs.
struct LinkCases {
    using Case = JudgeBoard;

    /// The longest side of a board. The last is the problem's limit.
    static constexpr std::array<Coord, 8> sizes{2, 3, 4, 5, 8, 15, 35, longestSideForPoj};

    /// The cases of one input.
    static std::vector<Case> random(Coord size, Random& chance);
    /// The boldest changes come first.
    static std::vector<Case> smallerThan(const Case& board);
    static QByteArray inputOf(std::span<const Case> boards) { return writeJudgeInput(boards); }
    static QString outputOf(std::span<const Case> boards) { return rightLinkOutput(boards); }
};

} // namespace linkleap
