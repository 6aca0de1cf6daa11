#include "knight/route_summary.h"

#include "solver/geometry.h"
#include "solver/move_trace.h"

#include <cstdlib>
#include <map>

namespace linkleap {

std::vector<Route::Leg> tallyMoves(const Route& route) {
    std::map<Point, std::int64_t> counts;
    for (const Route::Leg& leg : route.legs()) {
        counts[leg.step] += leg.count;
    }
    std::vector<Route::Leg> tally;
    tally.reserve(counts.size());
    for (const auto& [step, count] : counts) {
        tally.push_back({step, count});
    }
    std::ranges::stable_sort(tally, std::greater(), &Route::Leg::count);
    return tally;
}

Route unwrapped(const Route& route, const Piece& piece, const Terrain& terrain) {
    if (!terrain.wrap().any()) {
        return route;
    }
    Route straight(route.start());
    Point corner = route.start();
    for (const Route::Leg& leg : route.legs()) {
        const auto trace = traceBetween(piece, terrain, corner, corner + leg.step);
        straight.append(trace ? trace->end - corner : leg.step, leg.count);
        corner += leg.step * leg.count;
    }
    return straight;
}

Point squareAfter(const Route& route, std::int64_t moves) {
    Point square = route.start();
    for (const Route::Leg& leg : route.legs()) {
        const std::int64_t made = std::min(moves, leg.count);
        square += leg.step * made;
        moves -= made;
    }
    return square;
}

Rect extentOf(const Route& route) {
    Point corner = route.start();
    Rect extent{corner, corner};
    for (const Route::Leg& leg : route.legs()) {
        corner += leg.step * leg.count;
        extent = including(extent, corner);
    }
    return extent;
}

std::optional<std::pair<Coord, Coord>> clipLeg(Point corner, Route::Leg leg, Rect view) {
    Coord first = 0;
    Coord last = leg.count;
    for (const auto axis : {&Point::x, &Point::y}) {
        const Coord step = leg.step.*axis;
        const Coord low = view.min.*axis - corner.*axis;
        const Coord high = view.max.*axis - corner.*axis;
        if (step != 0) {
            first = std::max(first, -floorDiv(step > 0 ? -low : high, std::abs(step)));
            last = std::min(last, floorDiv(step > 0 ? high : -low, std::abs(step)));
        } else if (low > 0 || high < 0) {
            return std::nullopt;
        }
    }
    return first <= last ? std::optional(std::pair(first, last)) : std::nullopt;
}

Point stepBehind(const Piece& piece, Point jump) {
    Point step = jump;
    for (const Move& move : piece.moves) {
        if (move.landing() == jump) {
            return jump;
        }
        if (move.slides && timesAlong(jump - move.corner, move.step).value_or(0) > 0) {
            step = move.landing();
        }
    }
    return step;
}

} // namespace linkleap
