#pragma once

#include "linkup/rules/board.h"

#include <span>

namespace linkleap {

/// A board's tiles, numbered as in Position and grouped by face. Groups come in the order in which their
/// faces are first met, so a search over them does not depend on how the board numbers its faces.
class TwinGroups {
public:
    explicit TwinGroups(const Board& board);

    /// The number of faces in use. The `?` tiles form one more group, of this number.
    int faceCount() const { return static_cast<int>(firsts_.size()) - 2; }
    int groupOf(int tile) const { return groupOf_[tile]; }

    /// All tiles, group by group. A tile's place in this list is its rank.
    const std::vector<int>& ranked() const { return ranked_; }
    int firstRank(int group) const { return firsts_[group]; }
    int size(int group) const { return firsts_[group + 1] - firsts_[group]; }
    std::span<const int> tiles(int group) const {
        return std::span(ranked_).subspan(firstRank(group), size(group));
    }

    /// The searches' form of `Board::mayPair`, for two tiles of one group or with a `?` among them.
    bool match(int a, int b) const { return listedLooks_.empty() || areListedOrFree(a, b); }
    /// Whether the face is of listed looks, so that some of its tiles may not match.
    bool isListed(int group) const {
        return !listedLooks_.empty() && listedLooks_[tiles(group).front()] != unlisted;
    }

private:
    static constexpr Look unlisted = -1;

    bool areListedOrFree(int a, int b) const;

    std::vector<int> groupOf_;
    std::vector<int> firsts_;
    std::vector<int> ranked_;
    std::vector<Look> listedLooks_; // by tile; empty if faces decide matching
    std::vector<LookPair> lookPairs_;
};

} // namespace linkleap
