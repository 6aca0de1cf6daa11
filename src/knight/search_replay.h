#pragma once

#include "knight/scene.h"
#include "solver/distance_field.h"
#include "solver/route.h"

#include <functional>
#include <stop_token>

namespace linkleap {

enum class Pruning : std::uint8_t { None, SafeCorridor, NarrowCorridor };

/// A breadth-first search, kept layer by layer to be watched.
struct SearchReplay {
    enum class Outcome : std::uint8_t { Found, RanOut, TooLarge };

    /// A move that the pruning did not let it make.
    struct Cut {
        Point from;
        Point to;
        /// The layer that it would have added to.
        std::int64_t layer;
    };
    static constexpr std::size_t mostCuts = 60;

    /// In the order found. Layer n ends before `layerEnds[n]`.
    std::vector<Point> visited;
    std::vector<std::size_t> layerEnds;
    Outcome outcome = Outcome::TooLarge;
    /// What it found, which under pruning need not be the shortest.
    std::optional<Route> route;
    /// The smallest rectangle round what it visited.
    Rect extent{};
    /// None if there are too many to draw.
    std::vector<Cut> cuts{};

    std::int64_t lastLayer() const { return std::ssize(layerEnds) - 1; }
    std::size_t visitedBy(std::int64_t layer) const { return layerEnds[std::min(layer, lastLayer())]; }

    /// For each sample of that level, the first layer to visit one of its squares.
    DistanceField firstLayers(Rect samples, int level) const;

    /// Whether it finished with another answer than the true one: that many moves, or no route.
    bool contradicts(std::optional<std::int64_t> fewestMoves) const;
};

/// Whether the pruning lets a search land on the square.
std::function<bool(Point)> keptBy(Pruning pruning, const Scene& scene);

SearchReplay replaySearch(const Scene& scene, Pruning pruning, const std::stop_token& stop = {});

} // namespace linkleap
