#pragma once

#include "solver/plane/strip.h"

#include <memory>
#include <stop_token>

namespace linkleap {

/// The fewest leaps over an empty, endless plane, in time that does not depend on the distance. Its tables
/// are built when first needed and then kept, so one thread at a time may use it.
class OpenPlane {
public:
    /// Repeated and null steps are allowed.
    explicit OpenPlane(std::vector<Point> steps);
    OpenPlane(const OpenPlane&) = delete;
    OpenPlane& operator=(const OpenPlane&) = delete;

    const std::vector<Point>& steps() const { return steps_; }

    /// From the tables alone. It is exact but for some cells near the origin, and then sets `uses`.
    Estimate estimate(Point vector, Uses* uses = nullptr);
    /// Exact unless stopped.
    Estimate solve(Point vector, Uses* uses = nullptr, const std::stop_token& stop = {});

    /// The wedge that the vector points into. Null when no mix of steps points that way.
    Wedge* wedgeOf(Point vector);

    /// Steps tried so far by `solve` where the tables fell short, for callers that keep a budget.
    std::int64_t work() const { return work_; }

private:
    struct Sector {
        Wedge wedge;
        std::array<Strip, 2> strips{Strip(0), Strip(1)};
    };

    Sector* sectorOf(Point vector);
    Estimate searchCorridor(Point target, Uses* uses, const std::stop_token& stop);

    std::vector<Point> steps_;
    std::vector<Point> hull_;
    /// One for each edge of the hull, made when a vector first points at it.
    std::vector<std::unique_ptr<Sector>> sectors_;
    std::int64_t work_ = 0;
};

} // namespace linkleap
