#include "linkup/solve/sweep.h"

#include "linkup/solve/position.h"
#include "linkup/solve/twin_groups.h"
#include "solver/random.h"

#include <numeric>

namespace linkleap {
namespace {

using Tile = Position::Tile;
using Spot = LinkGrid::Spot;

class Sweep {
public:
    Sweep(const Board& board, FirstSegment firstSegment, std::uint64_t seed)
        : position_(board), twins_(board), firstSegment_(firstSegment),
          segments_(std::min(board.rules.segments, 3)), random_(seed) {
        for (int face = 0; face < twins_.faceCount(); ++face) {
            isOdd_.push_back(twins_.size(face) % 2 == 1);
        }
    }

    const Position& run(Effort& effort);

private:
    void pairOff(Tile tile, bool mayTouch, Effort& effort);
    Tile endOfRandomLine(LinkGrid::Reach from, int segments);
    bool play(Tile a, Tile b);

    Position position_;
    TwinGroups twins_;
    FirstSegment firstSegment_;
    int segments_;
    Random random_;
    std::vector<bool> isOdd_; // by face
};

const Position& Sweep::run(Effort& effort) {
    std::vector<Tile> left(position_.tileCount());
    std::iota(left.begin(), left.end(), 0);
    // A pair of `?` tiles will be dealt as twins, and twins that touch make a dull board. So touching tiles
    // are paired only after a slow pass, one that removed almost nothing, and then only a few.
    const bool isDealt = twins_.size(twins_.faceCount()) == 0;
    for (bool isSlow = isDealt; !left.empty();) {
        if (!isDealt) {
            random_.shuffle(left);
        }
        const int touchesEndAt = isDealt ? 0 : position_.tilesLeft() - position_.tilesLeft() / 64 - 2;
        for (const Tile tile : left) {
            if (!effort.spend(position_.takeWork() + 1)) {
                return position_;
            }
            if (!position_.isGone(tile)) {
                pairOff(tile, isSlow && position_.tilesLeft() > touchesEndAt, effort);
            }
        }
        const std::size_t gone = std::erase_if(left, [&](Tile tile) { return position_.isGone(tile); });
        if (gone == 0 && isSlow) {
            break;
        }
        isSlow = isDealt || gone <= left.size() / 500;
    }
    return position_;
}

void Sweep::pairOff(Tile tile, bool mayTouch, Effort& effort) {
    constexpr int linesTried = 8;
    const LinkGrid::Reach reach = position_.grid().reachOf(position_.spotOf(tile));
    const int lines = !reach.isShutIn() ? linesTried : (mayTouch ? 1 : 0);
    for (int line = 0; line < lines; ++line) {
        const int segments = reach.isShutIn() ? 1 : 1 + random_.below(segments_);
        effort.spend(2 * segments);
        const Tile other = endOfRandomLine(reach, segments);
        if (other != Position::noTile && other != tile &&
            (mayTouch || taxicabLength(position_.spotOf(other).cell() - reach.spot.cell()) > 1) &&
            play(tile, other)) {
            return;
        }
    }
}

/// Turns at random open spots, and gives the tile that the last segment runs into, if any.
Tile Sweep::endOfRandomLine(LinkGrid::Reach from, int segments) {
    for (bool across = firstSegment_ == FirstSegment::Any ? random_.below(2) == 0
                                                          : firstSegment_ == FirstSegment::Row;
         ; across = !across) {
        const auto [low, high] = across ? from.across : from.along;
        const bool isLast = --segments == 0;
        const int at =
            !isLast ? low + random_.below(high - low + 1) : (random_.below(2) == 0 ? low - 1 : high + 1);
        Spot spot = from.spot;
        (across ? spot.x : spot.y) = static_cast<std::int16_t>(at);
        if (isLast) {
            return position_.tileAt(spot);
        }
        from = position_.grid().reachOf(spot);
    }
}

/// Plays two linked tiles, if their faces allow it.
bool Sweep::play(Tile a, Tile b) {
    const int face = std::min(twins_.groupOf(a), twins_.groupOf(b));
    const int other = std::max(twins_.groupOf(a), twins_.groupOf(b));
    if (face != other) {
        if (other != twins_.faceCount() || !isOdd_[face]) {
            return false;
        }
        isOdd_[face] = false;
    }
    position_.play(a, b);
    return true;
}

} // namespace

std::vector<Pair> sweep(Board& board, FirstSegment firstSegment, std::uint64_t seed, Effort& effort) {
    Sweep player(board, firstSegment, seed);
    const Position& end = player.run(effort);
    std::vector<Cell> contents;
    for (const Point cell : board.tiles()) {
        contents.push_back(board.at(cell));
        board.set(cell, {});
    }
    for (Tile tile = 0; tile < end.tileCount(); ++tile) {
        if (!end.isGone(tile)) {
            board.set(end.spotOf(tile).cell(), contents[tile]);
        }
    }
    return end.moves();
}

} // namespace linkleap
