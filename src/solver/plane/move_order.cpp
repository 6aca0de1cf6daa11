#include "solver/plane/move_order.h"

#include <limits>
#include <numeric>

namespace linkleap {

Route arrangeInLegs(Point from, std::span<const Point> steps, const Uses& uses) {
    std::vector<Route::Leg> legs;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (uses[index] > 0) {
            legs.push_back({steps[index], uses[index]});
        }
    }
    std::ranges::sort(legs, {}, [](const Route::Leg& leg) { return std::pair(-leg.count, leg.step); });
    Route route(from);
    for (const Route::Leg& leg : legs) {
        route.append(leg.step, leg.count);
    }
    return route;
}

std::optional<Route> arrangeAlongLine(Point from, std::span<const Point> steps, Uses uses,
                                      const Terrain& terrain) {
    const std::int64_t moves = std::accumulate(uses.begin(), uses.end(), std::int64_t{0});
    const Point whole = arrangeInLegs({}, steps, uses).end();
    Route route(from);
    for (std::int64_t made = 1; made <= moves; ++made) {
        std::optional<std::size_t> best;
        Coord leastMiss = std::numeric_limits<Coord>::max();
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Point cell = route.end() + steps[index];
            const Point miss = (cell - from) * moves - whole * made;
            if (uses[index] > 0 && dot(miss, miss) < leastMiss && (made == moves || terrain.isOpen(cell))) {
                best = index;
                leastMiss = dot(miss, miss);
            }
        }
        if (!best) {
            return std::nullopt;
        }
        --uses[*best];
        route.append(steps[*best]);
    }
    return route;
}

std::optional<Collision> firstCollision(const Route& route, const Blockage& blockage) {
    Point corner = route.start();
    for (const Route::Leg& leg : route.legs()) {
        if (const auto first = blockage.firstShut(corner, leg.step, 1); first && *first <= leg.count) {
            return Collision{corner + leg.step * *first, leg.step};
        }
        corner += leg.step * leg.count;
    }
    return std::nullopt;
}

} // namespace linkleap
