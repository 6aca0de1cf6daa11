#pragma once

#include "linkup/solve/position/link_grid.h"
#include "linkup/solve/position/tile_holds.h"
#include "linkup/solve/position/twin_groups.h"

#include <array>

namespace linkleap {

/// Link tests between twins that stay put, one face at a time. What depends only on where two twins stand is
/// worked out once. Tiles go by their rank in TwinGroups, and a *member* is a tile's place within its face.
class TwinLinks {
public:
    /// Some of one face's tiles, a bit for each.
    using Members = std::uint64_t;
    static constexpr int mostMembers = 64;

    explicit TwinLinks(const Board& board);

    const TwinGroups& twins() const { return twins_; }
    Point cellOf(int tile) const { return spots_[tile].cell(); }
    /// Takes a tile away, or puts it back.
    void toggle(int tile, bool isGone) {
        grid_.toggle(spots_[tile]);
        if (!holds_.isEmpty()) [[unlikely]] {
            holds_.setGone(twins_.ranked()[tile], isGone);
        }
    }
    /// Those of these members that neither ice nor a lock holds.
    Members freeAmong(int firstTile, Members members) const {
        for (Members rest = holds_.isEmpty() ? 0 : members; rest != 0; rest &= rest - 1) {
            const int member = std::countr_zero(rest);
            members &= ~(Members{holds_.isFree(twins_.ranked()[firstTile + member]) ? 0U : 1U} << member);
        }
        return members;
    }

    /// Looks around these members of the face that starts at `firstTile`, whether they are there or gone.
    /// Returns what `use` makes of a function that says whether two of them link. It must toggle no tile.
    template <class Use>
    auto withLinksAmong(int firstTile, Members members, Use use) {
        const LinkGrid::Spot* const spots = &spots_[firstTile];
        if (!grid_.linksBySight()) [[unlikely]] {
            for (; members != 0; members &= members - 1) {
                reaches_[std::countr_zero(members)] = grid_.reachOf(spots[std::countr_zero(members)]);
            }
            return use([this](int a, int b) { return grid_.links(reaches_[a], reaches_[b]); });
        }
        for (; members != 0; members &= members - 1) {
            const int member = std::countr_zero(members);
            const LinkGrid::Sight sight = grid_.sightOf(spots[member]);
            across_[member] = sight.across;
            along_[member] = sight.along;
        }
        std::int64_t tests = 0;
        const std::size_t* const firstGaps = &firstGap_[firstTile];
        const auto result = use([&](int a, int b) {
            ++tests;
            return grid_.linksInThree({across_[a], along_[a]}, {across_[b], along_[b]},
                                      gaps_[firstGaps[a] + b]);
        });
        work_ += tests;
        return result;
    }

    /// The work done since the last call, in Effort's units.
    std::int64_t takeWork() { return grid_.takeWork() + std::exchange(work_, 0); }

private:
    LinkGrid grid_;
    TwinGroups twins_;
    TileHolds holds_;
    std::vector<LinkGrid::Spot> spots_;
    std::vector<LinkGrid::Gap> gaps_; // for each tile, one to each member of its face
    std::vector<std::size_t> firstGap_;
    std::int64_t work_ = 0;
    // The halves of each member's Sight. Side by side, GCC works them out in one vector, which is slower.
    std::array<std::uint64_t, mostMembers> across_{};
    std::array<std::uint64_t, mostMembers> along_{};
    std::array<LinkGrid::Reach, mostMembers> reaches_{};
};

} // namespace linkleap
