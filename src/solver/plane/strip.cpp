#include "solver/plane/strip.h"

#include <queue>
#include <tuple>

namespace linkleap {

// Dijkstra's search over the lanes of lines 0 to `lines`, and a margin of one step to each side. The margin
// is enough because steps can be made in any order: take one that goes back whenever past line 0, and one
// that goes forward otherwise, and the rest at the end.
void Strip::priceLanes(const Wedge& wedge, Coord lines) {
    const std::span<const Point> steps = wedge.steps();
    struct Shift {
        Point place;
        Lane added;
    };
    std::vector<Shift> shifts;
    shifts.reserve(steps.size());
    Coord widest = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Point step = steps[index];
        if (const Point place = placeOf(step); place != Point{}) {
            shifts.push_back({place, {wedge.waste(step), wedge.share(along_, step), index}});
            margin_ = std::max(margin_, -place.x);
            widest = std::max(widest, place.x);
        }
    }
    const Coord lastLine = margin_ == 0 ? lines : std::max(lines, widest);
    lines_ = lastLine;
    lanes_.assign(indexOf({lastLine + 1, 0}), {});

    using Entry = std::tuple<Coord, Coord, Point>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    lanes_[indexOf({})].waste = 0;
    queue.emplace(0, 0, Point{});
    while (!queue.empty()) {
        const auto [waste, lead, place] = queue.top();
        queue.pop();
        if (const Lane& lane = lanes_[indexOf(place)]; lane.waste != waste || lane.lead != lead) {
            continue;
        }
        for (const auto& [shift, added] : shifts) {
            Point next = place + shift;
            next.y -= next.y >= lanesInLine_ ? lanesInLine_ : 0;
            if (next.x < -margin_ || next.x > lastLine) {
                continue;
            }
            const Lane offer{waste + added.waste, lead + added.lead, added.lastStep};
            Lane& known = lanes_[indexOf(next)];
            if (known.waste < 0 || std::tie(offer.waste, offer.lead) < std::tie(known.waste, known.lead)) {
                known = offer;
                queue.emplace(offer.waste, offer.lead, next);
            }
        }
    }
}

Estimate Strip::estimate(const Wedge& wedge, Point vector, Uses* uses) {
    if (lines_ < 0) {
        const Point side = wedge.side(along_);
        unit_ = bezout(side);
        lanesInLine_ = dot(unit_, side);
        across_ = Point{side.x / lanesInLine_, side.y / lanesInLine_} * (along_ == 0 ? 1 : -1);
    }
    const Point place = placeOf(vector);
    if (place.x > lines_) {
        priceLanes(wedge, std::max(place.x, 2 * lines_));
    }
    const Lane& lane = lanes_[indexOf(place)];
    if (lane.waste < 0) {
        return {Obstacle::Gap};
    }
    const Coord rest = wedge.share(along_, vector) - lane.lead;
    if (uses != nullptr && rest >= 0) {
        wedge.addSide(along_, rest / wedge.area(), *uses);
        for (Point left = vector; placeOf(left) != Point{};) {
            const std::size_t step = lanes_[indexOf(placeOf(left))].lastStep;
            ++(*uses)[step];
            left = left - wedge.steps()[step];
        }
    }
    return {Obstacle::None, (wedge.progress(vector) + lane.waste) / wedge.area(), rest >= 0};
}

} // namespace linkleap
