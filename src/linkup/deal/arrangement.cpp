#include "linkup/deal/arrangement.h"

#include "linkup/rules/marks.h"
#include "linkup/rules/traits.h"

#include <array>
#include <cmath>
#include <numeric>

namespace linkleap {
namespace {

template <class Predicate>
int countNeighbours(const Board& board, Predicate counts) {
    int count = 0;
    for (const Point cell : board.tiles()) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            count += board.at(cell + step).isTile() && counts(cell, cell + step) ? 1 : 0;
        }
    }
    return count;
}

/// Traps are needed only with many tiles to a face.
bool suitsTraps(const Board& board) {
    const auto faces = std::ranges::count_if(board.faceCounts(), [](int count) { return count > 0; });
    return crossedTwinsBlock(board.rules) && faces > 2 && board.tileCount() > 6 * faces;
}

} // namespace

int touchingTwins(const Board& board) {
    return countNeighbours(board, [&](Point a, Point b) { return board.mayPair(a, b); });
}

double touchingTwinsByChance(const Board& board) {
    std::int64_t twins = 0;
    for (const std::int64_t count : board.faceCounts()) {
        twins += count * (count - 1);
    }
    const std::int64_t tiles = board.tileCount();
    const std::int64_t neighbours = countNeighbours(board, [](Point, Point) { return true; });
    return tiles < 2 ? 0 : static_cast<double>(neighbours * twins) / static_cast<double>(tiles * (tiles - 1));
}

Arrangement::Arrangement(const Board& shape, Board dealt, std::uint64_t seed, bool spreads)
    : board_(std::move(dealt)), random_(seed), cells_(shape.tiles()), rooms_(findRooms(shape)),
      keys_(keysOf(shape)), freeInRoom_(rooms_.count), spreads_(spreads),
      suitsTraps_(!spreads && suitsTraps(board_)) {
    for (Tile tile = 0; tile < std::ssize(cells_); ++tile) {
        mayTrade_.push_back(shape.at(cells_[tile]).isUndealt());
        if (mayTrade_[tile]) {
            freeInRoom_[roomOf(tile)].push_back(tile);
        }
    }
}

/// Whether a trade would put a key under a lock, from where it might never get out.
bool Arrangement::wouldLockKey(Tile a, Tile b) const {
    const auto locksKey = [this](Tile from, Tile to) {
        return !board_.marksAt(cells_[to]).keys.empty() &&
               std::ranges::count(keys_, board_.at(cells_[from]).look()) > 0;
    };
    return !keys_.empty() && (locksKey(a, b) || locksKey(b, a));
}

void Arrangement::swapFaces(Tile a, Tile b) {
    board_.swap(cells_[a], cells_[b]);
}

