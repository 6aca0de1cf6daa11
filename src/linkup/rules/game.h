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
    const Board& board() const { return now_.board; }
    int tilesLeft() const { return now_.tilesLeft; }
    bool isWon() const { return now_.tilesLeft == 0 && !now_.places.empty(); }

    /// Those that have been undone included.
    const std::vector<Action>& actions() const { return actions_; }
    /// How many of the actions stand.
    std::size_t step() const { return now_.step; }
    bool canUndo() const { return now_.step > 0; }
    bool canRedo() const { return now_.step < actions_.size(); }

    /// Does a legal action. Unless it is the one that redo would do, what was undone is dropped.
    void perform(Action action);
    void goTo(std::size_t step);

    TileId tileCount() const { return static_cast<TileId>(now_.places.size()); }
    Look lookOf(TileId tile) const { return looks_[tile]; }
    /// Nothing once the tile has been removed.
    std::optional<Point> placeOf(TileId tile) const { return now_.places[tile]; }
    std::optional<TileId> tileAt(Point cell) const;

private:
    /// All that an action changes.
    struct State {
        std::size_t step = 0;
        Board board{};
        int tilesLeft = 0;
        std::vector<std::optional<Point>> places{};
        std::vector<TileId> tileInCell{}; // meaningful only where the board has a tile
    };

    void reset();
    void keepCheckpoint();
    void apply(const Pair& pair);
    void apply(const Shuffle& shuffle);
    void place(TileId tile, Point cell);

    Board start_;
    std::vector<Action> actions_;
    std::vector<Look> looks_;
    State now_;
    /// Earlier states of the line in `actions_`, oldest first. Copies of the game share them.
    std::vector<std::shared_ptr<const State>> checkpoints_;
};

} // namespace linkleap
