#include "linkup/session/campaign_progress.h"

#include <algorithm>
#include <numeric>

namespace linkleap {

CampaignProgress::CampaignProgress(std::vector<int> stars) : stars_(std::move(stars)) {}

bool CampaignProgress::isOpen(int level) const {
    return std::count(stars_.begin(), stars_.begin() + level, 0) <= mostSkipped;
}

int CampaignProgress::levelsWon() const {
    return static_cast<int>(std::ssize(stars_) - std::ranges::count(stars_, 0));
}

int CampaignProgress::starsEarned() const {
    return std::accumulate(stars_.begin(), stars_.end(), 0);
}

int CampaignProgress::nextLevel() const {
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
