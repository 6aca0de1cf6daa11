#include "linkup/pairing_search.h"

#include "linkup/link_grid.h"
#include "solver/random.h"

#include <array>
#include <optional>

namespace linkleap {
namespace {

/// Some of one face's tiles, a bit for each.
using Members = std::uint64_t;
constexpr int mostMembers = 64;

constexpr Members only(int member) {
    return Members{1} << member;
}

constexpr int firstOf(Members members) {
    return std::countr_zero(members);
}

constexpr Members withoutFirst(Members members) {
    return members & (members - 1);
}

constexpr bool hasAtMostFour(Members members) {
    return withoutFirst(withoutFirst(withoutFirst(withoutFirst(members)))) == 0;
}

class PairingSearch {
public:
    PairingSearch(const Board& board, Effort& effort);
    Solution run();

private:
    struct Group {
        int firstTile = 0;
        Members left = 0;
        /// How often pairing this face has led to a dead end, lately.
        int blame = 0;
    };
    struct Member {
        int face;
        int index;
    };
    struct Choice {
        int face;
        int a;
        int b;
    };
    struct Mark {
        std::size_t removals;
        std::size_t bans;
    };
    struct Ban {
        int tile;
        Members allowedBefore;
    };
    struct Decision {
        Choice choice;
        Mark before;
        bool checked;
    };
    using Reaches = std::array<LinkGrid::Reach, mostMembers>;

    std::optional<Verdict> attempt(std::int64_t failuresAllowed);
    std::optional<Choice> playSafeMoves();
    bool playSafeMoveOf(int face, std::optional<Choice>& choice);
    bool clearsFace(int face);
    bool relax();
    bool relaxFace(int face, Members present);
    bool clearsWhenRelaxed();

    void measure(const Group& group, Members members, Reaches& reaches) const;
    Members partnersOf(const Group& group, int member) const {
        return allowed_[group.firstTile + member] & group.left;
    }
    void remove(int face, int member);
    void take(Choice choice);
    void ban(const Group& group, int a, int b);
    void banOpposites(const Group& group);
    Mark mark() const { return {removals_.size(), bans_.size()}; }
    void undoTo(Mark mark);
    bool isCleared() const { return removals_.size() == spots_.size(); }
    std::vector<Point> tilesLeft() const;

