#include "knight/move_tracer.h"

#include <numeric>
#include <utility>

namespace linkleap {

// A bishop on a torus of 2000 x 1999 comes round after four million steps. Following it would stall the
// window, and its line would fill the board, so such a ride is not traced.
MoveTracer::MoveTracer(const Scene& scene) : piece_(scene.piece), terrain_(scene.terrain()) {
    constexpr Coord longestLap = 20'000;
    if (scene.board && scene.wrap.x && scene.wrap.y) {
        std::erase_if(piece_.moves, [size = *scene.board](const Move& move) {
            const Coord lap =
                std::lcm(size.x / std::gcd(size.x, move.step.x), size.y / std::gcd(size.y, move.step.y));
            return std::min(lap, move.mostSteps()) > longestLap;
        });
    }
}

const std::optional<MoveTrace>& MoveTracer::between(Point from, Point to) {
    const auto [known, isNew] = traces_.try_emplace({from, to});
    // After an edit, the last route is still drawn for a moment. Its squares may be off the board.
    if (isNew && terrain_.contains(from)) {
        known->second = traceBetween(piece_, terrain_, from, to);
    }
    return known->second;
}

const std::vector<MoveTrace>& MoveTracer::legsAndHurdlesFrom(Point square) {
    if (std::exchange(origin_, square) == square) {
        return fromOrigin_;
    }
    fromOrigin_.clear();
    for (const Move& move : piece_.moves) {
        if (!terrain_.contains(square) || !(move.lame || move.bends() || move.hops())) {
            continue;
        }
        const std::vector<MoveTrace> traces = tracesAlong(move, terrain_, square);
        const auto first =
            std::ranges::find(traces, move.hops() ? Hindrance::None : Hindrance::Leg, &MoveTrace::hindrance);
        if (first != traces.end()) {
            fromOrigin_.push_back(*first);
        }
    }
    return fromOrigin_;
}

} // namespace linkleap
