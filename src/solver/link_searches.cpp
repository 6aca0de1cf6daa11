#include "solver/link_searches.h"

#include "solver/breadth_first_search.h"

namespace linkleap {

LinkSearch searchBySegments(const Terrain& terrain, Point from, Point to) {
    LinkSearch result{{*terrain.bounds(), DistanceField::unreachable}, {}};
    BreadthFirstSearch search(Piece::rook(), terrain, from, to);
    result.rounds.set(from, 0);
    for (std::size_t known = 1; !search.hasReached(to) && search.advance(); known = search.visitedCount()) {
        ++result.lastRound;
        const std::vector<Point> visited = search.visited();
        for (const Point cell : std::span(visited).subspan(known)) {
            result.rounds.set(cell, result.lastRound);
        }
    }
    result.segments = result.rounds;
    result.link = search.routeTo(to);
    return result;
}

LinkSearch searchBySteps(const Terrain& terrain, Point from, Point to) {
    const Rect area = *terrain.bounds();
    LinkSearch result{{area, DistanceField::unreachable}, {area, DistanceField::unreachable}};
    std::vector<Point> lastSteps(area.area());
    result.rounds.set(from, 0);
    result.segments.set(from, 0);
    std::vector<Point> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point here = queue[next];
        for (const Point step : edgeSteps) {
            const Point cell = here + step;
            const std::int64_t segments =
                result.segments.at(here) + (step == lastSteps[area.indexOf(here)] ? 0 : 1);
            const bool isNew = !result.rounds.reaches(cell);
            // Only the target is looked at again.
            if (cell == to ? isNew || segments < result.segments.at(to) : isNew && terrain.isOpen(cell)) {
                result.lastRound = result.rounds.at(here) + 1;
                result.rounds.set(cell, result.lastRound);
                result.segments.set(cell, segments);
                lastSteps[area.indexOf(cell)] = step;
                queue.insert(queue.end(), cell == to ? 0 : 1, cell);
            }
        }
    }
    if (result.rounds.reaches(to)) {
        std::vector<Point> corners{to};
        for (Point cell = to; cell != from;) {
            const Point step = lastSteps[area.indexOf(cell)];
            cell = cell - step;
            if (lastSteps[area.indexOf(cell)] != step) {
                corners.push_back(cell);
            }
        }
        std::ranges::reverse(corners);
        result.link = Route::through(corners);
    }
    return result;
}

} // namespace linkleap
