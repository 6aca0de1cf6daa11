#include "solver/route.h"

namespace linkleap {

Route Route::through(std::span<const Point> stops) {
    Route route(stops.front());
    for (const Point stop : stops.subspan(1)) {
        route.append(stop - route.end());
    }
    return route;
}

void Route::append(Point step, std::int64_t count) {
    if (count == 0) {
        return;
    }
    if (legs_.empty() || legs_.back().step != step) {
        legs_.push_back({step, 0});
    }
    legs_.back().count += count;
    moveCount_ += count;
    end_ += step * count;
}

std::vector<Point> Route::stops() const {
    std::vector<Point> stops{start_};
    for (const Leg& leg : legs_) {
        for (std::int64_t made = 0; made < leg.count; ++made) {
            stops.push_back(stops.back() + leg.step);
        }
    }
    return stops;
}

} // namespace linkleap
