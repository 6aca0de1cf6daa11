#pragma once

#include "board/tiles/tile_painter.h"
#include "linkup/rules/game.h"
#include "linkup/rules/marks.h"

#include <map>

namespace linkleap {

/// What each tile of a game wears, and the moments at which that changes: ice bursts, a lock opens, a tile
/// turns up. Times are as in TileMotion.
class TileMoments {
public:
    using TileId = Game::TileId;

    struct Release {
        Dress lost;
        double begins;
    };

    void start(const Game& game);
    /// Returns the kinds of hold that tiles have lost since the last call. With a time, they are released
    /// from then on.
    Specials follow(const Game& game, const TilePainter& tiles, std::optional<double> now);
    void turnUp(TileId tile, double now) { turning_ = {tile, now}; }
    /// Drops the moments that are over.
    void advance(double now);

    bool isActive() const { return turning_ || !releases_.empty(); }
    /// A tile that has gone keeps its last.
    Dress dressOf(TileId tile) const { return dresses_.empty() ? Dress() : dresses_[tile]; }
    const std::map<TileId, Release>& releases() const { return releases_; }
    static double progressOf(const Release& release, double now);
    std::optional<TileId> turningTile() const {
        return turning_ ? std::optional(turning_->first) : std::nullopt;
    }
    /// The turning tile's width, from -1 while its back shows to 1.
    double turnedWidth(double now) const;

private:
    std::vector<Dress> dresses_; // by tile, or empty for a plain board
    std::map<TileId, Release> releases_;
    std::optional<std::pair<TileId, double>> turning_;
};

} // namespace linkleap
