#pragma once

#include "linkup/ways/game_shelf.h"
#include "store/autosave.h"

#include <span>

namespace linkleap {

/// The unfinished games on disk, an autosave for each slot of the shelf. Where several windows have left
/// a played game in one slot, the older ones get spare slots until they are played again.
class KeptGames {
public:
    /// Takes up the games that closed windows left. Returns when the latest of them was saved.
    std::optional<QDateTime> restore() { return takeUp(allSlots); }
    void keep(const SavedGame& saved);
    const GameShelf& shelf() const { return shelf_; }

    /// The files of games that are too large to read before they are asked for.
    QStringList largeGames() const;
    /// For any thread. Nothing if it cannot be read, which the store reports.
    static std::optional<SavedGame> readLarge(const QString& path);
    /// Moves one of them to the shelf, given what `readLarge` gave.
    void adopt(const QString& path, const std::optional<SavedGame>& saved);

private:
    struct Found {
        std::unique_ptr<Autosave> file;
        SavedGame saved;
        Slot slot;
        QDateTime savedAt;
    };

    std::vector<Found> claimAll(Slot slot);
    std::optional<QDateTime> takeUp(std::span<const Slot> wanted);
    Slot spareSlot() const;

    GameShelf shelf_;
    /// Each is claimed when it is first needed, because taking its lock waits for the disk.
    std::map<Slot, std::unique_ptr<Autosave>> files_;
    std::map<QString, std::unique_ptr<Autosave>> large_;
};

} // namespace linkleap
