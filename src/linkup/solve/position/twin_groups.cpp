#include "linkup/solve/position/twin_groups.h"

#include "linkup/rules/traits.h"

#include <numeric>

namespace linkleap {

TwinGroups::TwinGroups(const Board& board) : lookPairs_(board.lookPairs()) {
    constexpr int unknown = -1;
    std::vector<int> groupOfFace(board.labels().size(), unknown);
    int faces = 0;
    for (const Point cell : board.bounds()) {
        if (const Cell content = board.at(cell); content.hasFace()) {
            int& group = groupOfFace[content.face()];
            group = group == unknown ? faces++ : group;
            groupOf_.push_back(group);
        } else if (content.isUndealt()) {
            groupOf_.push_back(unknown);
        }
    }
    std::ranges::replace(groupOf_, unknown, faces);

    firsts_.resize(faces + 2);
    for (const int group : groupOf_) {
        ++firsts_[group];
    }
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    ranked_.resize(groupOf_.size());
    for (int tile = static_cast<int>(groupOf_.size()) - 1; tile >= 0; --tile) {
        ranked_[--firsts_[groupOf_[tile]]] = tile;
    }

    if (!facesDecideMatching(board)) {
        for (const Point cell : board.tiles()) {
            const Look look = board.at(cell).look();
            listedLooks_.push_back(board.isListed(look) ? look : unlisted);
        }
    }
}

bool TwinGroups::areListedOrFree(int a, int b) const {
    const LookPair looks{listedLooks_[a], listedLooks_[b]};
    return looks[0] == unlisted || looks[1] == unlisted || std::ranges::binary_search(lookPairs_, looks);
}

} // namespace linkleap
