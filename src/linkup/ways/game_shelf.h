#pragma once

#include "linkup/session/saved_game.h"

#include <array>
#include <functional>
#include <string_view>
#include <vector>

namespace linkleap {

/// Each way to play keeps its own unfinished game. `Previous` catches the last played game that another
/// pushed out of its slot.
enum class Slot : std::uint8_t { Free, Daily, Campaign, Arcade, Race, Previous };

inline constexpr std::array allSlots{Slot::Free,   Slot::Daily, Slot::Campaign,
                                     Slot::Arcade, Slot::Race,  Slot::Previous};

/// How the slot's autosave is named. Release 1.0 kept its one game, of any kind, under that of `Free`.
std::string_view suffixOf(Slot slot);
Slot slotOf(const Origin& origin);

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
    /// The game of that day's board or that level, to be resumed in place of a fresh one.
    const SavedGame* find(const Origin& origin) const;
    /// The last one kept.
    const SavedGame* latest() const;
    /// The last played game other than `current`, for Back to Previous Game.
    const SavedGame* before(const SavedGame& current) const;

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
