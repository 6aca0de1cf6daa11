#pragma once

#include "linkup/solve/position/link_grid.h"
#include "linkup/solve/position/tile_holds.h"
#include "linkup/solve/position/twin_groups.h"

#include <span>

namespace linkleap {

/// A board made for searching: pairs are played and taken back in place, under gravity.
class Position {
public:
    /// Tiles are numbered in reading order, and keep their numbers as they fall.
    using Tile = std::int32_t;
    static constexpr Tile noTile = -1;

    explicit Position(const Board& board);

    LinkGrid& grid() { return grid_; }
    const TwinGroups& twins() const { return twins_; }
    int tileCount() const { return static_cast<int>(spots_.size()); }
    int tilesLeft() const { return tileCount() - 2 * static_cast<int>(plays_.size()); }
    bool isGone(Tile tile) const { return (gone_[tile >> 6] >> (tile & 63) & 1) != 0; }
    LinkGrid::Spot spotOf(Tile tile) const { return spots_[tile]; }
    Tile tileAt(LinkGrid::Spot spot) const { return tiles_[grid_.indexOf(spot)]; }

    /// A bit for each tile that has gone, which is the key of the position.
    std::span<const std::uint64_t> goneTiles() const { return gone_; }

    /// May these two tiles go now? Neither is gone, and they are of one group or one is a `?`.
    bool mayGo(Tile a, Tile b) { return mayGoIfLinked(a, b) && grid_.links(spots_[a], spots_[b]); }
    /// The same, for a search that tries one tile with many.
    [[gnu::always_inline]] bool mayGo(Tile a, const LinkGrid::Reach& ofA, Tile b,
                                      const LinkGrid::Reach& ofB) {
        return mayGoIfLinked(a, b) && grid_.links(ofA, ofB);
    }
    /// The same, for two that are known to link, as a rook's neighbours do.
    bool mayGoIfLinked(Tile a, Tile b) const {
        return isPlain_ || (twins_.match(a, b) && isFree(a) && isFree(b));
    }
    /// Of ice and locks.
    bool isFree(Tile tile) const { return holds_.isFree(tile); }
    [[gnu::always_inline]] LinkGrid::Reach reachOf(Tile tile) const { return grid_.reachOf(spots_[tile]); }

    /// Removes two tiles, linked or not.
    void play(Tile a, Tile b);
    void takeBack();

    /// The work of the link tests and the falls since the last call, in Effort's units.
    std::int64_t takeWork() { return grid_.takeWork() + std::exchange(work_, 0); }

    /// A pair that was removed, with what it takes to put it back.
    struct Play {
        Tile a;
        Tile b;
        std::size_t fallsBefore;
    };
    const std::vector<Play>& plays() const { return plays_; }
    /// The plays so far, with tiles named where they stood when removed.
    std::vector<Pair> moves() const;

private:
    struct Fall {
        Tile tile;
        LinkGrid::Spot from;
    };
    /// A Run in the grid's terms.
    struct GridRun {
        LinkGrid::Spot floor;
        std::int8_t dx;
        std::int8_t dy;
        std::int16_t length;
    };

    void lift(Tile tile);
    void put(Tile tile, LinkGrid::Spot spot);
    void pack(const GridRun& run);

    LinkGrid grid_;
    TwinGroups twins_;
    TileHolds holds_;
    bool isPlain_; // no listed pairs, ice or locks
    std::vector<LinkGrid::Spot> spots_;
    std::vector<Tile> tiles_;
    std::vector<GridRun> runs_; // by tile; empty if tiles stay put
    std::vector<std::uint64_t> gone_;
    std::vector<Play> plays_;
    std::vector<Fall> falls_;
    std::int64_t work_ = 0;
};

} // namespace linkleap
