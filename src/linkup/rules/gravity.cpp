#include "linkup/rules/gravity.h"

#include "linkup/rules/marks.h"

namespace linkleap {
namespace {

/// The part of the board within which `cell` can fall, walls aside, and the way that it is pulled.
struct Pull {
    Rect within;
    Point direction;
};

Pull pullAt(const Board& board, Point cell) {
    const GravityRow& row = gravityRow(board.rules.gravity);
    Rect within = board.bounds();
    if (row.halves == GravityRow::Halves::Uncut) {
        return {within, row.firstPull};
    }
    const auto axis = row.halves == GravityRow::Halves::LeftAndRight ? &Point::x : &Point::y;
    const Coord lastOfFirstHalf = within.max.*axis / 2;
    if (cell.*axis <= lastOfFirstHalf) {
        within.max.*axis = lastOfFirstHalf;
        return {within, row.firstPull};
    }
    within.min.*axis = lastOfFirstHalf + 1;
    return {within, row.secondPull};
}

} // namespace

Point pullDirection(const Board& board, Point cell) {
    return pullAt(board, cell).direction;
}

Run runThrough(const Board& board, Point cell) {
    const Pull pull = pullAt(board, cell);
    if (pull.direction == Point{}) {
        return {cell, GravityRow::up, 1};
    }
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
    for (const Point cell : {pair.first, pair.second}) {
        const Look gone = board.at(cell).look();
        board.set(cell, {});
        thawAround(board, cell);
        openLocksFor(board, gone);
    }
    std::vector<Shift> shifts;
    for (const Point cell : {pair.first, pair.second}) {
        const Run run = runThrough(board, cell);
        int packed = 0;
        for (int height = 0; height < run.length; ++height) {
            if (!board.at(run.cell(height)).isTile()) {
                continue;
            }
            if (height != packed) {
                board.swap(run.cell(height), run.cell(packed));
                shifts.push_back({run.cell(height), run.cell(packed)});
            }
            ++packed;
        }
    }
    return shifts;
}

} // namespace linkleap
