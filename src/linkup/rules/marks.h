#pragma once

#include "linkup/rules/board.h"

#include <functional>

namespace linkleap {

/// Which kinds of special tile a board has, or is to have.
struct Specials {
    bool ice = false;
    bool locks = false;
    bool hidden = false;

    static Specials on(const Board& board);
    bool any() const { return ice || locks || hidden; }
    friend auto operator<=>(const Specials&, const Specials&) = default;
};

/// The looks that some lock waits for, in the order of their labels.
std::vector<Look> keysOf(const Board& board);

/// The same, less those whose locks are open because no tile shows them or can be dealt to.
std::vector<Look> keysInPlay(const Board& board);

/// Why a tile cannot be picked. A tile that has both is said to be locked.
enum class Hold : std::uint8_t { None, Ice, Lock };

/// What holds each tile of one position. The board must outlive it, and not change meanwhile.
class Holds {
public:
    explicit Holds(const Board& board);

    Hold on(Point cell) const;
    bool isFree(Point cell) const { return on(cell) == Hold::None; }
    /// The first of the tile's keys that is still on the board. A lock with none is open.
    std::optional<Look> keyFor(Point cell) const;

private:
    const Board& board_;
    std::vector<int> lookCounts_;
};

void thawAround(Board& board, Point emptied);
/// Takes away the locks that wait for this look, if no tile shows it any more.
void openLocksFor(Board& board, Look key);

using Renaming = std::function<std::string(const std::string&)>;

/// The marks of a tile of `source` in the terms of `target`, which gains its keys' labels, `renamed` if need
/// be.
Marks marksFor(Board& target, const Board& source, Point cell, const Renaming& renamed = {});
/// The same for every tile, between boards of one shape.
void copyMarks(Board& target, const Board& source, const Renaming& renamed = {});
Board withoutMarks(Board board);

} // namespace linkleap
