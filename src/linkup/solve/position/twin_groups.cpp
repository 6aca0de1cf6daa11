#include "linkup/solve/position/twin_groups.h"

#include <numeric>

namespace linkleap {

TwinGroups::TwinGroups(const Board& board) {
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
}

} // namespace linkleap
