#include "linkup/arrangement.h"

#include <cmath>

namespace linkleap {
namespace {

template <class Predicate>
int countNeighbours(const Board& board, Predicate counts) {
    int count = 0;
    for (const Point cell : board.tiles()) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            count += board.at(cell + step).isTile() && counts(board.at(cell), board.at(cell + step)) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

int touchingTwins(const Board& board) {
    return countNeighbours(board, std::equal_to());
}

double touchingTwinsByChance(const Board& board) {
    std::int64_t twins = 0;
    for (const std::int64_t count : board.faceCounts()) {
        twins += count * (count - 1);
    }
    const std::int64_t tiles = board.tileCount();
    const std::int64_t neighbours = countNeighbours(board, [](Cell, Cell) { return true; });
    return tiles < 2 ? 0 : static_cast<double>(neighbours * twins) / static_cast<double>(tiles * (tiles - 1));
}

Arrangement::Arrangement(const Board& shape, Board dealt, std::uint64_t seed)
    : board_(std::move(dealt)), random_(seed), cells_(shape.tiles()), rooms_(findRooms(shape)),
      freeInRoom_(rooms_.count) {
    for (Tile tile = 0; tile < std::ssize(cells_); ++tile) {
        isFree_.push_back(shape.at(cells_[tile]).isUndealt());
        if (isFree_[tile]) {
            freeInRoom_[roomOf(tile)].push_back(tile);
        }
    }
}

void Arrangement::swapFaces(Tile a, Tile b) {
    const Cell first = board_.at(cells_[a]);
    board_.set(cells_[a], board_.at(cells_[b]));
    board_.set(cells_[b], first);
}

int Arrangement::twinsTouching(Tile tile) const {
    int count = 0;
    for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        count += board_.at(cells_[tile] + step) == board_.at(cells_[tile]) ? 1 : 0;
    }
    return count;
}

bool Arrangement::trade(Tile a, Tile b, int newTouchesAllowed) {
    if (!isFree_[a] || !isFree_[b] || faceOf(a) == faceOf(b) || roomOf(a) != roomOf(b)) {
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
    for (int tries = 0; isFree_[tile] && tries < 8; ++tries) {
        if (trade(tile, random_.pick(freeInRoom_[roomOf(tile)]), newTouchesAllowed)) {
            return;
        }
    }
}

void Arrangement::shuffle() {
    for (const std::vector<Tile>& tiles : freeInRoom_) {
        for (std::size_t left = tiles.size(); left > 1; --left) {
            swapFaces(tiles[left - 1], tiles[random_.below(left)]);
        }
    }
}

void Arrangement::partTwins() {
    const auto tiles = std::ssize(cells_);
    int excess = touchingTwins(board_) - static_cast<int>(std::lround(touchingTwinsByChance(board_)));
    for (auto tried = 0 * tiles, first = random_.below(tiles); excess > 0 && tried < tiles; ++tried) {
        const auto tile = static_cast<Tile>((first + tried) % tiles);
        if (const Face before = faceOf(tile); twinsTouching(tile) > 0) {
            tradeAway(tile, -1);
            excess -= faceOf(tile) != before ? 1 : 0;
        }
    }
}

void Arrangement::tighten(const Position& game) {
    if (game.plays().empty()) {
        return;
    }
    const std::size_t opening = std::min<std::size_t>(game.plays().size(), 12);
    const Position::Play& play = game.plays()[random_.below(opening)];
    tradeAway(random_.below(2) == 0 ? play.a : play.b, 0);
}

void Arrangement::loosen(Position& game) {
    std::vector<Tile> left;
    for (Tile tile = 0; tile < game.tileCount(); ++tile) {
        if (!game.isGone(tile)) {
            left.push_back(tile);
        }
    }
    random_.shuffle(left);
    // A tile that `a` links to takes the face of one of a's twins.
    const auto givesMoveTo = [&](Tile a, int newTouchesAllowed) {
        const LinkGrid::Reach reach = game.grid().reachOf(game.spotOf(a));
        const auto twin = std::ranges::find_if(left, [&](Tile other) {
            return other != a && isFree_[other] && faceOf(other) == faceOf(a) && roomOf(other) == roomOf(a);
        });
        return twin != left.end() && std::ranges::any_of(left, [&](Tile b) {
                   return game.grid().links(reach, game.grid().reachOf(game.spotOf(b))) &&
                          trade(b, *twin, newTouchesAllowed);
               });
    };
    for (const int newTouchesAllowed : {0, 2}) {
        for (std::size_t tried = 0; tried < std::min<std::size_t>(left.size(), 64); ++tried) {
            if (givesMoveTo(left[tried], newTouchesAllowed)) {
                return;
            }
        }
    }
}

} // namespace linkleap
