#pragma once

#include "solver/terrain.h"

#include <span>
#include <vector>

// Where a piece can go. A new kind of move is added to `MoveGenerator::follow`, and to the questions below,
// which the fast paths ask before they take a shortcut.
namespace linkleap {

/// The cells that must be open for a lame leap, as offsets from its start. It steps along its longer axis
/// until the rest is diagonal, and then diagonally: 3,2 passes 1,0 and 2,1. A bent move has its corner,
/// and other moves have none.
inline std::vector<Point> legsOf(const Move& move) {
    if (move.bends()) {
        return {move.corner};
    }
    std::vector<Point> legs;
    for (Point rest = move.step; move.lame && kingLength(rest) > 1;) {
        const Coord longer = kingLength(rest);
        rest = rest - Point{rest.x / longer, rest.y / longer};
        legs.push_back(move.step - rest);
    }
    return legs;
}

/// Whether the move makes one step, and only the cell that it lands on can stop it.
constexpr bool isPlainLeap(const Move& move) {
    return !move.slides && !move.lame && !move.bends();
}

/// Whether the move repeats its step from its own cell. The same slide from a cell on its way then gets at
/// least as far, so a search may stop following it at a cell that it has reached before.
constexpr bool isStraightSlide(const Move& move) {
    return move.slides && !move.hops() && !move.bends();
}

/// Whether it is a straight slide that goes on until it is blocked.
constexpr bool isFreeSlide(const Move& move) {
    return isStraightSlide(move) && move.range == 0;
}

/// Whether the move slides from its corner until it is blocked. Forward, two such moves that meet on one cell
/// go on alike, so a search need follow only the first.
constexpr bool isFreeBend(const Move& move) {
    return move.bends() && move.slides && move.range == 0;
}

/// Whether the move goes any distance to its hurdle. The same hop from a cell on its way there then lands
/// wherever this one does, so a search need not make both.
constexpr bool isFreeHop(const Move& move) {
    return move.hops() && move.range == 0;
}

/// Whether any order of a route's moves is a route too, so long as it lands on open cells.
inline bool hasOnlyPlainLeaps(const Piece& piece) {
    return std::ranges::all_of(piece.moves, isPlainLeap);
}

/// Whether the piece, with nothing in its way, moves just as a leaper with its `stepsOf` does. Lame leapers
/// and limited riders, bent or not, do. The searches in solver/plane rest on this.
inline bool leapsInTheOpen(const Piece& piece) {
    return !piece.needsBounds();
}

/// Whether every route ends at its start plus the sum of its steps, as it does where no edges are joined.
/// What the empty plane rules out is then ruled out on this terrain too.
inline bool stepsAddUp(const Terrain& terrain) {
    return !terrain.wrap().any();
}

/// What a cell is to a moving piece.
enum class Footing : std::uint8_t {
    /// Off the board, so not even a hurdle.
    Outside,
    Blocked,
    Open,
    /// A blocked cell at the end of a route, such as a link's tile. A move may stop there, but not pass.
    End,
};

constexpr bool canLandOn(Footing footing) {
    return footing >= Footing::Open;
}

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
        /// Backward, its step and its corner are reversed.
        Move move;
        Place offset;
        Place corner;
        /// Whether `followPlainly` serves it.
        bool isPlain;
        /// Its part of the generator's legs.
        std::size_t firstLeg;
        std::size_t legCount;
    };

    MoveGenerator(const Piece& piece, Ground ground, Travel travel = Travel::Forward)
        : ground_(ground), backward_(travel == Travel::Backward) {
        moves_.reserve(piece.moves.size());
        for (Move move : piece.moves) {
            const std::size_t firstLeg = legs_.size();
            for (const Point leg : legsOf(move)) {
                legs_.push_back(ground_.offsetOf(leg));
            }
            if (move.step != Point{}) {
                move.step = backward_ ? -move.step : move.step;
                move.corner = backward_ ? -move.corner : move.corner;
                const bool isPlain = !ground_.wraps() && (isPlainLeap(move) || isFreeSlide(move));
                moves_.push_back({move, ground_.offsetOf(move.step), ground_.offsetOf(move.corner), isPlain,
                                  firstLeg, legs_.size() - firstLeg});
            }
        }
    }

    /// In the piece's order.
    std::span<const GroundMove> moves() const { return moves_; }

    /// Calls `land` with each place where one move can end, the nearest first, until it returns false.
    template <class Land>
    void follow(Place from, const GroundMove& along, Land land) const {
        if (along.isPlain) {
            followPlainly(from, along, land);
        } else if (along.move.hops()) {
            followHop(from, along, land, [](Place /*place*/) { return true; });
        } else if (along.move.bends()) {
            backward_ ? retraceBend(from, along, land) : followBend(from, along, land);
        } else if (hasOpenLegs(from, along)) {
            landFrom(from, from, along, along.move.mostSteps(), land);
        }
    }

    /// `follow` for a plain leap or a free slide, where no edges are joined.
    template <class Land>
    void followPlainly(Place from, const GroundMove& along, Land land) const {
        for (Place place = from + along.offset;; place += along.offset) {
            const Footing footing = ground_.footingAt(place);
            if (!canLandOn(footing) || !land(place) || !along.move.slides || footing == Footing::End) {
                return;
            }
        }
    }

    /// `follow` for a hop. It gives up if `approach` returns false for an open place before the hurdle.
    template <class Land, class Approach>
    void followHop(Place from, const GroundMove& along, Land land, Approach approach) const {
        const bool isGrasshopper = along.move.hop == Hop::Grasshopper;
        Coord left = along.move.mostSteps() - 1;
        Place place = ground_.after(from, along.offset);
        for (; place != from && ground_.footingAt(place) == Footing::Open; --left) {
            // A grasshopper lands next to its hurdle, so backward the hurdle comes at once.
            if ((isGrasshopper && backward_) || left == 0 || !approach(place)) {
                return;
            }
            place = ground_.after(place, along.offset);
        }
        if (place != from && ground_.footingAt(place) != Footing::Outside) {
            landFrom(from, place, along, isGrasshopper && !backward_ ? std::min<Coord>(left, 1) : left, land);
        }
    }

