#pragma once

#include "solver/geometry.h"
#include "solver/terrain.h"

#include <optional>
#include <span>
#include <vector>

// Where a piece can go. A new kind of move is added to `MoveGenerator::follow`, and to the questions below,
// which the fast paths ask before they take a shortcut.
namespace linkleap {

/// Whether the move makes one step, and only the cell that it lands on can stop it.
constexpr bool isPlainLeap(const Move& move) {
    return !move.slides;
}

/// Whether the move repeats its step until it is blocked. The same slide from a cell on its way then gets no
/// farther, so a search need not make both.
constexpr bool isFreeSlide(const Move& move) {
    return move.slides;
}

/// Whether any order of a route's moves is a route too, so long as it lands on open cells. The searches in
/// solver/plane rest on this.
inline bool hasOnlyPlainLeaps(const Piece& piece) {
    return std::ranges::all_of(piece.moves, isPlainLeap);
}

/// Whether every route ends at its start plus the sum of its steps, as it does where no edges are joined.
/// What the empty plane rules out is then ruled out on this terrain too.
constexpr bool stepsAddUp(const Terrain& /*terrain*/) {
    return true;
}

/// What a cell is to a moving piece.
enum class Footing : std::uint8_t {
    Blocked,
    Open,
    /// A blocked cell at the end of a route, such as a link's tile. A move may stop there, but not pass.
    End,
};

/// Backward, a generator gives the cells that a move can have come from.
enum class Travel : std::uint8_t { Forward, Backward };

/// The one move generator. Its `Ground` says how cells are named (`Place`) and what is on them, so that the
/// same rules run on a Terrain and on the flood's flat array.
template <class Ground>
class MoveGenerator {
public:
    using Place = typename Ground::Place;

    /// A move, with its step in the ground's terms.
    struct GroundMove {
        Move move;
        Place offset;
    };

    MoveGenerator(const Piece& piece, Ground ground, Travel travel = Travel::Forward) : ground_(ground) {
        moves_.reserve(piece.moves.size());
        for (Move move : piece.moves) {
            if (move.step != Point{}) {
                move.step = travel == Travel::Forward ? move.step : -move.step;
                moves_.push_back({move, ground_.offsetOf(move.step)});
            }
        }
    }

    /// In the piece's order.
    std::span<const GroundMove> moves() const { return moves_; }

    /// Calls `land` with each place where one move can end, the nearest first, until it returns false.
    template <class Land>
    void follow(Place from, const GroundMove& along, Land land) const {
        for (Place place = from + along.offset;; place += along.offset) {
            const Footing footing = ground_.footingAt(place);
            if (footing == Footing::Blocked || !land(place) || !along.move.slides ||
                footing == Footing::End) {
                return;
            }
        }
    }

private:
    Ground ground_;
    std::vector<GroundMove> moves_;
};

/// A Terrain as a generator's ground. The terrain must outlive it.
class TerrainGround {
public:
    using Place = Point;

    /// A move may stop on `end` even if that is blocked.
    TerrainGround(const Terrain& terrain, std::optional<Point> end) : terrain_(&terrain), end_(end) {}

    static Point offsetOf(Point step) { return step; }
    Footing footingAt(Point cell) const {
        return terrain_->isOpen(cell) ? Footing::Open : cell == end_ ? Footing::End : Footing::Blocked;
    }

private:
    const Terrain* terrain_;
    std::optional<Point> end_;
};

/// A piece's moves on a terrain, which must be bounded if the piece slides.
class TerrainMoves : public MoveGenerator<TerrainGround> {
public:
    TerrainMoves(const Piece& piece, const Terrain& terrain, std::optional<Point> end = std::nullopt,
                 Travel travel = Travel::Forward);

    /// The cells one move away: sorted, and each once even if two moves land there.
    std::vector<Point> landingsFrom(Point cell) const;
    bool isOneMove(Point from, Point to) const;

private:
    bool stepsAddUp_;
};

} // namespace linkleap