    LinkGrid grid_;
    Effort& effort_;
    Random random_{0};
    std::vector<Group> groups_;
    std::vector<LinkGrid::Spot> spots_; // by tile: face by face
    std::vector<Members> allowed_;      // by tile: the twins that it may still be paired with
    std::vector<Member> removals_;
    std::vector<Ban> bans_;
    std::vector<std::pair<int, Members>> unrelaxed_;
    std::vector<Point> leftByBestTry_;
};

PairingSearch::PairingSearch(const Board& board, Effort& effort) : grid_(board), effort_(effort) {
    int tiles = 0;
    for (const int count : board.faceCounts()) {
        groups_.push_back({std::exchange(tiles, tiles + count)});
    }
    spots_.resize(tiles);
    allowed_.resize(tiles);
    for (const Point cell : board.tiles()) {
        Group& group = groups_[board.at(cell).face()];
        const int member = std::countr_one(group.left);
        group.left |= only(member);
        spots_[group.firstTile + member] = LinkGrid::Spot::of(cell);
        allowed_[group.firstTile + member] = ~only(member);
    }
    leftByBestTry_ = tilesLeft();
}

Solution PairingSearch::run() {
    std::optional<Verdict> verdict;
    for (std::int64_t failuresAllowed = 8; !verdict; failuresAllowed += failuresAllowed / 4) {
        undoTo({});
        for (Group& group : groups_) {
            group.blame /= 2;
        }
        verdict = attempt(failuresAllowed);
    }
    Solution solution{*verdict};
    if (verdict == Verdict::Winnable) {
        const auto cellOf = [&](Member tile) {
            return spots_[groups_[tile.face].firstTile + tile.index].cell();
        };
        for (std::size_t removal = 0; removal < removals_.size(); removal += 2) {
            solution.moves.push_back({cellOf(removals_[removal]), cellOf(removals_[removal + 1])});
        }
    } else if (verdict == Verdict::Unwinnable) {
        undoTo({});
        solution.stuck = relax() || effort_.isSpent() ? leftByBestTry_ : tilesLeft();
    }
    return solution;
}

// Each decision either takes a pair now or bans it for good. That loses nothing, since a win that pairs
// two linked tiles later can as well pair them at once.
std::optional<Verdict> PairingSearch::attempt(std::int64_t failuresAllowed) {
    std::vector<Decision> decisions;
    for (bool suspect = false;;) {
        const std::optional<Choice> choice = playSafeMoves();
        if (isCleared()) {
            return Verdict::Winnable;
        }
        // The relaxed game costs as much as a whole descent, so it is played only once one has failed.
        if (choice && (!suspect || clearsWhenRelaxed())) {
            decisions.push_back({*choice, mark(), suspect});
            take(*choice);
            continue;
        }
        if (spots_.size() - removals_.size() < leftByBestTry_.size()) {
            leftByBestTry_ = tilesLeft();
        }
        if (effort_.isSpent()) {
            return Verdict::Undecided;
        }
        if (decisions.empty()) {
            return Verdict::Unwinnable;
        }
        const Decision last = decisions.back();
        decisions.pop_back();
        if (last.checked) {
            groups_[last.choice.face].blame += 16;
            if (--failuresAllowed == 0) {
                return std::nullopt;
            }
        }
        undoTo(last.before);
        ban(groups_[last.choice.face], last.choice.a, last.choice.b);
        banOpposites(groups_[last.choice.face]);
        suspect = true;
    }
}

/// Plays whatever cannot hurt. Returns a pair to decide on, of the face most to blame, if there is one.
std::optional<PairingSearch::Choice> PairingSearch::playSafeMoves() {
    const int faces = static_cast<int>(groups_.size());
    std::optional<Choice> choice;
    // Round the faces until a whole round has changed nothing.
    for (int face = random_.below(faces), unchanged = 0; unchanged < faces; ++unchanged) {
        if (groups_[face].left != 0) {
            while (playSafeMoveOf(face, choice)) {
                choice.reset();
                unchanged = 0;
            }
            if (!effort_.spend(grid_.takeWork() + 2)) {
                return std::nullopt;
            }
        }
        face = face + 1 == faces ? 0 : face + 1;
    }
    return choice;
}

bool PairingSearch::playSafeMoveOf(int face, std::optional<Choice>& choice) {
    const Group& group = groups_[face];
    Reaches reaches;
    measure(group, group.left, reaches);
    for (Members rest = group.left; rest != 0; rest = withoutFirst(rest)) {
        const int a = firstOf(rest);
        const Members partners = partnersOf(group, a);
        for (Members later = partners & rest; later != 0; later = withoutFirst(later)) {
            const int b = firstOf(later);
            if (!grid_.links(reaches[a], reaches[b])) {
                continue;
            }
            const Mark before = mark();
            take({face, a, b});
            const bool isForced =
                partners == only(b) || (allowed_[group.firstTile + b] & (group.left | only(a))) == only(a);
            if (isForced || clearsFace(face)) {
                return true;
            }
            undoTo(before);
            if (!choice || group.blame > groups_[choice->face].blame) {
                choice = Choice{face, a, b};
            }
            if (!hasAtMostFour(group.left)) {
                return false; // with many twins, trying each pair costs more than it saves
            }
        }
    }
    return false;
}

/// Takes linked pairs of the face while there are any. Clearing a whole face never hurts, bans or no bans.
bool PairingSearch::clearsFace(int face) {
    const Group& group = groups_[face];
    for (Members rest = group.left; rest != 0; rest = group.left) {
        const int a = firstOf(rest);
        const LinkGrid::Reach reach = grid_.reachOf(spots_[group.firstTile + a]);
        do {
            rest = withoutFirst(rest);
        } while (rest != 0 && !grid_.links(reach, grid_.reachOf(spots_[group.firstTile + firstOf(rest)])));
        if (rest == 0) {
            return false;
        }
        remove(face, a);
        remove(face, firstOf(rest));
    }
    return true;
}

/// Plays the relaxed game, in which a tile may also link to where a twin stood when this began. It removes
/// every tile that real play could, so if it sticks the position is lost.
bool PairingSearch::relax() {
    unrelaxed_.clear();
    for (int face = 0; face < static_cast<int>(groups_.size()); ++face) {
        if (groups_[face].left != 0) {
            unrelaxed_.emplace_back(face, groups_[face].left);
        }
    }
    for (bool changed = true; std::exchange(changed, false);) {
        std::erase_if(unrelaxed_, [&](const auto& entry) {
            changed |= effort_.spend(grid_.takeWork() + 2) && relaxFace(entry.first, entry.second);
            return groups_[entry.first].left == 0;
        });
    }
    return isCleared();
}

bool PairingSearch::relaxFace(int face, Members present) {
    const Group& group = groups_[face];
    Reaches reaches;
    measure(group, present, reaches);
    Members linked = 0;
    Members untested = present;
    for (Members rest = group.left; rest != 0; rest = withoutFirst(rest)) {
        const int a = firstOf(rest);
        untested &= ~only(a);
        for (Members others = allowed_[group.firstTile + a] & untested; others != 0;
             others = withoutFirst(others)) {
            const Members pair = only(a) | only(firstOf(others));
            if ((pair & group.left & ~linked) != 0 && grid_.links(reaches[a], reaches[firstOf(others)])) {
                linked |= pair;
            }
        }
    }
    for (Members gone = linked & group.left; gone != 0; gone = withoutFirst(gone)) {
        remove(face, firstOf(gone));
    }
    return linked != 0;
}

bool PairingSearch::clearsWhenRelaxed() {
    const Mark before = mark();
    const bool clears = relax();
    undoTo(before);
    return clears;
}

void PairingSearch::measure(const Group& group, Members members, Reaches& reaches) const {
    for (; members != 0; members = withoutFirst(members)) {
        reaches[firstOf(members)] = grid_.reachOf(spots_[group.firstTile + firstOf(members)]);
    }
}

void PairingSearch::remove(int face, int member) {
    groups_[face].left ^= only(member);
    grid_.toggle(spots_[groups_[face].firstTile + member]);
    removals_.push_back({face, member});
}

void PairingSearch::take(Choice choice) {
    remove(choice.face, choice.a);
    remove(choice.face, choice.b);
}

void PairingSearch::ban(const Group& group, int a, int b) {
    for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
        const int tile = group.firstTile + from;
        bans_.push_back({tile, std::exchange(allowed_[tile], allowed_[tile] & ~only(to))});
    }
}

/// Of four tiles, two can be paired only if the other two can.
void PairingSearch::banOpposites(const Group& group) {
    for (Members rest = hasAtMostFour(group.left) ? group.left : 0; rest != 0; rest = withoutFirst(rest)) {
        const int a = firstOf(rest);
        for (Members banned = withoutFirst(rest) & ~partnersOf(group, a); banned != 0;
             banned = withoutFirst(banned)) {
            if (const Members others = group.left & ~only(a) & ~only(firstOf(banned)); others != 0) {
                ban(group, firstOf(others), firstOf(withoutFirst(others)));
            }
        }
    }
}

void PairingSearch::undoTo(Mark mark) {
    for (; removals_.size() > mark.removals; removals_.pop_back()) {
        const auto [face, member] = removals_.back();
        groups_[face].left ^= only(member);
        grid_.toggle(spots_[groups_[face].firstTile + member]);
    }
    for (; bans_.size() > mark.bans; bans_.pop_back()) {
        allowed_[bans_.back().tile] = bans_.back().allowedBefore;
    }
}

std::vector<Point> PairingSearch::tilesLeft() const {
    std::vector<Point> cells;
    for (const Group& group : groups_) {
        for (Members rest = group.left; rest != 0; rest = withoutFirst(rest)) {
            cells.push_back(spots_[group.firstTile + firstOf(rest)].cell());
        }
    }
    return cells;
}

} // namespace

bool suitsPairingSearch(const Board& board) {
    return board.rules.gravity == Gravity::None && board.undealtCount() == 0 &&
           std::ranges::all_of(board.faceCounts(),
                               [](int count) { return count % 2 == 0 && count <= mostMembers; });
}

Solution searchPairings(const Board& board, Effort& effort) {
    return PairingSearch(board, effort).run();
}

} // namespace linkleap
