#include "solver/tours/graph_tour.h"

#include "solver/tours/loop_joiner.h"
#include "solver/tours/loop_search.h"
#include "solver/tours/obstacles.h"

namespace linkleap::tours {
namespace {

/// Forces links at random places of a full cover, so that joining its loops gives another tour.
void stir(LoopCover& cover, const LoopGraph& loops, std::uint64_t seed, Effort& effort) {
    constexpr Node mostChanges = 5000;
    Random random(seed);
    for (Node left = std::min(4 * loops.size(), mostChanges); left > 0 && !effort.isSpent(); --left) {
        const Node node = random.below(loops.size());
        if (const Node other = random.pick(loops.edges().of(node)); other != node) {
            cover.force(node, other, effort);
        }
    }
}

} // namespace

// Joining loops finds most tours, and the complete search proves that there is none. They take turns.
GraphTour findGraphTour(TourGraph& graph, std::uint64_t variation, Effort& effort) {
    if (std::optional<TourObstacle> obstacle = findObstacle(graph)) {
        return {TourVerdict::None, {}, *std::move(obstacle)};
    }
    const LoopGraph loops(graph);
    LoopCover cover(loops);
    LoopJoiner joiner(loops, cover);
    std::optional<LoopSearch> search;
    const std::int64_t turn = 50 * (loops.size() + loops.edges().arcCount());
    while (!effort.isSpent()) {
        Effort joining(effort, turn);
        const LoopCover::Filling filling = cover.fill(joining);
        if (filling == LoopCover::Filling::Impossible) {
            return {TourVerdict::None,
                    {},
                    graph.blame(TourObstacle::Kind::Crowded, loops.squaresOf(cover.crowded()))};
        }
        if (filling == LoopCover::Filling::Full && variation != 0) {
            stir(cover, loops, std::exchange(variation, 0), effort);
        }
        if (filling == LoopCover::Filling::Full && joiner.join(joining)) {
            return {TourVerdict::Tour, loops.tourAlong(cover.links())};
        }
        if (effort.isSpent()) {
            break;
        }
        if (!search) {
            search.emplace(loops);
        }
        // On a large board the complete search seldom ends unless its first deductions settle the question,
        // so it gets a shorter turn.
        Effort searching(effort, loops.size() > 1000 ? turn / 10 : turn);
        if (const TourVerdict verdict = search->run(searching); verdict != TourVerdict::Undecided) {
            return {verdict,
                    verdict == TourVerdict::Tour ? loops.tourAlong(search->links()) : std::vector<Node>()};
        }
    }
    return {};
}

TourAnswer tourThrough(std::span<const Node> nodes, const TourGraph& graph, const std::vector<Point>& begun) {
    std::vector<Point> path = graph.isLoop ? std::vector<Point>() : begun;
    path.reserve(path.size() + nodes.size());
    for (const Node node : nodes) {
        path.push_back(graph.squares[node]);
    }
    if (graph.isLoop && !begun.empty()) {
        std::ranges::rotate(path, std::ranges::find(path, begun.front()));
    }
    return {.verdict = TourVerdict::Tour, .path = std::move(path)};
}

} // namespace linkleap::tours
