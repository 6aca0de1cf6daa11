#include "board/view/tile_moments.h"

#include <algorithm>

namespace linkleap {
namespace {

constexpr double releaseWaits = 130;
constexpr double releaseLasts = 560;
constexpr double turnLasts = 150;
/// More would cost frames, and nobody could watch them all.
constexpr std::size_t mostReleases = 100;

} // namespace

void TileMoments::start(const Game& game) {
    dresses_.assign(Specials::on(game.start()).any() ? game.tileCount() : 0, {});
}

Specials TileMoments::follow(const Game& game, const TilePainter& tiles, std::optional<double> now) {
    if (!now) {
        releases_.clear();
    }
    turning_.reset();
    Specials freed;
    for (TileId tile = 0; tile < std::ssize(dresses_); ++tile) {
        const std::optional<Point> cell = game.placeOf(tile);
        if (!cell) {
            releases_.erase(tile);
            continue;
        }
        const Dress dress = tiles.dressOf(game.board(), *cell);
        Dress lost = std::exchange(dresses_[tile], dress);
        lost.isIced = lost.isIced && !dress.isIced;
        lost.lock = lost.lock == dress.lock ? Dress::none : lost.lock;
        freed.ice = freed.ice || lost.isIced;
        freed.locks = freed.locks || lost.lock != Dress::none;
        if (now && (lost.isIced || lost.lock != Dress::none) && releases_.size() < mostReleases) {
            releases_[tile] = {lost, *now + releaseWaits};
        }
    }
    return freed;
}

void TileMoments::advance(double now) {
    std::erase_if(releases_, [&](const auto& entry) { return progressOf(entry.second, now) >= 1; });
    if (turning_ && turnedWidth(now) >= 1) {
        turning_.reset();
    }
}

double TileMoments::progressOf(const Release& release, double now) {
    return std::clamp((now - release.begins) / releaseLasts, 0.0, 1.0);
}

double TileMoments::turnedWidth(double now) const {
    return std::clamp(2 * (now - turning_->second) / turnLasts - 1, -1.0, 1.0);
}

} // namespace linkleap
