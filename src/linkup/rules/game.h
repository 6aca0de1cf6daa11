#pragma once

#include "linkup/rules/board.h"

#include <optional>
#include <variant>

namespace linkleap {

/// The looks that a shuffle left on the remaining tiles, in reading order.
struct Shuffle {
    std::vector<Look> looks;

    static Shuffle giving(const Board& arrangement);
    friend bool operator==(const Shuffle&, const Shuffle&) = default;
};

using Action = std::variant<Pair, Shuffle>;

/// A game is its start and its actions. Undo, redo, saving and replay all come from that one list, so there
/// are no inverse moves to get wrong.
class Game {
public:
    /// Tiles are numbered in the start's reading order, and keep their numbers and looks wherever they go.
    using TileId = std::int32_t;

    Game() = default;
    /// Every tile of `start` has a face.
    explicit Game(Board start);

    const Board& start() const { return start_; }
    const Board& board() const { return board_; }
    int tilesLeft() const { return tilesLeft_; }
    bool isWon() const { return tilesLeft_ == 0 && !places_.empty(); }

    /// Those that have been undone included.
    const std::vector<Action>& actions() const { return actions_; }
    /// How many of the actions stand.
    std::size_t step() const { return step_; }
    bool canUndo() const { return step_ > 0; }
    bool canRedo() const { return step_ < actions_.size(); }

    /// Does a legal action. Unless it is the one that redo would do, what was undone is dropped.
    void perform(Action action);
    void goTo(std::size_t step);

    TileId tileCount() const { return static_cast<TileId>(places_.size()); }
    Look lookOf(TileId tile) const { return looks_[tile]; }
    Face faceOf(TileId tile) const { return start_.faceOf(looks_[tile]); }
    /// Nothing once the tile has been removed.
    std::optional<Point> placeOf(TileId tile) const { return places_[tile]; }
    std::optional<TileId> tileAt(Point cell) const;

private:
    void reset();
    void apply(const Pair& pair);
    void apply(const Shuffle& shuffle);
    void place(TileId tile, Point cell);

    Board start_;
    std::vector<Action> actions_;
    std::size_t step_ = 0;

    Board board_;
    int tilesLeft_ = 0;
    std::vector<Look> looks_;
    std::vector<std::optional<Point>> places_;
    std::vector<TileId> tileInCell_; // meaningful only where the board has a tile
};

} // namespace linkleap
