#pragma once

#include "linkup/ways/game_shelf.h"
#include "shell/autosave.h"

#include <QDateTime>

namespace linkleap {

/// The unfinished games on disk, an autosave for each slot of the shelf. Problems are shown on `owner`.
class KeptGames {
public:
    explicit KeptGames(QWidget* owner) : owner_(owner) {}

    /// Takes up the games that the last window left. Returns when the latest of them was saved.
    std::optional<QDateTime> restore();
    void keep(const SavedGame& saved);
    const GameShelf& shelf() const { return shelf_; }

private:
    void claim(Slot slot);
    void read(Slot slot);

    QWidget* owner_;
    GameShelf shelf_;
    /// Each is claimed when it is first needed, because taking its lock waits for the disk.
    std::map<Slot, std::unique_ptr<Autosave>> files_;
};

} // namespace linkleap
