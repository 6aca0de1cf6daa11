#include "solver/plane/blockage.h"

#include "solver/moves.h"

#include <cassert>

namespace linkleap {

Blockage::Blockage(const Piece& piece, const Terrain& terrain, Point from, Point to) {
    for (const Point cell : terrain.blockedOnPlane()) {
        if (cell != from && cell != to) {
            cells_.push_back(cell);
        }
    }
    std::ranges::sort(cells_);
    assert(terrain.bounds() || leapsInTheOpen(piece));
    for (const Move& move : piece.moves) {
        std::vector<Point> way = legsOf(move);
        for (Coord times = 1; !move.needsBounds() && times <= move.mostSteps(); ++times) {
            const Point step = move.landing(times);
            Hindered& known = hindered_[step];
            known.ways.push_back(way);
            for (const Point passed : way) {
                known.hazards[0].push_back(passed - step);
                known.hazards[1].push_back(passed);
            }
            way.push_back(step);
        }
    }
    std::erase_if(hindered_, [](const auto& step) {
        return std::ranges::any_of(step.second.ways, [](const auto& way) { return way.empty(); });
    });
}

std::span<const Point> Blockage::hazards(Point step, Coord sign) const {
    static constexpr std::array<Point, 1> landingAlone{};
    const auto found = hindered_.find(step);
    if (found == hindered_.end()) {
        return landingAlone;
    }
    return found->second.hazards[sign > 0 ? 0 : 1];
}

bool Blockage::hasOpenWay(Point from, Point step, Coord sign) const {
    const auto found = hindered_.find(step);
    const Point origin = sign > 0 ? from : from - step;
    return found == hindered_.end() || std::ranges::any_of(found->second.ways, [&](const auto& way) {
               return std::ranges::none_of(way, [&](Point passed) { return isBlocked(origin + passed); });
           });
}

std::optional<Coord> Blockage::firstShut(Point from, Point step, Coord sign) const {
    std::optional<Coord> first;
    for (const Point hazard : hazards(step, sign)) {
        for (const Point cell : cells_) {
            const Point landing = cell - hazard;
            const Coord times = timesAlong(landing - from, step * sign).value_or(0);
            if (times > 0 && times <= first.value_or(times) &&
                (hazard == Point{} || !hasOpenWay(landing - step * sign, step, sign))) {
                first = times;
            }
        }
    }
    return first;
}

} // namespace linkleap