private:
    /// Round a joined edge, the slide makes at most one lap. It may pass the cell that the piece has left.
    template <class Land>
    void followBend(Place from, const GroundMove& along, Land& land) const {
        const Place corner = ground_.after(from, along.corner);
        Place place = corner;
        for (Coord left = along.move.mostSteps(); left > 0 && ground_.footingAt(place) == Footing::Open;
             --left) {
            place = ground_.after(place, along.offset);
            if ((place != from && canLandOn(ground_.footingAt(place)) && !land(place)) || place == corner) {
                return;
            }
        }
    }

    /// Backward the slide comes first, and each open cell on it can have been the corner.
    template <class Land>
    void retraceBend(Place from, const GroundMove& along, Land& land) const {
        Place corner = from;
        for (Coord left = along.move.mostSteps(); left > 0; --left) {
            corner = ground_.after(corner, along.offset);
            if (ground_.footingAt(corner) != Footing::Open) {
                return;
            }
            const Place origin = ground_.after(corner, along.corner);
            if ((origin != from && canLandOn(ground_.footingAt(origin)) && !land(origin)) || corner == from) {
                return;
            }
        }
    }

    /// The legs lie by the cell that the move leaves, which backward is the one that it is followed to.
    bool hasOpenLegs(Place from, const GroundMove& along) const {
        const Place origin = backward_ ? ground_.after(from, along.offset) : from;
        if (ground_.footingAt(origin) == Footing::Outside && backward_) {
            return false;
        }
        for (const Place leg : std::span(legs_).subspan(along.firstLeg, along.legCount)) {
            const Place place = ground_.after(origin, leg);
            if (place == origin || ground_.footingAt(place) != Footing::Open) {
                return false;
            }
        }
        return true;
    }

    /// Lands on up to `steps` places after `place`. Round a joined edge, it stops before `from`.
    template <class Land>
    void landFrom(Place from, Place place, const GroundMove& along, Coord steps, Land& land) const {
        for (; steps > 0; --steps) {
            place = ground_.after(place, along.offset);
            const Footing footing = ground_.footingAt(place);
            if (place == from || !canLandOn(footing) || !land(place) || footing == Footing::End) {
                return;
            }
        }
    }

    Ground ground_;
    bool backward_;
    std::vector<GroundMove> moves_;
    std::vector<Place> legs_;
};

} // namespace linkleap
