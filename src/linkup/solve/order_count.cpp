#include "linkup/solve/order_count.h"

#include "linkup/solve/position/lost_positions.h"
#include "linkup/solve/position/position.h"

#include <numeric>
#include <unordered_set>

namespace linkleap {
namespace {

class OrderCount {
public:
    /// It recurses once for each move.
    static constexpr int mostTiles = 1000;

    OrderCount(const Board& board, Effort& effort)
        : position_(board), effort_(effort), partners_(position_.tileCount(), u'\0'),
          lost_(position_.goneTiles().size()) {
        std::iota(partners_.begin(), partners_.end(), u'\0');
    }

    SolutionCount run() {
        explore();
        return {static_cast<int>(solutions_.size()), !isStopped()};
    }

private:
    using Tile = Position::Tile;
    /// Each tile's partner, or the tile itself while it has none. It is a string for the sake of its hash.
    using Pairing = std::u16string;

    static constexpr std::size_t mostBytes = std::size_t{64} << 20;

    bool isStopped() const { return effort_.isSpent() || solutions_.size() > SolutionCount::most; }

    static void pairUp(Pairing& pairing, Tile a, Tile b) {
        pairing[a] = static_cast<char16_t>(b);
        pairing[b] = static_cast<char16_t>(a);
    }

    /// Once no face has more than two tiles left, every win from here is the same solution.
    std::optional<Pairing> onlyCompletion() const {
        Pairing whole = partners_;
        for (int face = 0; face < twins_.faceCount(); ++face) {
            Tile first = Position::noTile;
            int left = 0;
            for (const Tile tile : twins_.tiles(face)) {
                if (position_.isGone(tile)) {
                    continue;
                }
                if (++left > 2) {
                    return std::nullopt;
                }
                first = left == 1 ? tile : first;
                pairUp(whole, first, tile);
            }
        }
        return whole;
    }

    /// Whether these very pairs were played before, in another order. When the table is full it learns no
    /// more, which costs only time.
    bool wasExplored() {
        const bool isFull = explored_.size() * (2 * partners_.size() + 80) > mostBytes;
        return isFull ? explored_.contains(partners_) : !explored_.insert(partners_).second;
    }

    /// Finds the solutions that go on from here. False only if the position is proved lost.
    bool explore() {
        effort_.spend(position_.takeWork() + position_.tileCount() / 4 + 30);
        if (position_.tilesLeft() == 0) {
            solutions_.insert(partners_);
            return true;
        }
        const bool hasKey = !position_.plays().empty();
        if (hasKey && lost_.contains(position_.goneTiles())) {
            return false;
        }
        if (hasKey && wasExplored()) {
            return true;
        }
        const bool mayWin = tryMoves();
        if (hasKey && !mayWin) {
            lost_.insert(position_.goneTiles());
        }
        return mayWin;
    }

    bool tryMoves() {
        const std::optional<Pairing> completion = onlyCompletion();
        bool mayWin = false;
        for (int face = 0; face < twins_.faceCount(); ++face) {
            const std::span<const Tile> tiles = twins_.tiles(face);
            for (auto a = tiles.begin(); a != tiles.end(); ++a) {
                for (auto b = a + 1; b != tiles.end() && !position_.isGone(*a); ++b) {
                    if (position_.isGone(*b) || !position_.mayGo(*a, *b)) {
                        continue;
                    }
                    if (isStopped() || (completion && solutions_.contains(*completion))) {
                        return true;
                    }
                    mayWin = exploreAfter(*a, *b) || mayWin;
                }
            }
        }
        return mayWin;
    }

    bool exploreAfter(Tile a, Tile b) {
        position_.play(a, b);
        pairUp(partners_, a, b);
        const bool mayWin = explore();
        pairUp(partners_, a, a);
        pairUp(partners_, b, b);
        position_.takeBack();
        return mayWin;
    }

    Position position_;
    const TwinGroups& twins_ = position_.twins();
    Effort& effort_;
    Pairing partners_;
    LostPositions lost_;
    std::unordered_set<Pairing> explored_;
    std::unordered_set<Pairing> solutions_;
};

} // namespace

SolutionCount countByOrders(const Board& board, Effort& effort) {
    return board.tileCount() > OrderCount::mostTiles ? SolutionCount() : OrderCount(board, effort).run();
}

} // namespace linkleap
