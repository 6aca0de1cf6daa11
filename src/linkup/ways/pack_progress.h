#pragma once

#include <vector>

namespace linkleap {

/// How far a player has come through a pack. Levels are numbered from zero.
class PackProgress {
public:
    static constexpr int mostStars = 3;
    /// So that one hard level never bars the way.
    static constexpr int mostSkipped = 2;

    /// The stars earned on each level: zero where it has not been won. `entrances` are levels that are
    /// open from the start, in rising order.
    explicit PackProgress(std::vector<int> stars, bool isLocked = true, std::vector<int> entrances = {})
        : stars_(std::move(stars)), isLocked_(isLocked), entrances_(std::move(entrances)) {}

    int starsOf(int level) const { return stars_[level]; }
    bool isWon(int level) const { return stars_[level] > 0; }
    /// In a locked pack, a level opens when at most `mostSkipped` of those before it are not yet won. Once an
    /// entrance has been won, the levels before that no longer count.
    bool isOpen(int level) const;
    bool hasEntrances() const { return !entrances_.empty(); }
    int levelsWon() const;
    int starsEarned() const;
    int starsInAll() const { return mostStars * static_cast<int>(stars_.size()); }
    /// Whether the win just made on `level` finishes the pack: every level is now won, and this is either
    /// that level's first win or the last level.
    bool isFinishedBy(int level, int winsOnIt) const;

    /// The level after the furthest one won, if that is open. Otherwise the first with the fewest stars.
    int nextLevel() const;

private:
    std::vector<int> stars_;
    bool isLocked_;
    std::vector<int> entrances_;
};

} // namespace linkleap
