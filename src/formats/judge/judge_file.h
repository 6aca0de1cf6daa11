#pragma once

#include "linkup/rules/board.h"
#include "solver/terrain.h"

#include <QByteArray>

#include <optional>
#include <span>

// Whole POJ 1101 inputs, for the window. LinkJudgeReader streams them for the command line.
namespace linkleap {

struct JudgeBoard {
    /// With its open border. The tiles are the blocked cells.
    Terrain terrain;
    std::vector<Pair> pairs;

    /// The cells, from 1,1.
    Rect bounds() const { return terrain.bounds()->grown(-1); }
    /// With a `?` for each tile. Nothing if it is larger than a Board may be.
    std::optional<Board> toBoard() const;
};

/// The most boards, and the most cells in all, that are held at once.
inline constexpr std::size_t mostJudgeBoards = 10'000;
inline constexpr std::size_t mostJudgeCells = 40'000'000;

/// Whether the UTF-8 text starts as a POJ 1101 input does: `w h`, then h rows of tiles.
bool isJudgeInput(std::string_view text);

/// Throws an InputError.
std::vector<JudgeBoard> readJudgeInput(std::string_view text);

QByteArray writeJudgeInput(std::span<const JudgeBoard> boards);
/// One board and its pairs. Walls are written as tiles, since the format has nothing else that blocks.
QByteArray writeJudgeInput(const Board& board, const std::vector<Pair>& pairs);
/// The longest side that POJ 1101 allows. `linkleap-cli link` takes longer ones.
inline constexpr int longestSideForPoj = 75;

} // namespace linkleap
