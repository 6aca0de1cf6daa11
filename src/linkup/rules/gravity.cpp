#include "linkup/rules/gravity.h"

namespace linkleap {
namespace {

/// The part of the board within which `cell` can fall, walls aside, and the way that it is pulled.
struct Pull {
    Rect within;
    Point direction;
};

Pull pullAtHalves(Rect bounds, Point cell, Coord Point::*axis, bool inward) {
    const Coord lastOfFirstHalf = bounds.max.*axis / 2;
    const bool inFirstHalf = cell.*axis <= lastOfFirstHalf;
    if (inFirstHalf) {
        bounds.max.*axis = lastOfFirstHalf;
    } else {
        bounds.min.*axis = lastOfFirstHalf + 1;
    }
    Point direction;
    direction.*axis = inFirstHalf == inward ? 1 : -1;
    return {bounds, direction};
}

Pull pullAt(const Board& board, Point cell) {
    const Rect bounds = board.bounds();
    switch (board.rules.gravity) {
    case Gravity::Down:
        return {bounds, {0, 1}};
    case Gravity::Up:
        return {bounds, {0, -1}};
    case Gravity::Left:
        return {bounds, {-1, 0}};
    case Gravity::Right:
        return {bounds, {1, 0}};
    case Gravity::InX:
    case Gravity::OutX:
        return pullAtHalves(bounds, cell, &Point::x, board.rules.gravity == Gravity::InX);
    case Gravity::InY:
    case Gravity::OutY:
        return pullAtHalves(bounds, cell, &Point::y, board.rules.gravity == Gravity::InY);
    case Gravity::None:
        break;
    }
    return {{cell, cell}, {0, 1}};
}

} // namespace

Point pullDirection(const Board& board, Point cell) {
    return board.rules.gravity == Gravity::None ? Point{} : pullAt(board, cell).direction;
}

Run runThrough(const Board& board, Point cell) {
    const Pull pull = pullAt(board, cell);
    const auto belongs = [&](Point other) {
        return pull.within.contains(other) && !board.at(other).isWall();
    };
    Run run{cell, -pull.direction, 0};
    while (belongs(run.floor + pull.direction)) {
        run.floor += pull.direction;
    }
    while (belongs(run.cell(run.length))) {
        ++run.length;
    }
    return run;
}

std::vector<Shift> removePair(Board& board, Pair pair) {
    board.set(pair.first, {});
    board.set(pair.second, {});
    std::vector<Shift> shifts;
    for (const Point cell : {pair.first, pair.second}) {
        const Run run = runThrough(board, cell);
        int packed = 0;
        for (int height = 0; height < run.length; ++height) {
            const Cell content = board.at(run.cell(height));
            if (!content.isTile()) {
                continue;
            }
            if (height != packed) {
                board.set(run.cell(height), {});
                board.set(run.cell(packed), content);
                shifts.push_back({run.cell(height), run.cell(packed)});
            }
            ++packed;
        }
    }
    return shifts;
}

} // namespace linkleap
