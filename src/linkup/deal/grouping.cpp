#include "linkup/deal/grouping.h"

#include "linkup/rules/gravity.h"
#include "linkup/rules/marks.h"
#include "linkup/rules/traits.h"
#include "linkup/solve/rooms.h"

namespace linkleap {

bool needsGrouping(const Board& shape) {
    const std::vector<Point> tiles = shape.tiles();
    if (linksByRook(shape.rules) || tiles.empty()) {
        return false;
    }
    const Rooms rooms = findRooms(shape);
    const auto roomOf = [&](Point cell) { return rooms.ofCell[shape.bounds().indexOf(cell)]; };
    LinkGrid bare(withoutTiles(shape));
    Random random(0);
    int tested = 0;
    int apart = 0;
    for (int sample = 0; sample < 300; ++sample) {
        const Point a = random.pick(tiles);
        if (const Point b = random.pick(tiles); a != b && roomOf(a) == roomOf(b)) {
            ++tested;
            apart += bare.links(LinkGrid::Spot::of(a), LinkGrid::Spot::of(b)) ? 0 : 1;
        }
    }
    return 10 * apart >= tested;
}

Grouping::Grouping(const Board& shape, Board dealt, std::vector<Pair> proof, std::uint64_t seed)
    : board_(std::move(dealt)), proof_(std::move(proof)), random_(seed), bare_(withoutTiles(shape)),
      couplesOfFace_(board_.labels().size()) {
    const std::vector<Point> starts = shape.tiles();
    const std::vector<Look> keys = keysOf(shape);
    // A key that went later would break the proof.
    const auto mayTrade = [&](Point cell) {
        return shape.at(cell).isUndealt() && std::ranges::count(keys, board_.at(cell).look()) == 0;
    };
    Position position(shape);
    for (const auto& [first, second] : proof_) {
        const Position::Tile a = position.tileAt(LinkGrid::Spot::of(first));
        const Position::Tile b = position.tileAt(LinkGrid::Spot::of(second));
        position.play(a, b);
        const auto couple = static_cast<int>(couples_.size());
        couples_.push_back({a,
                            {starts[a], starts[b]},
                            {runThrough(shape, starts[a]).floor, runThrough(shape, starts[b]).floor},
                            mayTrade(starts[a]) && mayTrade(starts[b])});
        couplesOfFace_[faceOf(couple)].push_back(couple);
        if (couples_.back().isFree) {
            free_.push_back(couple);
        }
    }
}

bool Grouping::clash(Pair one, Pair other) {
    const auto links = [&](Point a, Point b) {
        return a == b || bare_.links(LinkGrid::Spot::of(a), LinkGrid::Spot::of(b));
    };
    return links(one.first, other.first) != links(one.second, other.second) ||
           links(one.first, other.second) != links(one.second, other.first);
}

int Grouping::clashesOf(int couple) {
    // Among more pairs than this, a wrong choice can usually be made up for.
    constexpr std::size_t mostCompared = 12;
    const std::vector<int>& group = couplesOfFace_[faceOf(couple)];
    if (group.size() > mostCompared) {
        return 0;
    }
    return static_cast<int>(std::ranges::count_if(group, [&](int other) {
        return other != couple && clash(couples_[couple].floors, couples_[other].floors);
    }));
}

/// How many twins from other pairs stand next to its tiles, at a side or a corner.
int Grouping::crowdingOf(int couple) const {
    const auto [first, second] = couples_[couple].cells;
    int count = 0;
    for (const Point cell : {first, second}) {
        for (const Point near : Rect{cell, cell}.grown(1)) {
            count += near != first && near != second && board_.mayPair(near, cell) ? 1 : 0;
        }
    }
    return count;
}

void Grouping::swapFaces(int a, int b) {
    std::iter_swap(std::ranges::find(couplesOfFace_[faceOf(a)], a),
                   std::ranges::find(couplesOfFace_[faceOf(b)], b));
    for (const auto end : {&Pair::first, &Pair::second}) {
        const Cell ofA = board_.at(couples_[a].cells.*end);
        board_.set(couples_[a].cells.*end, board_.at(couples_[b].cells.*end));
        board_.set(couples_[b].cells.*end, ofA);
    }
}

/// Tries trades with other pairs at random, and keeps those that do no harm.
void Grouping::improve(int couple, Effort& effort) {
    int cost = costOf(couple);
    for (int tries = 0; cost > 0 && tries < 16 && effort.spend(bare_.takeWork() + 20); ++tries) {
        const int other = random_.pick(free_);
        const int before = cost + costOf(other);
        swapFaces(couple, other);
        const int now = costOf(couple);
        if (now <= before && now + costOf(other) <= before) {
            cost = now;
        } else {
            swapFaces(couple, other);
        }
    }
}

void Grouping::restart(Effort& effort) {
    for (std::size_t left = free_.size(); left > 1; --left) {
        swapFaces(free_[left - 1], free_[random_.below(left)]);
    }
    for (int round = 0; round < 3; ++round) {
        for (const int couple : free_) {
            improve(couple, effort);
        }
    }
}

void Grouping::tighten(const Position& /*game*/) {
    for (int tries = 0; !free_.empty() && tries < 8; ++tries) {
        const int a = random_.pick(free_);
        const int b = random_.pick(free_);
        const int crowding = crowdingOf(a) + crowdingOf(b);
        swapFaces(a, b);
        if (crowdingOf(a) + crowdingOf(b) <= crowding) {
            return;
        }
        swapFaces(a, b);
    }
}

void Grouping::loosen(Position& game, int changes, Effort& effort) {
    std::vector<int> stranded;
    for (const int couple : free_) {
        if (!game.isGone(couples_[couple].tile)) {
            stranded.push_back(couple);
        }
    }
    for (; !stranded.empty() && changes > 0; --changes) {
        improve(random_.pick(stranded), effort);
    }
}

} // namespace linkleap
