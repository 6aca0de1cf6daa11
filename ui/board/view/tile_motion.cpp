#include "board/view/tile_motion.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace linkleap {
namespace {

QPointF placeOf(Point cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

} // namespace

void TileMotion::settle(const Game& game) {
    sprites_.clear();
    places_.resize(game.tileCount());
    for (TileId tile = 0; tile < game.tileCount(); ++tile) {
        places_[tile] = game.placeOf(tile);
    }
}

void TileMotion::follow(const Game& game, double now) {
    constexpr double linkShows = 130;
    constexpr double vanishLasts = 220;
    constexpr std::size_t mostSprites = 2000;

    const auto tilesBefore =
        std::ranges::count_if(places_, [](const auto& place) { return place.has_value(); });
    const bool removing = game.tilesLeft() < tilesBefore;
    for (TileId tile = 0; tile < game.tileCount(); ++tile) {
        const std::optional<Point> target = game.placeOf(tile);
        const std::optional<Point> before = std::exchange(places_[tile], target);
        if (before == target) {
            continue;
        }
        if (!before) {
            sprites_.erase(tile); // brought back: it is simply there
            continue;
        }
        const auto moving = sprites_.find(tile);
        const bool underWay = moving != sprites_.end() && moving->second.progress > 0;
        const QPointF from = moving == sprites_.end() ? placeOf(*before) : moving->second.place;
        Sprite sprite{.from = from, .to = target ? placeOf(*target) : from, .place = from};
        sprite.leaving = !target;
        sprite.falling = removing;
        if (sprite.leaving) {
            sprite.begins = now + linkShows;
            sprite.lasts = vanishLasts;
        } else {
            sprite.begins = removing && !underWay ? now + fallWaits : now;
            sprite.lasts = std::min(480.0, 110 + 70 * std::sqrt((sprite.to - from).manhattanLength()));
        }
        sprites_[tile] = sprite;
        if (sprites_.size() > mostSprites) {
            settle(game);
            return;
        }
    }
}

void TileMotion::jumpInstead(const Game& game, double now) {
    if (!isFalling()) {
        settle(game);
    }
    for (auto& [tile, sprite] : sprites_) {
        sprite.begins = now + fallWaits;
        sprite.lasts = 0.001;
    }
}

bool TileMotion::isFalling() const {
    return std::ranges::any_of(
        sprites_, [](const auto& entry) { return entry.second.falling && !entry.second.leaving; });
}

void TileMotion::advance(double now) {
    for (auto& [tile, sprite] : sprites_) {
        const double t = std::clamp((now - sprite.begins) / sprite.lasts, 0.0, 1.0);
        sprite.progress = t;
        sprite.place =
            sprite.from + (sprite.to - sprite.from) * (sprite.falling ? t * t : t * t * (3 - 2 * t));
    }
    std::erase_if(sprites_, [](const auto& entry) { return entry.second.progress >= 1; });
}

std::optional<TileMotion::TileId> TileMotion::tileSeenAt(const Game& game, QPointF place) const {
    for (const auto& [tile, sprite] : sprites_ | std::views::reverse) {
        const QPointF offset = place - sprite.place;
        if (!sprite.leaving && std::max(std::abs(offset.x()), std::abs(offset.y())) <= 0.5) {
            return tile;
        }
    }
    const auto resting = game.tileAt({std::llround(place.x()), std::llround(place.y())});
    return resting && !sprites_.contains(*resting) ? resting : std::nullopt;
}

} // namespace linkleap
