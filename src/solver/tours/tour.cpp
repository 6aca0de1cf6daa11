#include "solver/tours/tour.h"

#include "solver/moves.h"
#include "solver/tours/loop_joiner.h"
#include "solver/tours/loop_search.h"
#include "solver/tours/obstacles.h"

namespace linkleap {
namespace {

using tours::LoopCover;
using tours::LoopGraph;
using tours::TourGraph;

TourAnswer noTour(TourObstacle obstacle) {
    return {.verdict = TourVerdict::None, .obstacle = std::move(obstacle)};
}

TourAnswer tourThrough(const std::vector<tours::Node>& nodes, const TourGraph& graph,
                       const std::vector<Point>& begun) {
    std::vector<Point> path = graph.isLoop ? std::vector<Point>() : begun;
    path.reserve(path.size() + nodes.size());
    for (const tours::Node node : nodes) {
        path.push_back(graph.squares[node]);
    }
    if (graph.isLoop && !begun.empty()) {
        std::ranges::rotate(path, std::ranges::find(path, begun.front()));
    }
    return {.verdict = TourVerdict::Tour, .path = std::move(path)};
}

/// Joining loops finds most tours, and the complete search proves that there is none. They take turns.
TourAnswer searchForTour(const TourGraph& graph, const std::vector<Point>& begun, Effort& effort) {
    const LoopGraph loops(graph);
    LoopCover cover(loops);
    tours::LoopJoiner joiner(loops, cover);
    std::optional<tours::LoopSearch> search;
    const std::int64_t turn = 50 * (loops.size() + loops.edges().arcCount());
    while (!effort.isSpent()) {
        Effort joining(effort, turn);
        const LoopCover::Filling filling = cover.fill(joining);
        if (filling == LoopCover::Filling::Impossible) {
            return noTour(graph.blame(TourObstacle::Kind::Crowded, loops.squaresOf(cover.crowded())));
        }
        if (filling == LoopCover::Filling::Full && joiner.join(joining)) {
            return tourThrough(loops.tourAlong(cover.links()), graph, begun);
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
            return verdict == TourVerdict::Tour ? tourThrough(loops.tourAlong(search->links()), graph, begun)
                                                : noTour({.kind = TourObstacle::Kind::Exhausted});
        }
    }
    return {};
}

} // namespace

TourAnswer findTour(const TourQuestion& question, Effort& effort) {
    std::optional<TourGraph> graph = TourGraph::of(question, effort);
    if (!graph) {
        return {};
    }
    const std::vector<Point>& begun = question.begun;
    if (graph->squares.size() + (graph->isLoop ? 0 : begun.size()) < (question.isClosed ? 3U : 1U)) {
        return noTour({.kind = TourObstacle::Kind::TooFewSquares});
    }
    if (graph->squares.empty()) {
        const bool endsWell =
            !question.isClosed ||
            TerrainMoves(question.piece, question.terrain).isOneMove(begun.back(), begun.front());
        return endsWell ? tourThrough({}, *graph, begun) : noTour({.kind = TourObstacle::Kind::NoWayHome});
    }
    const std::optional<TourObstacle> obstacle = findObstacle(*graph);
    TourAnswer answer = obstacle ? noTour(*obstacle) : searchForTour(*graph, begun, effort);
    return answer.verdict == TourVerdict::None && !graph->isWhole ? TourAnswer() : std::move(answer);
}

} // namespace linkleap
