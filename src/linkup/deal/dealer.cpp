#include "linkup/deal/dealer.h"

#include "linkup/deal/face_pool.h"
#include "linkup/deal/refiner.h"
#include "linkup/solve/order_search.h"
#include "linkup/solve/stuck_tiles.h"

namespace linkleap {
namespace {

/// Clears the shape with its `?` tiles blank, gives faces to the pairs that went, and refines that deal.
Deal dealFromPool(const Board& shape, const FacePool& pool, const DealRequest& request, Effort& effort) {
    Random random(request.seed);
    Effort clearing(effort, Effort::oneSecond * 8);
    const bool hasBlanks = shape.undealtCount() > 0;
    Solution blankPlay;
    if (!hasBlanks) {
        blankPlay = solveBoard(shape, clearing);
    } else if (auto stuck = provablyStuckTiles(shape, clearing); !stuck.empty()) {
        blankPlay = {Verdict::Unwinnable, {}, std::move(stuck)};
    } else {
        blankPlay = searchOrders(shape, random.next(), clearing);
    }
    if (blankPlay.verdict != Verdict::Winnable) {
        return {.verdict = blankPlay.verdict, .stuck = std::move(blankPlay.stuck)};
    }
    std::optional<Board> faced = giveFaces(shape, blankPlay.moves, pool, random, effort);
    if (!faced) {
        return {};
    }
    Deal deal{Verdict::Winnable, std::move(*faced), blankPlay.moves};
    if (!hasBlanks) {
        deal.luck = request.difficulty ? measureLuck(deal.board, clearing) : std::nullopt;
        return deal;
    }
    const bool measured = request.difficulty && RandomPlayer::canPlay(deal.board);
    effort.spend(10 * static_cast<std::int64_t>(shape.bounds().area()));
    return refineDeal(shape, std::move(deal), measured ? request.difficulty : std::nullopt, random.next(),
                      effort);
}

} // namespace

int defaultFaceCount(int tiles) {
    return std::clamp((tiles + 2) / 4, 1, 42);
}

Deal dealBoard(const DealRequest& request, Effort& effort) {
    Board shape = request.shape;
    const FacePool pool =
        planFaces(shape, std::max(1, request.faces.value_or(defaultFaceCount(shape.tileCount()))));
    return dealFromPool(shape, pool, request, effort);
}

Deal reshuffle(const Board& position, std::uint64_t seed, Effort& effort) {
    const FacePool pool = position.faceCounts();
    Deal impossible{Verdict::Unwinnable};
    Board shape = position;
    for (const Point cell : position.tiles()) {
        shape.set(cell, Cell::undealt());
        if (pool[position.at(cell).face()] % 2 == 1) {
            impossible.stuck.push_back(cell);
        }
    }
    return impossible.stuck.empty() ? dealFromPool(shape, pool, {.shape = {}, .seed = seed}, effort)
                                    : impossible;
}

} // namespace linkleap
