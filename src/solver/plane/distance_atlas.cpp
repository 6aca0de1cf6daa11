#include "solver/plane/distance_atlas.h"

#include "solver/flood.h"
#include "solver/plane/detour_search.h"
#include "solver/plane/move_order.h"

#include <limits>

namespace linkleap {
namespace {

constexpr Coord nearRadius = 200;
constexpr Coord largestCluster = 1500;
constexpr std::int64_t searchPerCell = 4000;
constexpr std::size_t exitsPerCell = 4000;
constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

} // namespace

DistanceAtlas::DistanceAtlas(Piece piece, Terrain terrain, Point from)
    : piece_(std::move(piece)), terrain_(std::move(terrain)), from_(from), plane_(stepsOf(piece_)),
      longestStep_(longestOf(plane_.steps())), blockage_(piece_, terrain_, from, from) {
    for (const Point cell : blockage_.cells()) {
        blockedBox_ = cell == blockage_.cells().front() ? Rect{cell, cell} : including(blockedBox_, cell);
    }
}

std::int64_t DistanceAtlas::distanceTo(Point cell, const std::stop_token& stop) {
    if (cell == from_) {
        return 0;
    }
    if (terrain_.bounds()) {
        if (!terrain_.isOpen(cell)) {
            return DistanceField::unreachable;
        }
        return survey(stop) ? near_->at(cell) : DistanceField::unknown;
    }
    const Estimate open = plane_.estimate(cell - from_);
    if (!open.possible() || (blockedBox_.contains(cell) && !terrain_.isOpen(cell))) {
        return DistanceField::unreachable;
    }
    if (open.exact && blockage_.cells().empty()) {
        return open.moves;
    }
    if (!survey(stop)) {
        return DistanceField::unknown;
    }
    if (trusted_.contains(cell) &&
        (!trustedDepth_ || (near_->reaches(cell) && near_->at(cell) <= *trustedDepth_))) {
        return near_->at(cell);
    }
    const std::int64_t distance = distanceByExits(cell);
    return distance != DistanceField::unknown ? distance : distanceBySearch(cell, stop);
}

// Floods the start's surroundings, once. The cluster of nearby blocked cells is grown until no other is
// close enough to matter to a route in the trusted area. False if it was stopped.
bool DistanceAtlas::survey(const std::stop_token& stop) {
    if (near_) {
        return true;
    }
    const Rect home = Rect{from_, from_};
    const Coord margin = detourMargin(longestStep_);
    // The exits are far from the blocked cells, so that no shortest route leaves on one side and then crosses
    // back between them.
    const auto exitBox = [&](Rect cluster) {
        return cluster.grown(5 * longestStep_ +
                             std::min(std::max(cluster.width(), cluster.height()), nearRadius));
    };
    Rect cluster = home;
    bool complete = true;
    for (Rect before{{0, 0}, {-1, -1}}; before != cluster && complete;) {
        before = cluster;
        const Rect outer = exitBox(cluster).grown(longestStep_);
        trusted_ = including(including(home.grown(nearRadius), outer.min), outer.max);
        for (const Point cell : blockage_.cells()) {
            cluster = trusted_.grown(margin).contains(cell) ? including(cluster, cell) : cluster;
        }
        complete = std::max(cluster.width(), cluster.height()) <= largestCluster;
    }
    DistanceField field = terrain_.bounds()
                              ? flood(piece_, terrain_, *terrain_.bounds(), from_, std::nullopt, stop)
                              : flood(piece_, terrain_, trusted_.grown(margin), from_, std::nullopt, stop);
    if (stop.stop_requested()) {
        return false;
    }
    near_ = std::move(field);
    // If the cluster outgrew its limit, a route that leaves the flood might come back sooner than one that
    // stays. So distances are trusted only up to the first one found at the flood's rim.
    if (!complete) {
        const Rect inner = near_->window().grown(-longestStep_);
        for (const Point cell : near_->window()) {
            if (!inner.contains(cell) && near_->reaches(cell)) {
                trustedDepth_ = std::min(trustedDepth_.value_or(never), near_->at(cell));
            }
        }
    }
    if (complete && cluster != home) {
        findExits(exitBox(cluster));
    } else {
        exits_ = {{from_, 0}};
    }
    return true;
}

void DistanceAtlas::findExits(Rect box) {
    for (const Point cell : box.grown(longestStep_)) {
        const auto leadsOut = [&](Point step) {
            return box.contains(cell - step) && near_->at(cell - step) == near_->at(cell) - 1;
        };
        if (!box.contains(cell) && near_->reaches(cell) && std::ranges::any_of(plane_.steps(), leadsOut)) {
            exits_.push_back({cell, near_->at(cell)});
        }
    }
}

DistanceAtlas::Ranking& DistanceAtlas::rankingFor(const Wedge& wedge) {
    const auto [ranking, isNew] = rankings_.try_emplace(&wedge);
    if (isNew) {
        ranking->second.exits = exits_;
        std::ranges::stable_sort(ranking->second.exits, {}, [&](const Exit& exit) {
            return exit.moves * wedge.area() - wedge.progress(exit.cell - from_);
        });
    }
    return ranking->second;
}

// Every route out passes an exit, so the best exit plus the open plane from there is a lower bound. It is
// the truth when that route can be made to miss the blocked cells.
std::int64_t DistanceAtlas::distanceByExits(Point cell) {
    Wedge& wedge = *plane_.wedgeOf(cell - from_);
    Ranking& ranking = rankingFor(wedge);
    const auto boundVia = [&](const Exit& exit) {
        return exit.moves + wedge.bound(cell - exit.cell).value();
    };
    const auto [best, isNew] = ranking.best.try_emplace(wedge.classOf(cell - from_));
    if (isNew && !exits_.empty()) {
        best->second = std::ranges::min(ranking.exits, {}, boundVia);
    }
    if (!best->second) {
        return DistanceField::unreachable;
    }
    const std::int64_t floor = boundVia(*best->second);

    std::int64_t least = never;
    bool attained = false;
    const auto consider = [&](const Exit& exit) {
        const Estimate rest = plane_.estimate(cell - exit.cell);
        const std::int64_t total = exit.moves + rest.moves;
        if (rest.possible() && (total < least || (total == least && !attained))) {
            least = total;
            attained = rest.exact && hasClearRoute(exit.cell, cell);
            if (attained && total == floor) {
                best->second = exit; // it will probably suit the next cell too
            }
        }
    };
    consider(*best->second);
    for (std::size_t rank = 0; rank < ranking.exits.size() && !(attained && least == floor); ++rank) {
        const Exit& exit = ranking.exits[rank];
        const Coord parts = exit.moves * wedge.area() + wedge.progress(cell - exit.cell);
        if (least != never && parts > (attained ? least - 1 : least) * wedge.area()) {
            break;
        }
        if (rank == exitsPerCell) {
            return DistanceField::unknown;
        }
        consider(exit);
    }
    if (least == never) {
        return DistanceField::unreachable;
    }
    return attained ? least : DistanceField::unknown;
}

bool DistanceAtlas::hasClearRoute(Point from, Point to) {
    // The moves can be ordered to stay within four steps of the straight line (see Corridor), so blocked
    // cells farther off than that are no hindrance.
    if (blockage_.cells().empty() ||
        Rect::spanning(from, to).grown(4 * longestStep_).intersected(blockedBox_).isEmpty()) {
        return true;
    }
    if (allowance_ <= 0) {
        return false;
    }
    allowance_ -= std::ssize(blockage_.cells()) / blocksPerStepOfWork;
    Uses uses;
    plane_.estimate(to - from, &uses);
    return !firstCollision(arrangeInLegs(from, plane_.steps(), uses), blockage_);
}

std::int64_t DistanceAtlas::distanceBySearch(Point cell, const std::stop_token& stop) {
    if (allowance_ <= 0) {
        return DistanceField::unknown;
    }
    const std::int64_t workBefore = plane_.work();
    const RouteAnswer answer = findDetour(plane_, blockage_, from_, cell, searchPerCell, stop);
    allowance_ -= plane_.work() - workBefore + (answer.decided ? std::ssize(plane_.steps()) : searchPerCell);
    if (answer.route) {
        return answer.route->moveCount();
    }
    return answer.decided ? DistanceField::unreachable : DistanceField::unknown;
}

} // namespace linkleap
