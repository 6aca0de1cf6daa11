#include "linkup/solve/order_search.h"

#include "linkup/rules/traits.h"
#include "linkup/solve/local_search.h"
#include "linkup/solve/lost_positions.h"
#include "linkup/solve/position.h"
#include "linkup/solve/sweep.h"
#include "linkup/solve/twin_groups.h"
#include "solver/random.h"

#include <optional>

namespace linkleap {
namespace {

using Tile = Position::Tile;
using Spot = LinkGrid::Spot;

/// How long to let each attempt run, for `attempt` from 1: Luby's sequence 1 1 2 1 1 2 4 ... It is close to
/// the best schedule of restarts when nothing is known of how long a search will take.
std::int64_t lubyTerm(std::uint64_t attempt) {
    while (!std::has_single_bit(attempt + 1)) {
        attempt -= std::bit_floor(attempt) - 1;
    }
    return static_cast<std::int64_t>((attempt + 1) / 2);
}

class OrderSearch {
public:
    OrderSearch(const Board& board, std::uint64_t seed, Effort& effort);
    Solution run();

private:
    /// How far the listing of one position's moves has got. They are listed on demand, because the search
    /// seldom comes back for a second.
    struct Cursor {
        int firstRank = 0;
        int ranksTried = 0;
        int partnersTried = 0;
        bool takesAnyPair = false;
    };

    std::optional<Verdict> attempt(std::int64_t failuresAllowed);
    void reorder();
    Cursor freshCursor();
    Tile nextPartner(Cursor& cursor, int rank);
    Tile nextNeighbour(Cursor& cursor, int rank);
    bool playNext(Cursor& cursor);
    bool accepts(const Cursor& cursor, Tile tile, Tile partner) const;
    void count(Tile a, Tile b, int change);
    void takeBack();
    void noteFailure();
    bool charge(std::int64_t work);
    int groupEnd(int group) const { return twins_.firstRank(group + 1); }

