#include "linkup/ways/pack_progress.h"

#include <algorithm>
#include <numeric>

namespace linkleap {

bool PackProgress::isOpen(int level) const {
    if (!isLocked_ || std::ranges::binary_search(entrances_, level)) {
        return true;
    }
    int from = 0;
    for (const int entrance : entrances_) {
        from = entrance < level && isWon(entrance) ? entrance : from;
    }
    return std::count(stars_.begin() + from, stars_.begin() + level, 0) <= mostSkipped;
}

int PackProgress::levelsWon() const {
    return static_cast<int>(std::ssize(stars_) - std::ranges::count(stars_, 0));
}

int PackProgress::starsEarned() const {
    return std::accumulate(stars_.begin(), stars_.end(), 0);
}

bool PackProgress::isFinishedBy(int level, int winsOnIt) const {
    return levelsWon() == std::ssize(stars_) && (winsOnIt == 1 || level + 1 == std::ssize(stars_));
}

int PackProgress::nextLevel() const {
    int onward = static_cast<int>(stars_.size());
    while (onward > 0 && !isWon(onward - 1)) {
        --onward;
    }
    if (onward < std::ssize(stars_) && isOpen(onward)) {
        return onward;
    }
    return static_cast<int>(std::ranges::min_element(stars_) - stars_.begin());
}

} // namespace linkleap
