#pragma once

#include "solver/piece.h"
#include "solver/terrain.h"

#include <optional>
#include <vector>

// What one move passes, and why it is shut, for drawing and explaining it. Searches ask MoveGenerator.
namespace linkleap {

enum class Hindrance : std::uint8_t {
    None,
    /// The cell that it would land on is blocked.
    Landing,
    /// A lame leap's leg, or a bent move's corner, is blocked.
    Leg,
    /// A slide meets a blocked cell on its way, or a hop meets a second one.
    Way,
    /// A hop has passed no hurdle.
    NoHurdle,
    /// A grasshopper would land farther than just behind its hurdle.
    PastHurdle,
};

/// One move, of a certain number of steps. Its places are unwrapped: they go straight on past a joined edge,
/// and `Terrain::wrapped` gives their cells.
struct MoveTrace {
    Move move;
    Point start;
    Point end;
    /// The places that a lame leap passes, in order, or a bent move's corner.
    std::vector<Point> legs = {};
    /// The blocked place that a hop passes.
    std::optional<Point> hurdle = std::nullopt;
    Hindrance hindrance = Hindrance::None;
    /// The place at fault, when the hindrance is a landing, a leg or the way.
    std::optional<Point> blocker = std::nullopt;

    bool isOpen() const { return hindrance == Hindrance::None; }
};

/// The move at each of its lengths, open or shut, until it leaves the board or has made a lap of it.
std::vector<MoveTrace> tracesAlong(const Move& move, const Terrain& terrain, Point from);

/// The shortest open move between two cells, or else the shortest shut one. Nothing if no move points there.
std::optional<MoveTrace> traceBetween(const Piece& piece, const Terrain& terrain, Point from, Point to);

} // namespace linkleap