int Arrangement::twinsTouching(Tile tile) const {
    int count = 0;
    constexpr std::array<Point, 8> around{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    for (const Point step : std::span(around).first(spreads_ ? 8 : 4)) {
        count += board_.mayPair(cells_[tile], cells_[tile] + step) ? 1 : 0;
    }
    return count;
}

/// Swaps the faces of two free tiles of one room, unless that makes too many more twins touch.
bool Arrangement::trade(Tile a, Tile b, int newTouchesAllowed) {
    const bool areAlike =
        board_.isListed(faceOf(a)) ? board_.at(cells_[a]) == board_.at(cells_[b]) : faceOf(a) == faceOf(b);
    if (!mayTrade_[a] || !mayTrade_[b] || areAlike || roomOf(a) != roomOf(b) || wouldLockKey(a, b)) {
        return false;
    }
    const int before = twinsTouching(a) + twinsTouching(b);
    swapFaces(a, b);
    if (twinsTouching(a) + twinsTouching(b) - before > newTouchesAllowed) {
        swapFaces(a, b);
        return false;
    }
    return true;
}

void Arrangement::tradeAway(Tile tile, int newTouchesAllowed) {
    for (int tries = 0; mayTrade_[tile] && tries < 8; ++tries) {
        if (trade(tile, random_.pick(freeInRoom_[roomOf(tile)]), newTouchesAllowed)) {
            return;
        }
    }
}

void Arrangement::restart(Effort& effort) {
    shuffle();
    partTwins();
    effort.spend(10 * static_cast<std::int64_t>(board_.bounds().area()));
}

void Arrangement::shuffle() {
    for (const Tile tile : std::exchange(trapped_, {})) {
        mayTrade_[tile] = true;
    }
    tighteningsToNextTrap_ = 0;
    for (const std::vector<Tile>& tiles : freeInRoom_) {
        for (std::size_t left = tiles.size(); left > 1; --left) {
            if (const Tile other = tiles[random_.below(left)]; !wouldLockKey(tiles[left - 1], other)) {
                swapFaces(tiles[left - 1], other);
            }
        }
    }
}

/// As far as trades can, until no more touch than chance would have it, or none if they are to be spread.
void Arrangement::partTwins() {
    const auto tiles = std::ssize(cells_);
    int excess = spreads_
                     ? static_cast<int>(tiles)
                     : touchingTwins(board_) - static_cast<int>(std::lround(touchingTwinsByChance(board_)));
    for (auto tried = 0 * tiles, first = random_.below(tiles); excess > 0 && tried < tiles; ++tried) {
        const auto tile = static_cast<Tile>((first + tried) % tiles);
        if (const Face before = faceOf(tile); twinsTouching(tile) > 0) {
            tradeAway(tile, -1);
            excess -= faceOf(tile) != before ? 1 : 0;
        }
    }
}

void Arrangement::tighten(const Position& game) {
    constexpr int tighteningsPerTrap = 80;
    if (game.plays().empty()) {
        return;
    }
    if (suitsTraps_ && --tighteningsToNextTrap_ < 0) {
        tighteningsToNextTrap_ = tighteningsPerTrap;
        layTrap();
    }
    if (trapped_.empty() || !bringBaitForward(game.plays())) {
        breakEarlyPair(game.plays());
    }
}

/// Moves bait that the game took late into its first sixth, since late bait is what saves a player from a
/// trap. The latest is passed over one time in four, so that one which cannot be traded is not tried for
/// ever.
bool Arrangement::bringBaitForward(std::span<const Position::Play> plays) {
    for (auto play = plays.rbegin(); play != plays.rend(); ++play) {
        if (const Tile tile = isBait(play->a) ? play->a : play->b; isBait(tile) && random_.below(4) > 0) {
            moveBait(tile, playsOnSideOf(tile, plays.first(plays.size() / 6 + 1)));
            return true;
        }
    }
    return false;
}

/// The third of the plays that lie nearest the bait's side of the board: the top for one face of a trap, and
/// the bottom for the other. Twins on opposite sides could not link until late, however soon each was
/// uncovered.
std::vector<Position::Play> Arrangement::playsOnSideOf(Tile bait,
                                                       std::span<const Position::Play> plays) const {
    const auto twin = std::ranges::find(trapped_, faceOf(bait), [this](Tile tile) { return faceOf(tile); });
    const Coord sign = (twin - trapped_.begin()) % 2 == 0 ? 1 : -1;
    const auto axis = board_.width() >= board_.height() ? &Point::y : &Point::x;
    std::vector<Position::Play> nearest(plays.begin(), plays.end());
    std::ranges::stable_sort(nearest, {},
                             [&](const Position::Play& play) { return sign * cells_[play.a].*axis; });
    nearest.resize(nearest.size() / 3 + 1);
    return nearest;
}

/// Trades away a tile of one of the game's first dozen pairs, which leaves fewer ways to open the board up.
void Arrangement::breakEarlyPair(std::span<const Position::Play> plays) {
    const Position::Play& play = plays[random_.below(std::min<std::size_t>(plays.size(), 12))];
    tradeAway(random_.below(2) == 0 ? play.a : play.b, 0);
}

void Arrangement::layTrap() {
    for (const Tile tile : deepestFirst()) {
        if (layTrapAt(tile)) {
            return;
        }
    }
}

/// The tiles, by how many layers of tiles lie between them and the open.
std::vector<Arrangement::Tile> Arrangement::deepestFirst() const {
    const Rect area = board_.bounds().grown(1);
    std::vector<int> depths(area.area());
    const auto depth = [&](Point cell) -> int& { return depths[area.indexOf(cell)]; };
    for (const Point cell : cells_) {
        depth(cell) = 1 + std::min(depth(cell - Point{1, 0}), depth(cell - Point{0, 1}));
    }
    for (std::size_t tile = cells_.size(); tile > 0; --tile) {
        const Point cell = cells_[tile - 1];
        depth(cell) = std::min({depth(cell), 1 + depth(cell + Point{1, 0}), 1 + depth(cell + Point{0, 1})});
    }
    std::vector<Tile> tiles(cells_.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    std::ranges::stable_sort(tiles, std::greater(), [&](Tile tile) {
        return depth(cells_[tile]) + depth(cells_[tile] + Point{1, 1});
    });
    return tiles;
}

/// Makes a trap of the 2 x 2 block at `topLeft`, by fetching twins of its top tiles for the bottom ones.
bool Arrangement::layTrapAt(Tile topLeft) {
    std::vector<Tile> block; // clockwise, so that twins are two apart
    for (const Point offset : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const Point cell = cells_[topLeft] + offset;
        if (!board_.at(cell).isTile()) {
            return false;
        }
        block.push_back(
            static_cast<Tile>(std::find(cells_.begin() + topLeft, cells_.end(), cell) - cells_.begin()));
        if (!mayTrade_[block.back()] || isBait(block.back())) {
            return false;
        }
    }
    for (const int corner : {2, 3}) {
        const std::vector<Tile>& room = freeInRoom_[roomOf(topLeft)];
        const auto twin = std::ranges::find_if(room, [&](Tile tile) {
            return board_.mayPair(cells_[tile], cells_[block[corner - 2]]) &&
                   std::ranges::count(block, tile) == 0;
        });
        if (twin == room.end() || faceOf(block[0]) == faceOf(block[1])) {
            return false;
        }
        swapFaces(*twin, block[corner]);
    }
    for (const Tile tile : block) {
        mayTrade_[tile] = false;
        trapped_.push_back(tile);
    }
    return true;
}

bool Arrangement::isBait(Tile tile) const {
    return mayTrade_[tile] &&
           std::ranges::any_of(trapped_, [&](Tile trapped) { return faceOf(trapped) == faceOf(tile); });
}

/// Trades the bait's face to a tile of one of these plays, so that it is reached when they were.
void Arrangement::moveBait(Tile bait, std::span<const Position::Play> among) {
    for (int tries = 0; tries < 8; ++tries) {
        if (const Tile other = random_.pick(among).a; !isBait(other) && trade(bait, other, 0)) {
            return;
        }
    }
}

void Arrangement::loosen(Position& game, int moves, Effort& effort) {
    std::vector<Tile> left;
    std::vector<Tile> bait;
    for (Tile tile = 0; tile < game.tileCount(); ++tile) {
        if (!game.isGone(tile)) {
            left.push_back(tile);
        } else if (isBait(tile)) {
            bait.push_back(tile);
        }
    }
    // With no free tile left, the game stuck in traps. Bait that is reached later is less often wasted.
    if (!bait.empty() && !left.empty() &&
        std::ranges::none_of(left, [&](Tile tile) { return mayTrade_[tile]; })) {
        moveBait(random_.pick(bait), std::span(game.plays()).subspan(game.plays().size() / 2));
        return;
    }
    for (int given = 0; given < moves && giveMove(game, left, effort); ++given) {
    }
}

/// Gives a stuck game one more move. Finds two of the tiles `left` that link, and trades faces with a third
/// so that they become twins.
bool Arrangement::giveMove(Position& game, std::vector<Tile>& left, Effort& effort) {
    LinkGrid& grid = game.grid();
    random_.shuffle(left);
    const auto givesMoveTo = [&](Tile a, int newTouchesAllowed) {
        const LinkGrid::Reach reach = game.reachOf(a);
        const auto twin = std::ranges::find_if(left, [&](Tile other) {
            return mayTrade_[other] && board_.mayPair(cells_[other], cells_[a]) && roomOf(other) == roomOf(a);
        });
        return game.isFree(a) && twin != left.end() && std::ranges::any_of(left, [&](Tile b) {
                   return b != a && game.isFree(b) && grid.links(reach, game.reachOf(b)) &&
                          trade(b, *twin, newTouchesAllowed);
               });
    };
    for (const int newTouchesAllowed : {0, 2}) {
        for (std::size_t tried = 0; tried < std::min<std::size_t>(left.size(), 64); ++tried) {
            const bool gave = givesMoveTo(left[tried], newTouchesAllowed);
            if (!effort.spend(game.takeWork() + std::ssize(left) / 4) || gave) {
                return gave;
            }
        }
    }
    return false;
}

} // namespace linkleap
