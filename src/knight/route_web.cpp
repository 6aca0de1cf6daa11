#include "knight/route_web.h"

#include "solver/flood.h"
#include "solver/moves.h"
#include "solver/routes/counting.h"

#include <cmath>
#include <limits>

namespace linkleap {
namespace {

constexpr std::int64_t mostRoutes = std::numeric_limits<std::int64_t>::max();

void addUpToMost(std::int64_t& count, std::int64_t more) {
    if (!addRoutes(count, more)) {
        count = mostRoutes;
    }
}

} // namespace

// It goes backward from the target, so that only squares on a shortest route are met.
std::optional<RouteWeb> RouteWeb::around(const Route& shortest, const Piece& piece, const Terrain& terrain,
                                         const std::stop_token& stop) {
    const std::optional<Rect> box = boxOfShortestRoutes(piece, terrain, shortest);
    if (!box) {
        return std::nullopt;
    }
    const DistanceField field = flood(piece, terrain, *box, shortest.start(), shortest.end(), stop);
    const TerrainMoves backward(piece, terrain, shortest.start(), Travel::Backward);
    RouteWeb web;
    web.extent_ = {shortest.end(), shortest.end()};
    std::size_t jumps = 0;
    for (std::size_t index = web.stopAt(shortest.end()); index < web.stops_.size(); ++index) {
        const Point square = web.stops_[index].square;
        for (const Point before : backward.landingsFrom(square)) {
            if (field.reaches(before) && field.at(before) == field.at(square) - 1) {
                const std::size_t earlier = web.stopAt(before);
                web.stops_[earlier].next.push_back(index);
                ++jumps;
            }
        }
        if (jumps > mostJumps || stop.stop_requested()) {
            return std::nullopt;
        }
    }
    web.putFirst(shortest);
    web.countOnward();
    web.weigh();
    return web;
}

std::size_t RouteWeb::stopAt(Point square) {
    const auto [found, isNew] = indices_.try_emplace(square, stops_.size());
    if (isNew) {
        stops_.push_back({square});
        extent_ = including(extent_, square);
    }
    return found->second;
}

void RouteWeb::putFirst(const Route& route) {
    const std::vector<Point> squares = route.stops();
    for (std::size_t made = 1; made < squares.size(); ++made) {
        std::vector<std::size_t>& next = stops_[indices_.at(squares[made - 1])].next;
        std::swap(next.front(), *std::ranges::find(next, indices_.at(squares[made])));
    }
}

void RouteWeb::countOnward() {
    stops_.front().onward = 1;
    for (Stop& stop : std::span(stops_).subspan(1)) {
        double most = 0;
        for (const std::size_t next : stop.next) {
            addUpToMost(stop.onward, stops_[next].onward);
            most = std::max(most, stops_[next].logOnward);
        }
        double timesMost = 0;
        for (const std::size_t next : stop.next) {
            timesMost += std::exp(stops_[next].logOnward - most);
        }
        stop.logOnward = most + std::log(timesMost);
    }
}

void RouteWeb::weigh() {
    stops_.back().hither = 1;
    stops_.back().share = 1;
    for (std::size_t left = stops_.size(); left > 0; --left) {
        const Stop& from = stops_[left - 1];
        for (const std::size_t next : from.next) {
            Stop& to = stops_[next];
            const double share = from.share * std::exp(to.logOnward - from.logOnward);
            jumps_.push_back({from.square, to.square, {share, isCounted() ? from.hither * to.onward : 0}});
            addUpToMost(to.hither, from.hither);
            to.share += share;
        }
    }
    std::ranges::stable_sort(jumps_, {}, [](const Jump& jump) { return -jump.usage.share; });
}

bool RouteWeb::isCounted() const {
    return size() < mostRoutes;
}

Route RouteWeb::route(std::int64_t index) const {
    Route route(stops_.back().square);
    for (const Stop* at = &stops_.back(); !at->next.empty();) {
        auto next = at->next.begin();
        for (; index >= stops_[*next].onward; ++next) {
            index -= stops_[*next].onward;
        }
        at = &stops_[*next];
        route.append(at->square - route.end());
    }
    return route;
}

RouteWeb::Usage RouteWeb::usageOf(Point square) const {
    const auto found = indices_.find(square);
    if (found == indices_.end()) {
        return {};
    }
    const Stop& stop = stops_[found->second];
    return {stop.share, isCounted() ? stop.hither * stop.onward : 0};
}

} // namespace linkleap
