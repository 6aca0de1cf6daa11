#include "linkup/solve/position/sweep.h"

#include "linkup/rules/marks.h"
#include "linkup/solve/position/position.h"
#include "solver/random.h"

#include <numeric>
#include <utility>

namespace linkleap {
namespace {

using Tile = Position::Tile;
using Spot = LinkGrid::Spot;

class Sweep {
public:
    Sweep(const Board& board, FirstSegment firstSegment, std::uint64_t seed)
        : bounds_(board.bounds()), position_(board), firstSegment_(firstSegment),
          segments_(std::min(board.rules.segments, 3)), random_(seed) {
        for (int face = 0; face < twins_.faceCount(); ++face) {
            isOdd_.push_back(twins_.size(face) % 2 == 1);
        }
    }

    const Position& run(Effort& effort);

private:
    void runInOrder(std::vector<Tile> order, Effort& effort);
    bool pairWithNearTile(Tile tile);
    bool playIfLinked(Tile a, Tile b);
    void pairOff(Tile tile, bool mayTouch, Effort& effort);
    Tile endOfRandomLine(LinkGrid::Reach from, int segments);
    bool suitsFaces(Tile a, Tile b) const;
    bool play(Tile a, Tile b);

    Rect bounds_;
    Position position_;
    const TwinGroups& twins_ = position_.twins();
    FirstSegment firstSegment_;
    int segments_;
    Random random_;
    std::vector<bool> isOdd_; // by face
};

const Position& Sweep::run(Effort& effort) {
    std::vector<Tile> left(position_.tileCount());
    std::iota(left.begin(), left.end(), 0);
    if (!position_.grid().isForRook()) {
        runInOrder(std::move(left), effort);
        return position_;
    }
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

/// For any other piece. It clears the board from one end, since a piece of short reach could not join tiles
/// that were left scattered. The last few are left to a search.
void Sweep::runInOrder(std::vector<Tile> order, Effort& effort) {
    constexpr int tilesKept = 24;
    constexpr std::size_t farthestTried = 10 * Board::maxSide;
    // Row by row, but the last eight rows column by column, so that it ends in a corner.
    const auto lastRows = std::ranges::partition_point(
        order, [&](Tile tile) { return position_.spotOf(tile).cell().y <= bounds_.max.y - 8; });
    std::ranges::stable_sort(lastRows, order.end(), {}, [&](Tile tile) { return position_.spotOf(tile).x; });
    for (std::size_t before = 0; std::exchange(before, order.size()) != order.size();) {
        for (std::size_t at = 0; at < order.size(); ++at) {
            if (position_.tilesLeft() <= tilesKept || !effort.spend(position_.takeWork() + 1)) {
                return;
            }
            if (position_.isGone(order[at]) || (segments_ >= 3 && pairWithNearTile(order[at]))) {
                continue;
            }
            const std::size_t end = std::min(order.size(), at + farthestTried);
            std::size_t other = at + 1;
            while (other < end && !playIfLinked(order[at], order[other])) {
                ++other;
            }
            effort.spend(static_cast<std::int64_t>(other - at) / 4);
        }
        std::erase_if(order, [&](Tile tile) { return position_.isGone(tile); });
    }
}

/// With a random one that does not touch it, which makes a better deal than the first that links.
bool Sweep::pairWithNearTile(Tile tile) {
    for (int tries = 0; tries < 24; ++tries) {
        const Point offset{random_.between(-5, 5), random_.between(-5, 5)};
        const Point cell = position_.spotOf(tile).cell() + offset;
        if (kingLength(offset) > 1 && bounds_.contains(cell) &&
            playIfLinked(tile, position_.tileAt(Spot::of(cell)))) {
            return true;
        }
    }
    return false;
}

bool Sweep::playIfLinked(Tile a, Tile b) {
    return b != Position::noTile && !position_.isGone(b) && suitsFaces(a, b) && position_.mayGo(a, b) &&
           play(a, b);
}

void Sweep::pairOff(Tile tile, bool mayTouch, Effort& effort) {
    constexpr int linesTried = 8;
    const LinkGrid::Reach reach = position_.reachOf(tile);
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

bool Sweep::suitsFaces(Tile a, Tile b) const {
    const int face = std::min(twins_.groupOf(a), twins_.groupOf(b));
    const int other = std::max(twins_.groupOf(a), twins_.groupOf(b));
    return face == other || (other == twins_.faceCount() && isOdd_[face]);
}

/// Plays two linked tiles, if their faces allow it.
bool Sweep::play(Tile a, Tile b) {
    if (!suitsFaces(a, b) || !position_.mayGoIfLinked(a, b)) {
        return false;
    }
    if (twins_.groupOf(a) != twins_.groupOf(b)) {
        isOdd_[std::min(twins_.groupOf(a), twins_.groupOf(b))] = false;
    }
    position_.play(a, b);
    return true;
}

} // namespace

std::vector<Pair> sweep(Board& board, FirstSegment firstSegment, std::uint64_t seed, Effort& effort) {
    Sweep player(board, firstSegment, seed);
    const Position& end = player.run(effort);
    // Playing the moves one by one would let each run fall thousands of times.
    const std::vector<Point> starts = board.tiles();
    Board left = board;
    for (Tile tile = 0; tile < end.tileCount(); ++tile) {
        if (end.isGone(tile)) {
            left.set(starts[tile], {});
            thawAround(left, starts[tile]);
        }
    }
    for (const Point cell : starts) {
        board.set(cell, {});
    }
    for (Tile tile = 0; tile < end.tileCount(); ++tile) {
        if (!end.isGone(tile)) {
            board.set(end.spotOf(tile).cell(), left.at(starts[tile]));
            board.setMarks(end.spotOf(tile).cell(), left.marksAt(starts[tile]));
        }
    }
    return end.moves();
}

} // namespace linkleap
