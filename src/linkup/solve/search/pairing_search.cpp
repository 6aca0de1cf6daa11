#include "linkup/solve/search/pairing_search.h"

#include "linkup/rules/traits.h"
#include "linkup/solve/position/twin_links.h"

#include <optional>

namespace linkleap {
namespace {

using Members = TwinLinks::Members;

constexpr Members only(int member) {
    return Members{1} << member;
}

constexpr int firstOf(Members members) {
    return std::countr_zero(members);
}

constexpr Members withoutFirst(Members members) {
    return members & (members - 1);
}

/// Plays greedily until the game sticks. Some pair that was played then took a twin that a stuck tile could
/// have used. The search branches on that pair: either it is *kept* in every game from then on, or *banned*.
/// Two tiles of one face that do not match are banned from the start. Ice and locks open as links do, so a
/// tile that they hold counts as one that does not link yet.
class PairingSearch {
public:
    PairingSearch(const Board& board, Effort& effort);
    Solution run();
    /// Adds the solutions that the bans so far allow. False if it stopped before the last.
    bool countInto(int& found);

private:
    struct Group {
        int firstTile;
        Members all;
        Members left;
        /// How often pairing this face has led to a dead end, lately.
        int blame = 0;
    };
    struct MemberPair {
        int face;
        int a;
        int b;
    };
    struct Ban {
        int tile;
        Members allowedBefore;
    };
    struct Decision {
        MemberPair pair;
        std::size_t bansBefore;
    };
    static constexpr int everyFace = -1;

    Verdict decide();
    std::optional<Verdict> attempt(std::int64_t failuresAllowed, bool bansFirst);
    template <class Visit>
    void goRoundFaces(int goal, Visit changes);
    bool isCleared(int face) const { return face != everyFace && groups_[face].left == 0; }
    void playGreedily();
    // Nearly all the time goes in these two, and in joined sources GCC leaves their small calls in place.
    [[gnu::flatten]] bool playPairOf(int face);
    [[gnu::flatten]] Members relaxedRemovals(const Group& group);
    bool clearsWhenRelaxed(int face);
    std::optional<MemberPair> regrettedPair();

    void toggle(Group& group, Members members);
    void rewindTo(std::size_t plays);
    void rewindToAllowed();
    void limitPartners(const Group& group, int member, Members partners);
    void keep(MemberPair pair);
    void ban(MemberPair pair);
    void unbanTo(std::size_t bans);
    void blame(int face);
    std::vector<Point> tilesLeft() const;

