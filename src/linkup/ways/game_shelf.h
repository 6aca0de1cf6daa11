#pragma once

#include "linkup/session/saved_game.h"

#include <array>
#include <functional>
#include <string_view>
#include <vector>

namespace linkleap {

/// Where an unfinished game is kept. Each way to play has the slot of its row in `wayTable`. `Previous`
/// catches the last played game that another pushed out of its slot. Higher numbers are spare slots, which a
/// game enters only by `restore`.
enum class Slot : std::uint8_t { Free, Previous = wayTable.size() };

inline constexpr auto allSlots = [] {
    std::array<Slot, wayTable.size() + 1> all{};
    std::ranges::generate(all, [next = 0]() mutable { return static_cast<Slot>(next++); });
    return all;
}();

/// How the slot's autosave is named. Release 1.0 kept its one game, of any kind, under that of `Free`.
std::string_view suffixOf(Slot slot);
constexpr Slot slotOf(Origin::Kind kind) {
    return static_cast<Slot>(kind);
}
/// A game from a file is kept with free play, so it never takes the place of the player's own daily board,
/// level, run or race.
Slot slotOf(const SavedGame& saved);

/// The unfinished games. A deal that nobody has touched never pushes out a game that has been played.
class GameShelf {
public:
    /// Puts back what a slot's file held. Call it for the oldest file first, as that decides `latest`.
    void restore(Slot slot, SavedGame saved);
    /// Call it whenever the game on the board is worth saving, and just before another replaces it. A
    /// finished game leaves the shelf. Returns the slots whose files must now be written, or removed if `in`
    /// is null.
    std::vector<Slot> keep(const SavedGame& saved);

    /// What the slot's file should hold. Each of these is null if there is no such game, and lasts until the
    /// next change.
    const SavedGame* in(Slot slot) const;
    /// The player's own game of that day's board or that level, to be resumed in place of a fresh one.
    const SavedGame* find(const Origin& origin) const;
    /// The last one kept.
    const SavedGame* latest() const;
    /// The last played game other than `current`, for Back to Previous Game.
    const SavedGame* before(const SavedGame& current) const;
    /// The deals of the games that the board gives away.
    std::vector<Fingerprint> dealsGivenAwayBy(const Board& board) const;

    /// The games to go on with, each once: `first`, which may be null or untouched, and then the played ones.
    std::vector<SavedGame> toContinue(const SavedGame* first) const;

private:
    struct Kept {
        Slot slot;
        SavedGame saved;
    };

    const SavedGame* latestWhere(const std::function<bool(const Kept&)>& fits) const;

    /// Oldest first.
    std::vector<Kept> games_;
};

} // namespace linkleap
