#include "linkup/deal/sprinkling.h"

#include "linkup/rules/traits.h"

#include <algorithm>

namespace linkleap {

Board sprinkled(Board shape, Specials wanted, Look key, int thinning, Random& random) {
    std::vector<Point> open = shape.tiles();
    std::erase_if(open,
                  [&](Point cell) { return !shape.at(cell).isUndealt() || shape.marksAt(cell) != Marks(); });
    random.shuffle(open);
    const std::size_t tiles = open.size();
    const auto mark = [&](std::size_t oneIn, const Marks& marks) {
        for (std::size_t left = ((tiles + oneIn - 1) / oneIn) >> thinning; left > 0 && !open.empty();
             --left) {
            shape.setMarks(open.back(), marks);
            open.pop_back();
        }
    };
    if (wanted.locks && !Specials::on(shape).locks) {
        mark(9, {.keys = {key}});
    }
    if (wanted.hidden) {
        mark(6, {.isHidden = true});
    }
    if (wanted.ice && tilesStayPut(shape.rules)) {
        const auto touches = [&](Point cell, bool (Cell::*isKind)() const) {
            return std::ranges::any_of(edgeSteps,
                                       [&](Point step) { return (shape.at(cell + step).*isKind)(); });
        };
        std::erase_if(open, [&](Point cell) { return !touches(cell, &Cell::isTile); });
        // A rook's line leaves a buried tile only once a neighbour has gone, so ice tells most at the edges.
        std::ranges::stable_sort(
            open, {}, [&](Point cell) { return linksByRook(shape.rules) && touches(cell, &Cell::isEmpty); });
        mark(7, {.isIced = true});
    }
    return shape;
}

} // namespace linkleap
