#include "solver/tours/tour_counting.h"

#include "solver/tours/frontier_counter.h"
#include "solver/tours/obstacles.h"
#include "solver/tours/path_counter.h"

namespace linkleap {
namespace {

using namespace tours;

/// The frontier's plan takes memory and time for each square.
constexpr Node mostSquaresCounted = 100'000;
constexpr Node mostSquaresQuickBySets = 36;

/// The moves that can be taken back.
TourGraph reversiblePartOf(const TourGraph& graph) {
    TourGraph part = graph;
    part.next = {};
    part.reversed.reset();
    for (Node from = 0; from < graph.size(); ++from) {
        for (const Node to : graph.next.of(from)) {
            if (graph.next.has(to, from)) {
                part.next.add(to);
            }
        }
        part.next.endRow();
    }
    return part;
}

/// A tour and its reverse count as two. The graph has at least two squares, and a loop three.
TourCount countDirected(const TourGraph& graph, Rect board, std::size_t mostBytes, Effort& effort) {
    // The frontier meets only one of a tour and its reverse. Either the obstacles keep the starts of one
    // colour, or the two make the same loop.
    const bool isReversible = !graph.reversed && graph.mayStart == graph.mayEnd;
    TourGraph narrowed = graph;
    if (findObstacle(narrowed)) {
        return {TourCount::Kind::Exact, 0};
    }
    const LoopGraph loops(narrowed, isReversible && narrowed.mayStart == narrowed.mayEnd);
    const std::optional<FrontierOrder> order = findFrontierOrder(loops, graph.squares, effort);
    const std::optional<FrontierPlan> plan = order ? FrontierPlan::of(loops, order->nodes) : std::nullopt;
    TourCount count =
        plan ? countByFrontier(*plan, mostBytes, effort)
             : TourCount{effort.isSpent() ? TourCount::Kind::OutOfTime : TourCount::Kind::TooWide};
    // Counting by sets is slower, but its memory is fixed and no frontier is too wide for it.
    if ((count.kind == TourCount::Kind::TooWide && graph.size() <= mostSquaresInASet) ||
        (count.kind == TourCount::Kind::OutOfMemory && graph.size() <= mostSquaresQuickBySets)) {
        return countBySets(graph, board, effort);
    }
    count.tours += isReversible ? count.tours : 0;
    return count;
}

TourCount countFor(const TourQuestion& question, bool countsLoopsOnce, std::size_t mostBytes,
                   Effort& effort) {
    const TourAnswer answer = findTour(question, effort);
    if (answer.verdict != TourVerdict::Tour) {
        return {answer.verdict == TourVerdict::None ? TourCount::Kind::Exact
                : effort.isSpent()                  ? TourCount::Kind::OutOfTime
                                                    : TourCount::Kind::TooWide};
    }
    const std::size_t left = answer.path.size() - question.begun.size();
    if (left <= 1) {
        return {TourCount::Kind::Exact, 1};
    }
    const std::optional<TourGraph> graph =
        left <= mostSquaresCounted ? TourGraph::of(question, effort) : std::nullopt;
    if (!graph || !graph->isWhole) {
        return {effort.isSpent() ? TourCount::Kind::OutOfTime : TourCount::Kind::TooWide};
    }
    const Rect board = *question.terrain.bounds();
    TourCount count = countDirected(*graph, board, mostBytes, effort);
    if (count.kind != TourCount::Kind::Exact || !graph->isLoop || !countsLoopsOnce) {
        return count;
    }
    TourCount metTwice =
        graph->reversed ? countDirected(reversiblePartOf(*graph), board, mostBytes, effort) : count;
    count.tours -= metTwice.tours.halved();
    return metTwice.kind == TourCount::Kind::Exact ? count : metTwice;
}

} // namespace

TourCount countTours(const TourQuestion& question, std::size_t mostBytes, Effort& effort) {
    return countFor(question, true, mostBytes, effort);
}

TourCount countWaysToFinish(const TourQuestion& question, std::size_t mostBytes, Effort& effort) {
    return countFor(question, false, mostBytes, effort);
}

} // namespace linkleap
