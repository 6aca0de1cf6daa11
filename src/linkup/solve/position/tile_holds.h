#pragma once

#include "linkup/rules/board.h"

#include <vector>

namespace linkleap {

/// Which tiles ice and locks hold, as tiles go and come back. Tiles are numbered as in Position. It is the
/// searches' form of `Holds`, and also answers for a tile that has gone.
class TileHolds {
public:
    explicit TileHolds(const Board& board);

    /// Nothing was held at the start.
    bool isEmpty() const { return tiles_.empty(); }
    bool isFree(int tile) const { return isEmpty() || tiles_[tile].holds == 0; }
    void setGone(int tile, bool isGone) {
        if (!isEmpty()) [[unlikely]] {
            count(tile, isGone ? 1 : -1, nullptr);
        }
    }

    /// The tiles that stay held even if each goes as soon as it is free.
    std::vector<int> neverFreed() &&;

private:
    static constexpr int none = -1;

    struct Tile {
        /// Its ice and its shut locks.
        int holds = 0;
        int neighboursGone = 0;
        std::vector<int> icedNeighbours{};
        /// Its look, which some lock may wait for.
        Look key = none;
    };
    struct Key {
        int tilesLeft = 0;
        std::vector<int> locked{};
    };

    void count(int tile, int moreGone, std::vector<int>* freed);

    std::vector<Tile> tiles_;
    std::vector<Key> keys_; // by look
};

} // namespace linkleap
