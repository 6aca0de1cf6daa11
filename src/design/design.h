#pragma once

#include "linkup/ways/pack.h"

#include <functional>

namespace linkleap {

/// What Design mode edits: one board, or the levels of a pack, of which one is on the canvas. Copies share
/// their boards, so an undo step costs little however large the pack is.
struct Design {
    /// A state of a board. It never changes, so the history and the workers share it.
    using Snapshot = std::shared_ptr<const Board>;

    /// As `Level`. Its message is its board's.
    struct Entry {
        Snapshot board;
        std::string tip{};
        std::string chapter{};
        std::string id{};

        friend bool operator==(const Entry& a, const Entry& b);
    };

    /// At least one.
    std::vector<Entry> levels;
    int current = 0;
    /// All of a pack but its levels. Nothing for a single board.
    std::optional<Pack> pack{};

    static Design of(Board board);
    /// A level that sharing changes keeps the id that `idOf` gave it, and so its players' stars.
    static Design of(Pack opened, std::string (*idOf)(const Board&));

    const Snapshot& board() const { return levels[current].board; }
    void setBoard(Board changed) { levels[current].board = std::make_shared<Board>(std::move(changed)); }
    int levelCount() const { return static_cast<int>(levels.size()); }
    /// A pack cannot hold such a level.
    std::optional<int> firstLevelWithoutTiles() const;
    /// A pack is made to be sent, so it has each board `asShared`, and no translations of texts that have
    /// gone. Levels without tiles are left out.
    Pack finished() const;

    /// Each of these makes it a pack. `insert` adds after the current level, and turns to the first that it
    /// adds. It is false, and adds nothing, if the pack has no room for them all.
    [[nodiscard]] bool insert(std::vector<Level> added);
    [[nodiscard]] bool replaceCurrent(std::vector<Level> added);

    void moveCurrentTo(int place);
    /// Unless it is the only one.
    void removeCurrent();
    /// Highest first. Equal ones keep their order.
    void sortBy(const std::function<double(const Entry&)>& rank);

    /// Whichever level is the current one.
    friend bool operator==(const Design& a, const Design& b) {
        return a.pack == b.pack && a.levels == b.levels;
    }
};

} // namespace linkleap
