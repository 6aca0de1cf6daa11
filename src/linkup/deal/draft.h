#pragma once

#include "linkup/solve/position/position.h"
#include "solver/effort.h"

namespace linkleap {

/// A deal in the making: a dealt board whose `?` tiles may still trade faces. Tiles are numbered as in
/// Position.
class Draft {
public:
    virtual ~Draft() = default;

    virtual const Board& board() const = 0;
    /// Moves that clear the board, if the draft keeps such through every change. Empty otherwise.
    virtual std::span<const Pair> proof() const { return {}; }

    /// A fresh random order.
    virtual void restart(Effort& effort) = 0;
    /// Makes the deal a little harder, given a random game of it.
    virtual void tighten(const Position& game) = 0;
    /// Makes the deal easier, by up to so many changes that help where `game` stuck.
    virtual void loosen(Position& game, int changes, Effort& effort) = 0;
};

} // namespace linkleap
