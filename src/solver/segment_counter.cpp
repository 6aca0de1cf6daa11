#include "solver/segment_counter.h"

#include <numeric>
#include <utility>

// Two searches share the work. A sweep moves a whole batch of breadth-first searches on by one segment, a bit
// for each, but costs the whole board. A search from both ends serves one question, and costs only what it
// visits. Sweeps go first, for as long as they have enough questions left to pay for them.
namespace linkleap {
namespace {

/// Past this the bit sets leave the processor's cache, and most pairs meet long before they cover the board.
constexpr std::size_t mostNodesToSweep = 1 << 15;
constexpr std::size_t fewestQuestionsToSweep = 24;
/// A search from both ends costs about as much as this many sweeps, for a pair that is far apart.
constexpr std::size_t sweepsForOneSearch = 5;
constexpr std::uint32_t unrolledLength = 8;

} // namespace

void SegmentCounter::setTerrain(const Terrain& terrain) {
    graph_.assign(terrain);
    crossings_.clear();
    marks_.resize(graph_.nodeCount());
}

void SegmentCounter::answer(std::span<Question> questions) {
    for (std::size_t first = 0; first < questions.size(); first += batchSize) {
        answerBatch(questions.subspan(first, std::min(batchSize, questions.size() - first)));
    }
}

void SegmentCounter::answerBatch(std::span<Question> questions) {
    open_.clear();
    for (Question& question : questions) {
        question.segments.reset();
        if (const Coord apart = taxicabLength(question.to - question.from); apart <= 1) {
            question.segments = static_cast<int>(apart);
        } else if (graph_.connects(question.from, question.to)) {
            open_.push_back({&question, graph_.exitsOf(question.to), open_.size()});
        }
    }
    if (open_.size() >= fewestQuestionsToSweep && graph_.nodeCount() <= mostNodesToSweep) {
        sweep();
    }
    for (const Open& left : open_) {
        left.question->segments = searchFromBothEnds(*left.question);
    }
}

// Loops of one length follow one another, so the processor guesses where each ends.
void SegmentCounter::listCrossings() {
    std::vector<std::uint32_t> lengths(graph_.nodeCount());
    nodesOfLength_.assign(graph_.nodeCount(), 0);
    std::uint32_t longest = unrolledLength;
    for (Node node = 1; node < lengths.size(); ++node) {
        ++nodesOfLength_[lengths[node] = graph_.lengthOf(node)];
        longest = std::max(longest, lengths[node]);
    }
    nodesOfLength_.resize(longest + 1);
    std::vector<std::uint32_t> nextRank(longest + 1);
    std::exclusive_scan(nodesOfLength_.begin(), nodesOfLength_.end(), nextRank.begin(), 1U);
    std::vector<Node> ranked(lengths.size());
    ranks_.assign(lengths.size(), 0);
    for (Node node = 1; node < lengths.size(); ++node) {
        ranks_[node] = static_cast<std::uint16_t>(nextRank[lengths[node]]++);
        ranked[ranks_[node]] = node;
    }
    crossings_.resize(std::reduce(lengths.begin(), lengths.end()));
    std::uint16_t* next = crossings_.data();
    for (const Node node : std::span(ranked).subspan(1)) {
        graph_.forEachCrossing(node, [&](Node crossed) { *next++ = ranks_[crossed]; });
    }
}

void SegmentCounter::sweep() {
    if (crossings_.empty()) {
        listCrossings();
    }
    reached_.assign(graph_.nodeCount(), {});
    reachedBefore_.resize(graph_.nodeCount());
    reachedBefore_[SegmentGraph::noNode] = {};
    for (Open& open : open_) {
        for (Node& target : open.targets) {
            target = ranks_[target];
        }
        for (const Node node : graph_.exitsOf(open.question->from)) {
            reached_[ranks_[node]].words[open.bit / 64] |= std::uint64_t{1} << open.bit % 64;
        }
    }
    reached_[SegmentGraph::noNode] = {};

    for (int segments = 1;; ++segments) {
        std::size_t kept = 0;
        for (const Open open : open_) {
            std::uint64_t arrivals = 0;
            for (const Node rank : open.targets) {
                arrivals |= reached_[rank].words[open.bit / 64];
            }
            open.question->segments = segments; // a later sweep overwrites it if it has not arrived
            open_[kept] = open;
            kept += ~arrivals >> open.bit % 64 & 1U;
        }
        open_.resize(kept);
        // Stop when searching for each open question would be cheaper than more sweeps, guessing that as many
        // sweeps are still needed as have been made.
        if (kept * sweepsForOneSearch <= static_cast<std::size_t>(segments)) {
            return;
        }
        spreadOneLayer();
    }
}

void SegmentCounter::spreadOneLayer() {
    std::swap(reached_, reachedBefore_);
    QuestionBits* after = reached_.data();
    const QuestionBits* const before = reachedBefore_.data();
    const std::uint16_t* next = crossings_.data();
    const auto spreadTo = [&](auto length) {
        for (auto left = nodesOfLength_[length]; left > 0; --left, next += length) {
            QuestionBits bits = before[*next];
            for (std::size_t crossed = 1; crossed < length; ++crossed) {
                for (std::size_t word = 0; word < bits.words.size(); ++word) {
                    bits.words[word] |= before[next[crossed]].words[word];
                }
            }
            *++after = bits;
        }
    };
    // Most nodes are short, and with a constant length their loops are unrolled.
    [&]<std::size_t... Shorter>(std::index_sequence<Shorter...>) {
        (spreadTo(std::integral_constant<std::size_t, Shorter + 1>()), ...);
    }(std::make_index_sequence<unrolledLength>());
    for (std::size_t length = unrolledLength + 1; length < nodesOfLength_.size(); ++length) {
        spreadTo(length);
    }
}

int SegmentCounter::searchFromBothEnds(const Question& question) {
    struct Side {
        Node* queue;
        std::uint8_t mark;
        std::size_t layerStart = 0;
        std::size_t size = 0;
    };
    for (std::vector<Node>& queue : queues_) {
        queue.resize(std::max(queue.size(), graph_.nodeCount() + 1));
    }
    std::uint8_t* const marks = marks_.data();
    std::uint8_t met = 0;
    const auto visit = [&](Side& side, Node node) {
        const std::uint8_t mark = marks[node];
        met |= static_cast<std::uint8_t>(mark & ~side.mark);
        marks[node] = side.mark;
        side.queue[side.size] = node;
        side.size += static_cast<std::size_t>(mark == 0);
    };

    Side near{queues_[0].data(), 1};
    Side far{queues_[1].data(), 2};
    const auto start = [&](Side& side, Point end) {
        for (const Node node : graph_.exitsOf(end)) {
            if (node != SegmentGraph::noNode) {
                visit(side, node);
            }
        }
    };
    start(near, question.from);
    start(far, question.to);

    int segments = 1;
    while (met == 0) { // the ends are connected, so the sides do meet
        ++segments;
        if (near.size - near.layerStart > far.size - far.layerStart) {
            std::swap(near, far);
        }
        for (const std::size_t layerEnd = near.size; near.layerStart < layerEnd && met == 0;) {
            graph_.forEachCrossing(near.queue[near.layerStart++], [&](Node node) { visit(near, node); });
        }
    }
    for (const Side& side : {near, far}) {
        for (const Node node : std::span(side.queue, side.size)) {
            marks[node] = 0;
        }
    }
    return segments;
}

} // namespace linkleap