    TwinLinks links_;
    Effort& effort_;
    std::vector<Group> groups_;
    std::vector<Members> allowed_; // by tile: the twins that it may still be paired with
    std::vector<MemberPair> plays_;
    std::vector<Ban> bans_;
    std::vector<int> byBlame_; // the faces, most to blame first
    std::vector<int> unfinished_;
    std::vector<std::pair<int, Members>> relaxed_;
    std::size_t playsInBestTry_ = 0;
    std::vector<Point> stuck_; // what the best try left, or what even the relaxed game does
};

PairingSearch::PairingSearch(const Board& board, Effort& effort) : links_(board), effort_(effort) {
    const TwinGroups& twins = links_.twins();
    for (int face = 0; face < twins.faceCount(); ++face) {
        const Members all = ~Members{0} >> (TwinLinks::mostMembers - twins.size(face));
        groups_.push_back({twins.firstRank(face), all, all});
        byBlame_.push_back(face);
        const std::span<const int> tiles = twins.tiles(face);
        for (int member = 0; member < twins.size(face); ++member) {
            Members& allowed = allowed_.emplace_back(all & ~only(member));
            for (int other = 0; twins.isListed(face) && other < twins.size(face); ++other) {
                allowed &= twins.match(tiles[member], tiles[other]) ? all : ~only(other);
            }
        }
    }
}

/// Under the bans so far, with restarts.
Verdict PairingSearch::decide() {
    const std::size_t givenBans = bans_.size();
    std::optional<Verdict> verdict;
    for (std::int64_t attempts = 0, failuresAllowed = 8; !verdict; failuresAllowed += failuresAllowed / 4) {
        unbanTo(givenBans);
        attempts == 0 ? rewindToAllowed() : rewindTo(0);
        for (Group& group : groups_) {
            group.blame = group.blame * 3 / 4;
        }
        // Banning first soon wins an easy board. Keeping first gets to the bottom of a hard one.
        verdict = attempt(failuresAllowed, attempts++ % 3 == 0);
    }
    unbanTo(givenBans);
    return *verdict;
}

// Any other solution has a first pair of this win that it lacks. So the others fall into one class for each
// pair: those that keep the pairs before it, and ban it. The late pairs go first, as their classes are small.
bool PairingSearch::countInto(int& found) {
    const Verdict verdict = decide();
    if (verdict != Verdict::Winnable) {
        return verdict == Verdict::Unwinnable;
    }
    if (++found > SolutionCount::most) {
        return false;
    }
    std::vector<Decision> kept;
    for (const MemberPair pair : plays_) {
        if (allowed_[groups_[pair.face].firstTile + pair.a] != only(pair.b)) {
            kept.push_back({pair, bans_.size()});
            keep(pair);
        }
    }
    for (; !kept.empty(); kept.pop_back()) {
        unbanTo(kept.back().bansBefore);
        ban(kept.back().pair);
        if (!effort_.spend(std::ssize(allowed_)) || !countInto(found)) {
            return false;
        }
    }
    return true;
}

Solution PairingSearch::run() {
    const Verdict verdict = decide();
    Solution solution{verdict};
    if (verdict == Verdict::Winnable) {
        for (const auto [face, a, b] : plays_) {
            const int first = groups_[face].firstTile;
            solution.moves.push_back({links_.cellOf(first + a), links_.cellOf(first + b)});
        }
    } else if (verdict == Verdict::Unwinnable) {
        solution.stuck = std::move(stuck_);
    }
    return solution;
}

// Each decision keeps a pair for good, or bans it for good, so the two branches cover every pairing.
std::optional<Verdict> PairingSearch::attempt(std::int64_t failuresAllowed, bool bansFirst) {
    std::vector<Decision> decisions;
    playGreedily();
    for (int decidedFace = everyFace; 2 * plays_.size() < allowed_.size();) {
        if (plays_.size() > playsInBestTry_) {
            playsInBestTry_ = plays_.size();
            stuck_ = tilesLeft();
        }
        const std::optional<MemberPair> pair =
            clearsWhenRelaxed(decidedFace) ? regrettedPair() : std::nullopt;
        if (!effort_.spend(static_cast<std::int64_t>(groups_.size() + plays_.size() / 2))) {
            return Verdict::Undecided;
        }
        if (pair) {
            decisions.push_back({*pair, bans_.size()});
            decidedFace = pair->face;
            bansFirst ? ban(*pair) : keep(*pair);
        } else if (decisions.empty()) {
            return Verdict::Unwinnable;
        } else {
            const Decision last = decisions.back();
            decisions.pop_back();
            decidedFace = last.pair.face;
            blame(decidedFace);
            if (--failuresAllowed == 0) {
                return std::nullopt;
            }
            unbanTo(last.bansBefore);
            bansFirst ? keep(last.pair) : ban(last.pair);
        }
        // If a pair that was already played has been kept, nothing changes, and the game is still stuck.
        // After any other decision, take back what is no longer allowed and play on.
        if (!pair || bansFirst) {
            rewindToAllowed();
            playGreedily();
        }
    }
    return Verdict::Winnable;
}

/// Visits the faces that have tiles left, round and round, until the `goal` face is cleared or a whole round
/// has changed nothing.
template <class Visit>
void PairingSearch::goRoundFaces(int goal, Visit changes) {
    unfinished_ = byBlame_;
    for (int lastChanged = everyFace;;) {
        std::erase_if(unfinished_, [&](int face) { return groups_[face].left == 0; });
        bool changed = false;
        for (const int face : unfinished_) {
            if (isCleared(goal) || !effort_.spend(links_.takeWork() + 7)) {
                return;
            }
            if (changes(face)) {
                changed = true;
                lastChanged = face;
            } else if (face == lastChanged) {
                return;
            }
        }
        if (!changed) {
            return;
        }
    }
}

void PairingSearch::playGreedily() {
    goRoundFaces(everyFace, [&](int face) {
        const std::size_t before = plays_.size();
        while (playPairOf(face)) {
        }
        return plays_.size() > before;
    });
}

bool PairingSearch::playPairOf(int face) {
    Group& group = groups_[face];
    const Members free = links_.freeAmong(group.firstTile, group.left);
    const Members* const allowed = &allowed_[group.firstTile];
    const Members pair = links_.withLinksAmong(group.firstTile, free, [=](auto links) {
        for (Members rest = free; withoutFirst(rest) != 0; rest = withoutFirst(rest)) {
            const int a = firstOf(rest);
            for (Members later = allowed[a] & rest; later != 0; later = withoutFirst(later)) {
                if (links(a, firstOf(later))) {
                    return only(a) | only(firstOf(later));
                }
            }
        }
        return Members{0};
    });
    if (pair != 0) {
        toggle(group, pair);
        plays_.push_back({face, firstOf(pair), firstOf(withoutFirst(pair))});
    }
    return pair != 0;
}

/// Plays on in the *relaxed* game, where a tile may also go alone, by linking to where an allowed twin stood.
/// That removes every tile that real play could, so if even this sticks, the decisions so far lose.
///
/// It stops once `face`, the one last decided on, is cleared. The decision changed nothing for the other
/// faces, and the relaxed game cleared them before it, so it would again.
bool PairingSearch::clearsWhenRelaxed(int face) {
    goRoundFaces(face, [&](int other) {
        const Members gone = relaxedRemovals(groups_[other]);
        if (gone != 0) {
            toggle(groups_[other], gone);
            relaxed_.emplace_back(other, gone);
        }
        return gone != 0;
    });
    bool clears = isCleared(face);
    if (face == everyFace) {
        std::vector<Point> left = tilesLeft();
        clears = left.empty();
        if (!clears) {
            stuck_ = std::move(left);
        }
    }
    for (; !relaxed_.empty(); relaxed_.pop_back()) {
        toggle(groups_[relaxed_.back().first], relaxed_.back().second);
    }
    return clears;
}

Members PairingSearch::relaxedRemovals(const Group& group) {
    const Members free = links_.freeAmong(group.firstTile, group.all);
    const Members* const allowed = &allowed_[group.firstTile];
    return links_.withLinksAmong(group.firstTile, free, [=, left = group.left](auto links) {
        Members untried = free;
        Members unlinked = left;
        for (Members rest = left & free; rest != 0; rest = withoutFirst(rest)) {
            const int a = firstOf(rest);
            untried &= ~only(a);
            for (Members others = allowed[a] & untried; others != 0; others = withoutFirst(others)) {
                const Members pair = only(a) | only(firstOf(others));
                if ((pair & unlinked) != 0 && links(a, firstOf(others))) {
                    unlinked &= ~pair;
                }
            }
        }
        return left & ~unlinked;
    });
}

/// A pair that was played, though a tile that is now stuck links to where one of the two stood.
std::optional<PairingSearch::MemberPair> PairingSearch::regrettedPair() {
    for (const int face : byBlame_) {
        const Group& group = groups_[face];
        for (Members rest = links_.freeAmong(group.firstTile, group.left); rest != 0;
             rest = withoutFirst(rest)) {
            const int tile = group.firstTile + firstOf(rest);
            for (Members gone = allowed_[tile] & ~group.left; gone != 0; gone = withoutFirst(gone)) {
                const int twin = firstOf(gone);
                const auto linksToTwin = [&](auto links) { return links(firstOf(rest), twin); };
                if (links_.withLinksAmong(group.firstTile, only(firstOf(rest)) | only(twin), linksToTwin)) {
                    return *std::ranges::find_if(plays_, [&](MemberPair play) {
                        return play.face == face && (play.a == twin || play.b == twin);
                    });
                }
            }
        }
        if (!effort_.spend(links_.takeWork())) {
            break;
        }
    }
    return std::nullopt;
}

void PairingSearch::toggle(Group& group, Members members) {
    group.left ^= members;
    for (; members != 0; members = withoutFirst(members)) {
        links_.toggle(group.firstTile + firstOf(members), (group.left & only(firstOf(members))) == 0);
    }
}

void PairingSearch::rewindTo(std::size_t plays) {
    for (; plays_.size() > plays; plays_.pop_back()) {
        const auto [face, a, b] = plays_.back();
        toggle(groups_[face], only(a) | only(b));
    }
}

void PairingSearch::rewindToAllowed() {
    const auto firstBanned = std::ranges::find_if(plays_, [&](MemberPair play) {
        return (allowed_[groups_[play.face].firstTile + play.a] & only(play.b)) == 0;
    });
    rewindTo(firstBanned - plays_.begin());
}

void PairingSearch::limitPartners(const Group& group, int member, Members partners) {
    const int tile = group.firstTile + member;
    bans_.push_back({tile, std::exchange(allowed_[tile], allowed_[tile] & partners)});
}

void PairingSearch::keep(MemberPair pair) {
    const Group& group = groups_[pair.face];
    const Members both = only(pair.a) | only(pair.b);
    for (Members rest = group.all; rest != 0; rest = withoutFirst(rest)) {
        limitPartners(group, firstOf(rest), (both & only(firstOf(rest))) != 0 ? both : ~both);
    }
}

/// In a face of four tiles, banning one pair bans the other two as well: together they would force it.
void PairingSearch::ban(MemberPair pair) {
    const Group& group = groups_[pair.face];
    const Members both = only(pair.a) | only(pair.b);
    for (Members rest = group.all == 0b1111 ? group.all : both; rest != 0; rest = withoutFirst(rest)) {
        limitPartners(group, firstOf(rest), (both & only(firstOf(rest))) != 0 ? ~both : both);
    }
}

void PairingSearch::unbanTo(std::size_t bans) {
    for (; bans_.size() > bans; bans_.pop_back()) {
        allowed_[bans_.back().tile] = bans_.back().allowedBefore;
    }
}

void PairingSearch::blame(int face) {
    groups_[face].blame += 16;
    const auto place = std::ranges::find(byBlame_, face);
    const auto newPlace = std::partition_point(
        byBlame_.begin(), place, [&](int other) { return groups_[other].blame > groups_[face].blame; });
    std::rotate(newPlace, place, place + 1);
}

std::vector<Point> PairingSearch::tilesLeft() const {
    std::vector<Point> cells;
    for (const Group& group : groups_) {
        for (Members rest = group.left; rest != 0; rest = withoutFirst(rest)) {
            cells.push_back(links_.cellOf(group.firstTile + firstOf(rest)));
        }
    }
    return cells;
}

} // namespace

bool suitsPairingSearch(const Board& board) {
    return tilesStayPut(board.rules) && board.undealtCount() == 0 &&
           std::ranges::all_of(board.faceCounts(),
                               [](int count) { return count % 2 == 0 && count <= TwinLinks::mostMembers; });
}

Solution searchPairings(const Board& board, Effort& effort) {
    return PairingSearch(board, effort).run();
}

SolutionCount countPairings(const Board& board, Effort& effort) {
    SolutionCount count;
    count.isExact = PairingSearch(board, effort).countInto(count.found);
    return count;
}

} // namespace linkleap
