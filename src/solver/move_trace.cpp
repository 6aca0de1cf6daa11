#include "solver/move_trace.h"

#include "solver/moves.h"

#include <functional>
#include <utility>

namespace linkleap {
namespace {

/// A trace of no steps yet, which is shut already if a leg is.
MoveTrace setOut(const Move& move, const Terrain& terrain, Point from) {
    MoveTrace trace{move, from, from + move.corner};
    for (const Point leg : legsOf(move)) {
        trace.legs.push_back(from + leg);
        const Point cell = terrain.wrapped(from + leg);
        if (trace.isOpen() && ((cell == from && !move.bends()) || !terrain.isOpen(cell))) {
            trace.hindrance = Hindrance::Leg;
            trace.blocker = from + leg;
        }
    }
    return trace;
}

/// The move if it ends where it has got to.
MoveTrace landed(MoveTrace trace, bool isEndOpen) {
    if (!trace.isOpen()) {
        return trace;
    }
    if (!isEndOpen) {
        trace.hindrance = Hindrance::Landing;
        trace.blocker = trace.end;
    } else if (trace.move.hops() && !trace.hurdle) {
        trace.hindrance = Hindrance::NoHurdle;
    } else if (trace.move.hop == Hop::Grasshopper && trace.hurdle != trace.end - trace.move.step) {
        trace.hindrance = Hindrance::PastHurdle;
    }
    return trace;
}

/// Calls `visit` with the move at each length, until it returns false.
void traceEachLength(const Move& move, const Terrain& terrain, Point from,
                     const std::function<bool(MoveTrace)>& visit) {
    MoveTrace trace = setOut(move, terrain, from);
    const Point lapEnd = terrain.wrapped(trace.end);
    for (Coord left = move.mostSteps(); left > 0; --left) {
        trace.end += move.step;
        const Point cell = terrain.wrapped(trace.end);
        if (!terrain.contains(cell) || (cell != from && !visit(landed(trace, terrain.isOpen(cell)))) ||
            cell == lapEnd) {
            return;
        }
        if (terrain.isOpen(cell) || !trace.isOpen()) {
            continue;
        }
        if (move.hops() && !trace.hurdle) {
            trace.hurdle = trace.end;
        } else {
            trace.hindrance = Hindrance::Way;
            trace.blocker = trace.end;
        }
    }
}

} // namespace

std::vector<MoveTrace> tracesAlong(const Move& move, const Terrain& terrain, Point from) {
    std::vector<MoveTrace> traces;
    traceEachLength(move, terrain, from, [&](MoveTrace trace) {
        traces.push_back(std::move(trace));
        return true;
    });
    return traces;
}

std::optional<MoveTrace> traceBetween(const Piece& piece, const Terrain& terrain, Point from, Point to) {
    const auto rank = [](const MoveTrace& trace) {
        return std::pair(!trace.isOpen(), taxicabLength(trace.end - trace.start));
    };
    std::optional<MoveTrace> best;
    for (const Move& move : piece.moves) {
        if (stepsAddUp(terrain) && cross(to - from - move.corner, move.step) != 0) {
            continue; // it points elsewhere, and a slide may be thousands of cells long
        }
        traceEachLength(move, terrain, from, [&](MoveTrace trace) {
            const bool arrived = terrain.wrapped(trace.end) == to;
            if (arrived && (!best || rank(trace) < rank(*best))) {
                best = std::move(trace);
            }
            return !arrived;
        });
    }
    return best;
}

} // namespace linkleap
