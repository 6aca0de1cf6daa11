#include "linkup/solve/search/depth_first_search.h"

#include "linkup/solve/pairing_off.h"

#include <array>

namespace linkleap {
namespace {

/// How long to let each attempt run, for `attempt` from 1: Luby's sequence 1 1 2 1 1 2 4 ... It is close to
/// the best schedule of restarts when nothing is known of how long a search will take.
std::int64_t lubyTerm(std::uint64_t attempt) {
    while (!std::has_single_bit(attempt + 1)) {
        attempt -= std::bit_floor(attempt) - 1;
    }
    return static_cast<std::int64_t>((attempt + 1) / 2);
}

} // namespace

DepthFirstSearch::DepthFirstSearch(const Board& board, std::uint64_t seed, Effort& effort)
    : board_(board), position_(board), effort_(effort), random_(seed), starts_(board.tiles()),
      blankGroup_(twins_.faceCount()), lonersInGroup_(blankGroup_), ranked_(twins_.ranked()),
      rankOf_(starts_.size()), lost_(position_.goneTiles().size()), fewestLeft_(position_.tileCount()),
      goneInBestTry_(position_.goneTiles().size()) {
    for (int group = 0; group <= blankGroup_; ++group) {
        leftInGroup_.push_back(twins_.size(group));
        countLoners(group);
    }
}

std::optional<Solution> DepthFirstSearch::attempt(std::int64_t mostTerm) {
    constexpr std::int64_t failuresPerTerm = 30;
    reorder();
    const std::optional<Verdict> verdict =
        search(std::min(lubyTerm(++attempts_), mostTerm) * failuresPerTerm);
    if (!verdict) {
        return std::nullopt;
    }
    Solution solution{*verdict};
    if (verdict == Verdict::Winnable) {
        solution.moves = position_.moves();
    }
    for (Tile tile = 0; verdict == Verdict::Unwinnable && tile < position_.tileCount(); ++tile) {
        if ((goneInBestTry_[tile >> 6] >> (tile & 63) & 1) == 0) {
            solution.stuck.push_back(starts_[tile]);
        }
    }
    return solution;
}

void DepthFirstSearch::reorder() {
    while (!position_.plays().empty() && charge(0)) {
        takeBack();
    }
    for (int group = 0; group <= blankGroup_; ++group) {
        random_.shuffle(std::span(ranked_).subspan(twins_.firstRank(group), twins_.size(group)));
    }
    for (int rank = 0; rank < position_.tileCount(); ++rank) {
        rankOf_[ranked_[rank]] = rank;
    }
}

DepthFirstSearch::Cursor DepthFirstSearch::freshCursor() {
    return {.firstRank = random_.below(position_.tileCount()),
            .takesAnyPair = leftInGroup_[blankGroup_] == 0};
}

std::optional<Verdict> DepthFirstSearch::search(std::int64_t failuresAllowed) {
    std::vector<Cursor> cursors{freshCursor()};
    while (position_.tilesLeft() > 0) {
        if (playNext(cursors.back())) {
            if (loners_ > leftInGroup_[blankGroup_] || lost_.contains(position_.goneTiles())) {
                takeBack();
            } else {
                cursors.push_back(freshCursor());
            }
            continue;
        }
        if (effort_.isSpent()) {
            return Verdict::Undecided;
        }
        cursors.pop_back();
        if (cursors.empty()) {
            return Verdict::Unwinnable;
        }
        noteFailure();
        takeBack();
        if (--failuresAllowed == 0) {
            return std::nullopt;
        }
    }
    return Verdict::Winnable;
}

void DepthFirstSearch::noteFailure() {
    lost_.insert(position_.goneTiles());
    if (position_.tilesLeft() < fewestLeft_) {
        fewestLeft_ = position_.tilesLeft();
        std::ranges::copy(position_.goneTiles(), goneInBestTry_.begin());
    }
}

bool DepthFirstSearch::charge(std::int64_t work) {
    work += position_.takeWork();
    work_ += work;
    return effort_.spend(work);
}

bool DepthFirstSearch::playNext(Cursor& cursor) {
    const int tiles = position_.tileCount();
    for (int skipped = 0;; ++cursor.ranksTried, cursor.partnersTried = 0) {
        if (cursor.ranksTried == tiles) {
            if (std::exchange(cursor.takesAnyPair, true)) {
                return false;
            }
            cursor.ranksTried = 0;
        }
        const int sum = cursor.firstRank + cursor.ranksTried;
        const int rank = sum < tiles ? sum : sum - tiles;
        const Tile tile = ranked_[rank];
        if (position_.isGone(tile)) {
            ++skipped;
            continue;
        }
        const Tile partner = nextPartner(cursor, rank);
        if (!charge(2 + std::exchange(skipped, 0) / 8)) {
            return false;
        }
        if (partner != Position::noTile) {
            position_.play(tile, partner);
            count(tile, partner, -1);
            charge(8 + static_cast<std::int64_t>(position_.goneTiles().size()));
            return true;
        }
    }
}

// While there are `?` tiles the search is making a deal, so it first tries the pairs that make a good one:
// apart from each other, and giving a face placed by hand no more tiles than it needs.
bool DepthFirstSearch::accepts(const Cursor& cursor, Tile tile, Tile partner) const {
    if (leftInGroup_[blankGroup_] == 0) {
        return true;
    }
    const bool touching =
        taxicabLength(position_.spotOf(tile).cell() - position_.spotOf(partner).cell()) == 1;
    const bool spendsBlank =
        twins_.groupOf(tile) != twins_.groupOf(partner) && lonersInGroup_[twins_.groupOf(tile)] == 0;
    return cursor.takesAnyPair == (touching || spendsBlank);
}

Position::Tile DepthFirstSearch::nextPartner(Cursor& cursor, int rank) {
    const Tile tile = ranked_[rank];
    const int group = twins_.groupOf(tile);
    const int laterTwins = groupEnd(group) - rank - 1;
    const int blanks = group == blankGroup_ ? 0 : twins_.size(blankGroup_);
    if (laterTwins + blanks == 0) {
        return Position::noTile;
    }
    const LinkGrid::Reach reach = position_.reachOf(tile);
    if (laterTwins + blanks > 4 && position_.grid().isForRook() && reach.isShutIn()) {
        return nextNeighbour(cursor, rank);
    }
    while (cursor.partnersTried < laterTwins + blanks) {
        const int index = cursor.partnersTried++;
        const Tile partner =
            ranked_[index < laterTwins ? rank + 1 + index : position_.tileCount() - 1 - (index - laterTwins)];
        if (index % 256 == 255 && !charge(32)) {
            break;
        }
        if (!position_.isGone(partner) && position_.mayGo(tile, reach, partner, position_.reachOf(partner)) &&
            accepts(cursor, tile, partner)) {
            return partner;
        }
    }
    return Position::noTile;
}

// Under the rook, a tile that is shut in can pair only with one that it touches, however many twins it has.
Position::Tile DepthFirstSearch::nextNeighbour(Cursor& cursor, int rank) {
    const Tile tile = ranked_[rank];
    while (cursor.partnersTried < 4) {
        const Point step = edgeSteps[(rank + cursor.partnersTried++) % 4];
        const Tile partner = position_.tileAt(LinkGrid::Spot::of(position_.spotOf(tile).cell() + step));
        if (partner != Position::noTile && rankOf_[partner] > rank &&
            (twins_.groupOf(partner) == twins_.groupOf(tile) || twins_.groupOf(partner) == blankGroup_) &&
            position_.mayGoIfLinked(tile, partner) && accepts(cursor, tile, partner)) {
            return partner;
        }
    }
    return Position::noTile;
}

/// Keeps the counts up to date, once two tiles have gone or come back.
void DepthFirstSearch::count(Tile a, Tile b, int change) {
    for (const int group : {twins_.groupOf(a), twins_.groupOf(b)}) {
        leftInGroup_[group] += change;
        countLoners(group);
    }
}

void DepthFirstSearch::countLoners(int group) {
    if (group == blankGroup_) {
        return;
    }
    int loners = leftInGroup_[group] % 2;
    if (twins_.isListed(group)) [[unlikely]] {
        std::vector<Look> looks;
        for (const Tile tile : twins_.tiles(group)) {
            if (!position_.isGone(tile)) {
                looks.push_back(board_.at(starts_[tile]).look());
            }
        }
        charge(10 + 3 * twins_.size(group));
        loners = static_cast<int>(pairOff(board_, looks).leftOver.size());
    }
    loners_ += loners - std::exchange(lonersInGroup_[group], loners);
}

void DepthFirstSearch::takeBack() {
    const Position::Play last = position_.plays().back();
    position_.takeBack();
    count(last.a, last.b, 1);
}

} // namespace linkleap
