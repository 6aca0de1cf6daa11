#include "linkup/solve/search/layer_search.h"

#include "linkup/solve/position/position.h"

#include <cmath>

namespace linkleap {

LayerSearch::LayerSearch(const Board& board, Lanes& threads)
    : board_(board), tiles_(board.tileCount()), threads_(threads), keyWords_(tiles_ / 64 + 1) {
    for (int number = 0; number < laneCount; ++number) {
        lanes_.push_back({TileStacks(board), PositionSet(keyWords_), PositionSet(keyWords_)});
        lanes_.back().origins.emplace_back();
    }
    lanes_.front().layer.insert(std::vector<std::uint64_t>(keyWords_));
}

std::int64_t LayerSearch::advance(std::int64_t workPerLane) {
    threads_.run(laneCount, [&](int number) { playPositions(number, workPerLane); });
    threads_.run(laneCount, [&](int number) { collect(number); });
    if (std::ranges::all_of(lanes_, [](const Lane& lane) { return lane.played == lane.layer.size(); })) {
        startNextLayer();
    }
    std::int64_t work = 0;
    for (Lane& lane : lanes_) {
        work += std::exchange(lane.work, 0);
    }
    return work;
}

void LayerSearch::playPositions(int number, std::int64_t work) {
    Lane& lane = lanes_[number];
    for (Parcel& parcel : lane.outgoing) {
        parcel.words.clear();
        parcel.origins.clear();
    }
    for (; lane.played < lane.layer.size() && lane.work < work; ++lane.played) {
        lane.stacks.goTo(lane.layer[lane.played]);
        for (const TileStacks::TilePair move : lane.stacks.linkedPairs()) {
            send(number, move);
        }
        lane.work += lane.stacks.takeWork();
    }
}

/// Posts the result of a move, from the position that the lane is playing, to the lane that it belongs to.
void LayerSearch::send(int number, TileStacks::TilePair move) {
    Lane& lane = lanes_[number];
    const PositionSet::Key before = lane.layer[lane.played];
    std::array<std::uint64_t, mostTiles / 64 + 1> words;
    const std::span key(words.data(), keyWords_);
    const auto bitOf = [](int tile, std::size_t word) {
        return std::uint64_t{static_cast<std::size_t>(tile >> 6) == word} << (tile & 63);
    };
    for (std::size_t word = 0; word < keyWords_; ++word) {
        key[word] = before[word] | bitOf(move.a, word) | bitOf(move.b, word);
    }
    Parcel& parcel = lane.outgoing[(PositionSet::hashOf(key) >> 56) % laneCount];
    std::ranges::copy(key, std::back_inserter(parcel.words));
    parcel.origins.push_back({static_cast<std::uint32_t>(lane.played), static_cast<std::uint8_t>(number),
                              static_cast<std::uint16_t>(move.a), static_cast<std::uint16_t>(move.b)});
    lane.work += 4;
}

void LayerSearch::collect(int number) {
    Lane& lane = lanes_[number];
    for (const Lane& sender : lanes_) {
        const Parcel& parcel = sender.outgoing[number];
        for (std::size_t index = 0; index < parcel.origins.size(); ++index) {
            if (lane.nextLayer.insert(std::span(parcel.words).subspan(index * keyWords_, keyWords_))) {
                lane.origins.back().push_back(parcel.origins[index]);
            }
        }
    }
}

void LayerSearch::startNextLayer() {
    const auto reached =
        std::ranges::find_if(lanes_, [](const Lane& lane) { return lane.nextLayer.size() > 0; });
    if (reached == lanes_.end()) {
        // A lane's stacks still show the last position that it played.
        const Lane& last =
            *std::ranges::find_if(lanes_, [](const Lane& lane) { return lane.layer.size() > 0; });
        solution_ = {Verdict::Unwinnable};
        for (int tile = 0; const Point cell : board_.tiles()) {
            if (!last.stacks.isGone(tile++)) {
                solution_->stuck.push_back(cell);
            }
        }
    } else if (2 * reached->origins.size() == static_cast<std::size_t>(tiles_)) {
        solution_ = {Verdict::Winnable, movesTo(static_cast<int>(reached - lanes_.begin()))};
    }
    std::size_t before = 0;
    std::size_t after = 0;
    for (Lane& lane : lanes_) {
        before += lane.layer.size();
        after += lane.nextLayer.size();
        std::swap(lane.layer, lane.nextLayer);
        lane.nextLayer.clear();
        lane.played = 0;
        lane.origins.back().shrink_to_fit();
        lane.origins.emplace_back();
    }
    growth_ = static_cast<double>(after) / static_cast<double>(before);
}

/// The moves to the first position in this lane's part of the newest layer.
std::vector<Pair> LayerSearch::movesTo(int lane) const {
    std::vector<Origin> backward{lanes_[lane].origins.back().front()};
    for (std::size_t layer = lanes_[lane].origins.size() - 1; layer > 0; --layer) {
        backward.push_back(lanes_[backward.back().lane].origins[layer - 1][backward.back().index]);
    }
    Position position(board_);
    for (; !backward.empty(); backward.pop_back()) {
        position.play(backward.back().a, backward.back().b);
    }
    return position.moves();
}

// The growth falls by a tenth or so with each layer, so what is still to come is about four layers' worth.
bool LayerSearch::isHopeless() const {
    constexpr double mostBytes = 256 << 20;
    std::size_t bytes = 0;
    for (const Lane& lane : lanes_) {
        bytes += lane.layer.bytes() + lane.nextLayer.bytes();
        for (const std::vector<Origin>& origins : lane.origins) {
            bytes += std::span(origins).size_bytes();
        }
    }
    return static_cast<double>(bytes) * std::pow(std::max(growth_, 1.0), 4) > mostBytes;
}

} // namespace linkleap