    const Board& board_;
    Position position_;
    Effort& effort_;
    std::int64_t workOfAttempt_ = 0;
    Random random_;
    std::vector<Point> starts_;
    TwinGroups twins_;
    int blankGroup_;
    std::vector<int> leftInGroup_;
    int oddFaces_ = 0;
    /// The tiles group by group, shuffled within each. A pair is found from its tile of lower rank.
    std::vector<Tile> ranked_;
    std::vector<int> rankOf_;
    bool remembersLosses_;
    LostPositions lost_;
    int fewestLeft_;
    std::vector<std::uint64_t> goneInBestTry_;
};

OrderSearch::OrderSearch(const Board& board, std::uint64_t seed, Effort& effort)
    : board_(board), position_(board), effort_(effort), random_(seed), starts_(board.tiles()), twins_(board),
      blankGroup_(twins_.faceCount()), ranked_(twins_.ranked()), rankOf_(starts_.size()),
      remembersLosses_(tilesGoneFixPosition(board.rules)), lost_(position_.goneTiles().size()),
      fewestLeft_(position_.tileCount()), goneInBestTry_(position_.goneTiles().size()) {
    for (int group = 0; group <= blankGroup_; ++group) {
        leftInGroup_.push_back(twins_.size(group));
        oddFaces_ += group == blankGroup_ ? 0 : twins_.size(group) % 2;
    }
}

// Only the depth-first attempts can prove a loss, but the local search is the better at finding a win, so
// they take turns.
Solution OrderSearch::run() {
    constexpr std::int64_t failuresPerTerm = 30;
    std::optional<LocalSearch> local;
    std::optional<Verdict> verdict;
    // A rook soon clears a shape at random, while a piece of short reach strands the last tiles far apart.
    const bool searchesLocally =
        twins_.size(blankGroup_) == 0 || (!linksByRook(board_.rules) && oddFaces_ == 0);
    for (std::uint64_t attempts = 1; !verdict; ++attempts) {
        if (attempts > 1 && searchesLocally) {
            if (!local) {
                local.emplace(board_, effort_, twins_.size(blankGroup_) == 0 ? 0 : random_.next());
            }
            if (auto moves = local->run(2 * std::exchange(workOfAttempt_, 0))) {
                return {Verdict::Winnable, std::move(*moves)};
            }
        }
        reorder();
        verdict = attempt(lubyTerm(attempts) * failuresPerTerm);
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

void OrderSearch::reorder() {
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

OrderSearch::Cursor OrderSearch::freshCursor() {
    return {.firstRank = random_.below(position_.tileCount()),
            .takesAnyPair = leftInGroup_[blankGroup_] == 0};
}

std::optional<Verdict> OrderSearch::attempt(std::int64_t failuresAllowed) {
    std::vector<Cursor> cursors{freshCursor()};
    while (position_.tilesLeft() > 0) {
        if (playNext(cursors.back())) {
            if (oddFaces_ > leftInGroup_[blankGroup_] || lost_.contains(position_.goneTiles())) {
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

void OrderSearch::noteFailure() {
    if (remembersLosses_) {
        lost_.insert(position_.goneTiles());
    }
    if (position_.tilesLeft() < fewestLeft_) {
        fewestLeft_ = position_.tilesLeft();
        std::ranges::copy(position_.goneTiles(), goneInBestTry_.begin());
    }
}

bool OrderSearch::charge(std::int64_t work) {
    work += position_.takeWork();
    workOfAttempt_ += work;
    return effort_.spend(work);
}

bool OrderSearch::playNext(Cursor& cursor) {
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
bool OrderSearch::accepts(const Cursor& cursor, Tile tile, Tile partner) const {
    if (leftInGroup_[blankGroup_] == 0) {
        return true;
    }
    const bool touching =
        taxicabLength(position_.spotOf(tile).cell() - position_.spotOf(partner).cell()) == 1;
    const bool spendsBlank =
        twins_.groupOf(tile) != twins_.groupOf(partner) && leftInGroup_[twins_.groupOf(tile)] % 2 == 0;
    return cursor.takesAnyPair == (touching || spendsBlank);
}

Tile OrderSearch::nextPartner(Cursor& cursor, int rank) {
    LinkGrid& grid = position_.grid();
    const Tile tile = ranked_[rank];
    const int group = twins_.groupOf(tile);
    const int laterTwins = groupEnd(group) - rank - 1;
    const int blanks = group == blankGroup_ ? 0 : twins_.size(blankGroup_);
    if (laterTwins + blanks == 0) {
        return Position::noTile;
    }
    const LinkGrid::Reach reach = grid.reachOf(position_.spotOf(tile));
    if (laterTwins + blanks > 4 && grid.isForRook() && reach.isShutIn()) {
        return nextNeighbour(cursor, rank);
    }
    while (cursor.partnersTried < laterTwins + blanks) {
        const int index = cursor.partnersTried++;
        const Tile partner =
            ranked_[index < laterTwins ? rank + 1 + index : position_.tileCount() - 1 - (index - laterTwins)];
        if (index % 256 == 255 && !charge(32)) {
            break;
        }
        if (!position_.isGone(partner) && grid.links(reach, grid.reachOf(position_.spotOf(partner))) &&
            accepts(cursor, tile, partner)) {
            return partner;
        }
    }
    return Position::noTile;
}

// Under the rook, a tile that is shut in can pair only with one that it touches, however many twins it has.
Tile OrderSearch::nextNeighbour(Cursor& cursor, int rank) {
    constexpr std::array<Point, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const Tile tile = ranked_[rank];
    while (cursor.partnersTried < 4) {
        const Point step = steps[(rank + cursor.partnersTried++) % 4];
        const Tile partner = position_.tileAt(Spot::of(position_.spotOf(tile).cell() + step));
        if (partner != Position::noTile && rankOf_[partner] > rank &&
            (twins_.groupOf(partner) == twins_.groupOf(tile) || twins_.groupOf(partner) == blankGroup_) &&
            accepts(cursor, tile, partner)) {
            return partner;
        }
    }
    return Position::noTile;
}

/// Keeps the counts of tiles left up to date. Each face with an odd count needs a `?` of its own.
void OrderSearch::count(Tile a, Tile b, int change) {
    for (const int group : {twins_.groupOf(a), twins_.groupOf(b)}) {
        leftInGroup_[group] += change;
        if (group != blankGroup_) {
            oddFaces_ += leftInGroup_[group] % 2 == 1 ? 1 : -1;
        }
    }
}

void OrderSearch::takeBack() {
    count(position_.plays().back().a, position_.plays().back().b, 1);
    position_.takeBack();
}

bool hasHundredsOfTwins(const Board& board) {
    constexpr int many = 500;
    return board.undealtCount() > many ||
           std::ranges::any_of(board.faceCounts(), [](int count) { return count > many; });
}

/// Sweeps most of the board away, and searches what is left. That can win, but proves no loss.
std::optional<std::vector<Pair>> winBySweeping(Board board, FirstSegment firstSegment, std::uint64_t seed,
                                               Effort& effort) {
    std::vector<Pair> moves = sweep(board, firstSegment, seed, effort);
    if (effort.isSpent()) {
        return std::nullopt;
    }
    Effort ending(effort, 100'000 + 2'000 * std::min(board.tileCount(), 10'000));
    const Solution rest = OrderSearch(board, seed, ending).run();
    moves.insert(moves.end(), rest.moves.begin(), rest.moves.end());
    return rest.verdict == Verdict::Winnable ? std::optional(std::move(moves)) : std::nullopt;
}

} // namespace

Solution searchOrders(const Board& board, std::uint64_t seed, Effort& effort) {
    if (hasHundredsOfTwins(board)) {
        // Links of one segment strand the last tiles, unless each row or column is cleared by itself.
        const bool isStraight = board.rules.segments == 1;
        Random random(seed);
        for (const FirstSegment straight : {FirstSegment::Row, FirstSegment::Column}) {
            if (auto moves =
                    winBySweeping(board, isStraight ? straight : FirstSegment::Any, random.next(), effort)) {
                return {Verdict::Winnable, std::move(*moves)};
            }
            if (effort.isSpent()) {
                return {};
            }
        }
    }
    return OrderSearch(board, seed, effort).run();
}

} // namespace linkleap
