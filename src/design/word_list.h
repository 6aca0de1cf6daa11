#pragma once

#include "linkup/deal/dealer.h"

#include <array>

// A board's own words and pictures, as the two-column list that its maker edits.
namespace linkleap {

/// A word, a picture under a label, or nothing.
struct ListEntry {
    std::string label{};
    std::optional<Picture> picture{};

    bool isEmpty() const { return label.empty(); }
    friend bool operator==(const ListEntry&, const ListEntry&) = default;
};

/// The two match, and neither matches anything that no row gives it. A picture that has no partner matches
/// itself.
using ListRow = std::array<ListEntry, 2>;
using WordList = std::vector<ListRow>;

/// With its picture, if the board has one under that label.
ListEntry entryOf(const Board& board, const std::string& label);

/// A match of three labels, a b c, gives the rows a-b and a-c.
WordList wordListOf(const Board& board);

/// The list as a board's cells, entry by entry and gaps and all, so that an unfinished one can be stored.
Board cellsHolding(const WordList& list);
WordList listInCells(const Board& cells);

/// A row for each picture, with no partner. A label is a number in brackets, since it is shared with the
/// board and so must say nothing of the picture's file. A picture that `list` has already keeps its label.
WordList rowsForPictures(const std::vector<Picture>& pictures, const WordList& list);

/// Whether the board has a list that keeps no more than half of the labels in the list of `earlier`.
bool holdsAnotherList(const Board& board, const Board& earlier);

/// A word with no partner, which `withWordList` cannot take.
bool isLoneWord(const ListRow& row);
/// Without its empty rows and its lone words. But in a list of nothing else, each word is its own partner.
WordList playableRows(WordList list);

/// `shape`'s walls and marks, with a `?` for each of its tiles, to be dealt from the list and shown as text.
/// The name, the rules and the difficulty are `design`'s. A picture whose label is also a word, or another
/// picture's, gets a number after it.
Board withWordList(const Board& design, const Board& shape, const WordList& list);
/// The keys of the shape's locks that the list does not have. Each is dealt in the place of a pair.
std::vector<std::string> keysOffList(const Board& shape, const WordList& list);
/// Whether the board is no more than what `dealWordList` makes of its own list, with no shape.
bool justFitsItsList(const Board& board);

/// Deals the list on `shape`, with its counts evened. With no shape, it chooses one that just fits the list
/// and that the design's piece can clear.
Deal dealWordList(const Board& design, const std::optional<Board>& shape, const WordList& list,
                  std::uint64_t seed, Effort& effort);

/// On its tiles and in its pairs. Nothing if the new word is a picture's label, or would be in a match and a
/// pair.
std::optional<Board> withWordChanged(const Board& board, const std::string& word, const std::string& changed);

/// The board without the matches, pairs and pictures that none of its tiles has a part in.
Board withoutUnusedPairs(Board board);

/// Gives `ground` the matches, pairs and pictures of `piece`'s tiles, and returns the piece as it is to be
/// laid there: a picture is renamed if its label means something else on the ground. Where one has a label in
/// a match and the other in a pair, the ground's line holds.
Board bringPairs(Board& ground, const Board& piece);

} // namespace linkleap
