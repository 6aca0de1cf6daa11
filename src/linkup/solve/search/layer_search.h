#pragma once

#include "linkup/solve/position/position_set.h"
#include "linkup/solve/position/tile_stacks.h"
#include "linkup/solve/search/lanes.h"
#include "linkup/solve/winnability.h"

#include <array>
#include <optional>

namespace linkleap {

/// Lists every position after one move, then every one after two, and so on, until a *layer* is empty or the
/// board is. It meets each position once, so it is the quickest proof of a loss. It needs
/// from 1 to `mostTiles` tiles, and no `?`.
///
/// A position belongs to one lane, chosen by its hash. The lanes first play the moves of their own positions,
/// and then each collects the results that belong to it, so no two ever write to the same place.
class LayerSearch {
public:
    static constexpr int mostTiles = 1000;

    LayerSearch(const Board& board, Lanes& threads);

    /// Goes on for about this much work in each lane, or to the end of the layer. Returns the work done.
    std::int64_t advance(std::int64_t workPerLane);
    /// Once it is decided.
    const std::optional<Solution>& solution() const { return solution_; }
    /// Whether the layers are growing so fast that they would soon not fit in memory.
    bool isHopeless() const;

private:
    /// The move that first led to a position, and from which position of the layer before.
    struct Origin {
        std::uint32_t index;
        std::uint8_t lane;
        std::uint16_t a;
        std::uint16_t b;
    };
    /// Positions on their way from one lane to another, perhaps more than once.
    struct Parcel {
        std::vector<std::uint64_t> words;
        std::vector<Origin> origins;
    };
    // Aligned so that two cores do not write to one cache line.
    struct alignas(64) Lane {
        TileStacks stacks;
        PositionSet layer;
        PositionSet nextLayer;
        std::size_t played = 0;
        std::array<Parcel, laneCount> outgoing{};
        std::vector<std::vector<Origin>> origins{}; // by layer, from the one after the first move
        std::int64_t work = 0;
    };

    void playPositions(int number, std::int64_t work);
    void send(int number, TileStacks::TilePair move);
    void collect(int number);
    void startNextLayer();
    std::vector<Pair> movesTo(int lane) const;

    const Board& board_;
    int tiles_;
    Lanes& threads_;
    std::size_t keyWords_;
    std::vector<Lane> lanes_;
    double growth_ = 1; // of this layer over the one before
    std::optional<Solution> solution_;
};

} // namespace linkleap
