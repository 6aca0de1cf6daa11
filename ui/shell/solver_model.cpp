#include "shell/solver_model.h"

#include "linkup/rules/link.h"
#include "linkup/solve/position/removable_pairs.h"
#include "solver/routes/search.h"

namespace linkleap {
namespace {

const RouteAnswer undecidedRoute{std::nullopt, false};

} // namespace

Question SolverModel::solve(Board board, std::int64_t work, Receiver<Solution> receiver) {
    return ask(
        [board = std::move(board), work](const std::stop_token& stop) {
            Effort effort(work, stop);
            return solveBoard(board, effort);
        },
        std::move(receiver), Solution());
}

Question SolverModel::deal(DealRequest request, Receiver<Deal> receiver) {
    return ask(
        [request = std::move(request)](const std::stop_token& stop) {
            Effort effort(Effort::unlimited, stop);
            return dealBoard(request, effort);
        },
        std::move(receiver), Deal());
}

Question SolverModel::reshuffle(Board position, std::uint64_t seed, Receiver<Deal> receiver) {
    return ask(
        [position = std::move(position), seed](const std::stop_token& stop) {
            Effort effort(Effort::unlimited, stop);
            return linkleap::reshuffle(position, seed, effort);
        },
        std::move(receiver), Deal());
}

Question SolverModel::findLastWinnable(Game game, Outlook outlook, Receiver<std::optional<Rewind>> receiver) {
    return ask(
        [game = std::move(game), outlook = std::move(outlook)](const std::stop_token& stop) {
            Effort effort(Effort::oneSecond * 10, stop);
            return linkleap::findLastWinnable(game, outlook, effort);
        },
        std::move(receiver));
}

Question SolverModel::countPairs(Board board, int most, Receiver<int> receiver) {
    return ask(
        [board = std::move(board), most](const std::stop_token& /*stop*/) {
            return static_cast<int>(removablePairs(board, most).size());
        },
        std::move(receiver));
}

Question SolverModel::findLink(Board board, Pair pair, Receiver<RouteAnswer> receiver) {
    return ask([board = std::move(board), pair](
                   const std::stop_token& /*stop*/) { return RouteAnswer{linkleap::findLink(board, pair)}; },
               std::move(receiver), undecidedRoute);
}

Question SolverModel::findRoute(SharedScene scene, Receiver<RouteAnswer> receiver) {
    return ask(
        [scene = std::move(scene)](const std::stop_token& stop) {
            return linkleap::findRoute(scene->piece, scene->terrain(), scene->start, scene->target, stop);
        },
        std::move(receiver), undecidedRoute);
}

Question SolverModel::countRoutes(SharedScene scene, Route shortest, Receiver<RouteCount> receiver) {
    return ask(
        [scene = std::move(scene), shortest = std::move(shortest)](const std::stop_token& stop) {
            return linkleap::countRoutes(scene->piece, scene->terrain(), shortest, stop);
        },
        std::move(receiver), RouteCount());
}

} // namespace linkleap
