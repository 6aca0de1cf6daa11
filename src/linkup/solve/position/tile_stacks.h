#pragma once

#include "linkup/solve/position/link_grid.h"
#include "linkup/solve/position/tile_holds.h"
#include "linkup/solve/position/twin_groups.h"

#include <span>

namespace linkleap {

/// Where a board's tiles stand once some are gone. Position gets there move by move. This goes straight from
/// one set of tiles gone to any other. Tiles are numbered as in Position.
class TileStacks {
public:
    struct TilePair {
        int a;
        int b;
    };

    explicit TileStacks(const Board& board);

    /// Takes a bit for each tile that is gone. It is quick when few runs differ from the last time.
    void goTo(std::span<const std::uint64_t> gone);

    /// Every pair that may go now. It holds until the next call.
    [[gnu::flatten]] std::span<const TilePair> linkedPairs();
    bool isGone(int tile) const { return (gone_[tile >> 6] >> (tile & 63) & 1) != 0; }

    /// The work of the link tests and the falls since the last call, in Effort's units.
    std::int64_t takeWork() { return grid_.takeWork() + std::exchange(work_, 0); }

private:
    /// The tiles of one Run.
    struct Stack {
        /// These two count from the floor.
        std::vector<int> tiles;
        std::vector<LinkGrid::Spot> packedSpots;
        /// A run keeps the gaps that it starts with until it loses a tile.
        bool startsWithGaps = false;
        std::size_t height = 0;
        bool isStale = false;
    };

    void restack(Stack& stack);
    void toggleGaps(const Stack& stack);

    LinkGrid grid_;
    TwinGroups twins_;
    TileHolds holds_;
    std::vector<LinkGrid::Spot> starts_;
    std::vector<LinkGrid::Spot> spots_;
    std::vector<Stack> stacks_;
    std::vector<int> stackOf_; // by tile
    std::vector<int> stale_;
    std::vector<std::uint64_t> gone_;
    std::vector<TilePair> linked_;
    // Room for one face's tiles: those that are left, and those of them that are not shut in.
    std::vector<std::pair<int, int>> left_; // each with its index on the grid
    std::vector<std::pair<int, LinkGrid::Reach>> exposed_;
    std::int64_t work_ = 0;
};

} // namespace linkleap
