#pragma once

#include "solver/segment_graph.h"

#include <optional>
#include <span>

namespace linkleap {

/// Counts the moves of the route that `findRoute` gives a rook, for many pairs of ends on one bounded
/// terrain. It is fastest when asked about `batchSize` pairs at a time.
class SegmentCounter {
public:
    static constexpr std::size_t batchSize = 256;

    /// Both ends are within the bounds, and may be blocked.
    struct Question {
        Point from;
        Point to;
        /// The answer: nothing if there is no route.
        std::optional<int> segments{};
    };

    void setTerrain(const Terrain& terrain);
    void answer(std::span<Question> questions);

private:
    using Node = SegmentGraph::Node;
    /// One bit for each question of a batch. Aligned so that it lies within one cache line.
    struct alignas(batchSize / 8) QuestionBits {
        std::array<std::uint64_t, batchSize / 64> words;
    };

    /// A question that is known to have a route.
    struct Open {
        Question* question;
        /// A sweep turns these nodes into their ranks.
        SegmentGraph::Exits targets;
        std::size_t bit;
    };

    void answerBatch(std::span<Question> questions);
    void listCrossings();
    void sweep();
    void spreadOneLayer();
    int searchFromBothEnds(const Question& question);

    SegmentGraph graph_;
    std::vector<Open> open_;

    /// Sweeps take the nodes by rising length, and name each by its *rank* in that order.
    std::vector<std::uint16_t> ranks_;
    std::vector<std::uint32_t> nodesOfLength_;
    /// The ranks that each node crosses, node after node.
    std::vector<std::uint16_t> crossings_;
    /// For each rank, the questions that have a route of exactly so many segments to it.
    std::vector<QuestionBits> reached_;
    std::vector<QuestionBits> reachedBefore_;

    /// For each node, which end of the question it has been reached from. All clear between searches.
    std::vector<std::uint8_t> marks_;
    std::array<std::vector<Node>, 2> queues_;
};

} // namespace linkleap
