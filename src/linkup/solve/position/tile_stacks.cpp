#include "linkup/solve/position/tile_stacks.h"

#include "linkup/rules/gravity.h"

namespace linkleap {

TileStacks::TileStacks(const Board& board)
    : grid_(board), twins_(board), holds_(board), left_(twins_.ranked().size()), exposed_(left_.size()) {
    constexpr int none = -1;
    std::vector<int> tileAt(grid_.spotCount(), none);
    for (const Point cell : board.tiles()) {
        tileAt[grid_.indexOf(LinkGrid::Spot::of(cell))] = static_cast<int>(starts_.size());
        starts_.push_back(LinkGrid::Spot::of(cell));
    }
    spots_ = starts_;
    gone_.resize(starts_.size() / 64 + 1);
    stackOf_.resize(starts_.size(), none);
    for (std::size_t first = 0; first < starts_.size(); ++first) {
        if (stackOf_[first] != none) {
            continue;
        }
        const Run run = runThrough(board, starts_[first].cell());
        Stack stack;
        for (int height = 0; height < run.length; ++height) {
            if (const int tile = tileAt[grid_.indexOf(LinkGrid::Spot::of(run.cell(height)))]; tile != none) {
                stackOf_[tile] = static_cast<int>(stacks_.size());
                stack.tiles.push_back(tile);
                stack.packedSpots.push_back(LinkGrid::Spot::of(run.cell(static_cast<int>(stack.height++))));
                stack.startsWithGaps = stack.packedSpots.back() != starts_[tile];
            }
        }
        stacks_.push_back(std::move(stack));
    }
}

void TileStacks::goTo(std::span<const std::uint64_t> gone) {
    for (std::size_t word = 0; word < gone_.size(); ++word) {
        for (std::uint64_t changed = gone[word] ^ std::exchange(gone_[word], gone[word]); changed != 0;
             changed &= changed - 1) {
            const int tile = static_cast<int>(word * 64) + std::countr_zero(changed);
            holds_.setGone(tile, isGone(tile));
            const int stack = stackOf_[tile];
            if (!std::exchange(stacks_[stack].isStale, true)) {
                stale_.push_back(stack);
            }
        }
    }
    for (; !stale_.empty(); stale_.pop_back()) {
        restack(stacks_[stale_.back()]);
    }
}

// Most tiles are shut in, and a rook links such a tile only to one that it touches.
std::span<const TileStacks::TilePair> TileStacks::linkedPairs() {
    const bool isForRook = grid_.isForRook();
    const auto rowApart = static_cast<int>(grid_.indexOf({0, 1}));
    const auto touch = [&](int at, int other) {
        return isForRook && (std::abs(at - other) == 1 || std::abs(at - other) == rowApart);
    };
    linked_.clear();
    for (int face = 0; face < twins_.faceCount(); ++face) {
        std::size_t left = 0;
        std::size_t exposed = 0;
        for (const int tile : twins_.tiles(face)) {
            if (isGone(tile) || !holds_.isFree(tile)) {
                continue;
            }
            const LinkGrid::Spot spot = spots_[tile];
            const auto at = static_cast<int>(grid_.indexOf(spot));
            for (const auto& [twin, twinAt] : std::span(left_).first(left)) {
                if (touch(at, twinAt) && twins_.match(twin, tile)) [[unlikely]] {
                    linked_.push_back({twin, tile});
                }
            }
            left_[left++] = {tile, at};
            if (isForRook && grid_.isShutIn(spot)) {
                continue;
            }
            const LinkGrid::Reach reach = grid_.reachOf(spot);
            for (const auto& [twin, twinReach] : std::span(exposed_).first(exposed)) {
                if (grid_.links(reach, twinReach) && twins_.match(twin, tile) &&
                    !touch(at, static_cast<int>(grid_.indexOf(twinReach.spot)))) {
                    linked_.push_back({twin, tile});
                }
            }
            exposed_[exposed++] = {tile, reach};
        }
    }
    work_ += std::ssize(spots_) / 3;
    return linked_;
}

// A packed run fills the cells nearest its floor, so only those between its old and its new height change.
void TileStacks::restack(Stack& stack) {
    if (stack.startsWithGaps && stack.height == stack.tiles.size()) {
        toggleGaps(stack);
    }
    std::size_t height = 0;
    for (const int tile : stack.tiles) {
        spots_[tile] = stack.packedSpots[height];
        height += isGone(tile) ? 0 : 1;
    }
    for (std::size_t at = std::min(height, stack.height); at < std::max(height, stack.height); ++at) {
        grid_.toggle(stack.packedSpots[at]);
    }
    stack.height = height;
    stack.isStale = false;
    work_ += std::ssize(stack.tiles) / 4;
    if (stack.startsWithGaps && height == stack.tiles.size()) {
        toggleGaps(stack);
        for (const int tile : stack.tiles) {
            spots_[tile] = starts_[tile];
        }
    }
}

/// Turns a whole run on the grid from how it starts to packed, or back.
void TileStacks::toggleGaps(const Stack& stack) {
    for (std::size_t height = 0; height < stack.tiles.size(); ++height) {
        grid_.toggle(starts_[stack.tiles[height]]);
        grid_.toggle(stack.packedSpots[height]);
    }
}

} // namespace linkleap
