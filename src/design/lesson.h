#pragma once

#include "design/word_list.h"
#include "linkup/ways/pack.h"

// A word list as a pack of boards that are small enough to read.
namespace linkleap {

/// What is read at a glance, in a small window or on a phone.
inline constexpr int usualPairsPerBoard = 12;

/// The pairs on each board: as few boards as hold them all, which differ by one pair at most.
std::vector<int> lessonBoardSizes(int pairs, int mostPerBoard);
/// The fewest on a board that let one pack hold them all.
int leastPairsPerBoard(int pairs);

/// Deals each row once, in the list's order, under the rules of `design`. A row that is dealt on one board
/// also matches on any other that has both its labels. If a board cannot be dealt, the last is that deal.
std::vector<Deal> dealLesson(const Board& design, const WordList& list, int mostPerBoard, std::uint64_t seed,
                             Effort& effort);

/// The boards of winnable deals as levels.
std::vector<Level> levelsOf(std::vector<Deal> deals);

/// A shape to be dealt from the pairs of `board` that have one of the `missed` looks.
Board practiceShape(const Board& board, std::span<const Look> missed, Effort& effort);

} // namespace linkleap
