#pragma once

#include "linkup/rules/game.h"

#include <QPointF>

#include <map>

namespace linkleap {

/// Where tiles are drawn while the picture catches up with the game. The game changes at once; this trails
/// it. Places are in cells, and times in milliseconds at normal speed.
class TileMotion {
public:
    using TileId = Game::TileId;

    /// After a pair goes, its link has this long to itself before tiles fall.
    static constexpr double fallWaits = 280;

    struct Sprite {
        QPointF from;
        QPointF to;
        double begins = 0;
        double lasts = 0;
        bool leaving = false;
        bool falling = false;

        /// As of the last `advance`, which is what the player sees.
        QPointF place{};
        double progress = 0;
    };

    /// Puts every tile where the game has it.
    void settle(const Game& game);
    /// Sets off the tiles that the game has moved, removed or brought back since the last call.
    void follow(const Game& game, double now);
    /// For when nothing is animated. Falling tiles wait for the link, and all then jump to their places.
    void jumpInstead(const Game& game, double now);
    void advance(double now);

    bool isMoving() const { return !sprites_.empty(); }
    bool isFalling() const;
    /// The tiles that are not at rest, in drawing order.
    const std::map<TileId, Sprite>& sprites() const { return sprites_; }

    /// The tile that the player sees at a place, unless it is on its way out.
    std::optional<TileId> tileSeenAt(const Game& game, QPointF place) const;

private:
    std::vector<std::optional<Point>> places_;
    std::map<TileId, Sprite> sprites_;
};

} // namespace linkleap
