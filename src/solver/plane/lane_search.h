#pragma once

#include "solver/plane/open_plane.h"

#include <map>
#include <queue>
#include <set>

namespace linkleap {

/// Cuts the plane into lanes of cells one `stride` apart, and the lanes into parts at the blocked cells.
/// The piece is allowed to go anywhere within a part, and over any leg. That only adds routes, so if there is
/// still none, the real piece has none either. And there are few parts to search, however long they are.
class LaneSearch {
public:
    LaneSearch(std::span<const Point> blocked, Point stride);
    bool provesNoRoute(OpenPlane& plane, Point from, Point to, const std::stop_token& stop);

private:
    static constexpr std::size_t mostLaneParts = 20'000;
    static constexpr Coord endless = Coord{1} << 60;

    struct Place {
        Point lane;
        Coord index;
    };
    struct Part {
        Point lane;
        Coord first;
        Coord last;
    };

    Place placeOf(Point cell) const;
    /// Queues each part of the lane that overlaps `landings`.
    void enter(Part landings);

    Point stride_;
    std::map<Point, std::set<Coord>> cuts_;
    std::set<std::pair<Point, Coord>> seen_;
    std::queue<Part> parts_;
};

} // namespace linkleap
