#include "linkup/solve/search/parallel_search.h"

#include "linkup/rules/traits.h"
#include "linkup/solve/search/depth_first_search.h"
#include "linkup/solve/search/lanes.h"
#include "linkup/solve/search/layer_search.h"
#include "linkup/solve/search/local_search.h"

#include <memory>

namespace linkleap {
namespace {

/// The effort is consulted only between rounds, so this is how long a cancellation may wait.
constexpr std::int64_t workOfRound = Effort::oneSecond / 120;

/// A search for a win that can stop and go on. Aligned so that two cores do not write to one cache line.
class alignas(64) Seeker {
public:
    /// The local search wins most boards. The depth-first one gets through where only a few orders of play
    /// do.
    Seeker(const Board& board, int lane) {
        if (lane % 4 == 0) {
            depthFirst_.emplace(board, lane + 1, unlimited_);
        } else {
            local_.emplace(board, unlimited_, lane + 1, LocalSearch::Expecting::HardWin);
        }
    }

    void run(std::int64_t work) {
        if (auto moves = local_ ? local_->run(work) : std::nullopt) {
            solution_ = {Verdict::Winnable, std::move(*moves)};
        }
        constexpr std::int64_t mostTerm = 16; // which keeps an attempt shorter than a round
        for (credit_ += work; depthFirst_ && !solution_ && credit_ > 0; credit_ -= depthFirst_->takeWork()) {
            solution_ = depthFirst_->attempt(mostTerm);
        }
    }

    const std::optional<Solution>& solution() const { return solution_; }

private:
    Effort unlimited_;
    std::optional<DepthFirstSearch> depthFirst_;
    std::optional<LocalSearch> local_;
    std::int64_t credit_ = 0;
    std::optional<Solution> solution_;
};

class Seekers {
public:
    Seekers(const Board& board, Lanes& threads) : board_(board), threads_(threads) {}

    /// Shares out a round's work. Returns the answer of the first seeker that has one.
    std::optional<Solution> run() {
        // Each takes a while to get going, and longer on a large board, so they join one by one.
        const std::int64_t tiles = board_.tileCount();
        const auto lanes =
            static_cast<int>(std::min<std::int64_t>(laneCount, 2 + spent_ / (200 * tiles * tiles)));
        while (std::ssize(seekers_) < lanes) {
            seekers_.push_back(std::make_unique<Seeker>(board_, static_cast<int>(seekers_.size())));
        }
        threads_.run(lanes, [&](int lane) { seekers_[lane]->run(workOfRound / lanes); });
        spent_ += workOfRound;
        const auto first =
            std::ranges::find_if(seekers_, [](const auto& one) { return one->solution().has_value(); });
        return first == seekers_.end() ? std::nullopt : (*first)->solution();
    }

private:
    const Board& board_;
    Lanes& threads_;
    std::vector<std::unique_ptr<Seeker>> seekers_;
    std::int64_t spent_ = 0;
};

} // namespace

bool suitsParallelSearch(const Board& board) {
    constexpr int mostTwins = 64;
    return !tilesStayPut(board.rules) && board.undealtCount() == 0 && board.tileCount() > 0 &&
           board.tileCount() <= LayerSearch::mostTiles &&
           std::ranges::all_of(board.faceCounts(), [](int count) { return count <= mostTwins; });
}

Solution searchInParallel(const Board& board, int threads, Effort& effort) {
    Lanes lanes(threads);
    std::optional<LayerSearch> layers(std::in_place, board, lanes);
    Seekers seekers(board, lanes);
    // The two get equal work, for as long as the layers may come to an end.
    for (std::int64_t leadOfLayers = 0; !effort.isSpent();) {
        if (layers && leadOfLayers < workOfRound) {
            const std::int64_t work = layers->advance(workOfRound / laneCount);
            if (layers->solution()) {
                return *layers->solution();
            }
            if (layers->isHopeless()) {
                layers.reset();
            }
            leadOfLayers += work;
            effort.spend(work);
        } else if (std::optional<Solution> solution = seekers.run()) {
            return *std::move(solution);
        } else {
            leadOfLayers -= workOfRound;
            effort.spend(workOfRound);
        }
    }
    return {};
}

} // namespace linkleap
