#include "solver/tours/tour.h"

#include "solver/moves.h"
#include "solver/tours/half_tour.h"

namespace linkleap {
namespace {

using tours::TourGraph;

TourAnswer noTour(TourObstacle obstacle) {
    return {.verdict = TourVerdict::None, .obstacle = std::move(obstacle)};
}

/// The two kinds of symmetry take turns, and so do the two searches, with more work each round.
TourAnswer searchForSymmetry(const TourGraph& graph, const TourQuestion& question, Effort& effort) {
    using tours::HalfTurn;
    const tours::TurnedGraph board(graph);
    std::vector turns{HalfTurn::Reverses};
    if (!board.hasCentre()) {
        turns.insert(turns.begin(), HalfTurn::Repeats);
    }
    std::int64_t work = 200 * (graph.size() + graph.next.arcCount());
    for (std::uint64_t round = 0; !turns.empty(); ++round) {
        for (const HalfTurn turn : std::vector(turns)) {
            if (!effort.spend(graph.next.arcCount())) {
                return {};
            }
            Effort folding(effort, work);
            tours::GraphTour half = findFoldedHalf(board, turn, question.variation + (round << 32), folding);
            // A folded tour that was only unlucky is quickly tried again, and gives more variety.
            constexpr std::uint64_t roundsOfFolding = 8;
            if (half.verdict == TourVerdict::Undecided && round >= roundsOfFolding) {
                Effort searching(effort, work);
                half = searchEveryHalf(board, turn, searching);
            }
            if (half.verdict == TourVerdict::Tour) {
                return tourThrough(board.wholeTourOf(turn, std::move(half.nodes)), graph, question.begun);
            }
            if (half.verdict == TourVerdict::None) {
                std::erase(turns, turn);
            }
        }
        work = std::min(work + work / 8, 100 * Effort::oneSecond);
    }
    return noTour({.kind = TourObstacle::Kind::NoSymmetry});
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
    tours::GraphTour found = findGraphTour(*graph, question.variation, effort);
    if (found.verdict == TourVerdict::Tour) {
        return tourThrough(found.nodes, *graph, begun);
    }
    return found.verdict == TourVerdict::None && graph->isWhole ? noTour(std::move(found.obstacle))
                                                                : TourAnswer();
}

TourAnswer findSymmetricTour(const TourQuestion& question, Effort& effort) {
    TourQuestion closed = question;
    closed.isClosed = true;
    const std::optional<TourGraph> graph = TourGraph::of(closed, effort);
    if (!graph) {
        return {};
    }
    const Rect board = *question.terrain.bounds();
    std::vector<tours::Node> alone;
    for (tours::Node node = 0; node < graph->size(); ++node) {
        if (!question.terrain.isOpen(board.min + board.max - graph->squares[node])) {
            alone.push_back(node);
        }
    }
    if (!alone.empty()) {
        return noTour(graph->blame(TourObstacle::Kind::Lopsided, alone));
    }
    // If there is no closed tour at all, that has the better reason.
    Effort trying(effort, 200 * (graph->size() + graph->next.arcCount()) + Effort::oneSecond / 10);
    closed.variation = 0;
    TourAnswer any = findTour(closed, trying);
    return any.verdict == TourVerdict::None ? any : searchForSymmetry(*graph, question, effort);
}

} // namespace linkleap
