#include "play/kept_games.h"

#include "formats/own/game_file.h"

#include <QFileInfo>

#include <set>

namespace linkleap {
namespace {

QString fileSuffixOf(Slot slot) {
    return QString::fromStdString(std::string(suffixOf(slot)));
}

} // namespace

void KeptGames::claim(Slot slot) {
    files_[slot] = std::make_unique<Autosave>(fileSuffixOf(slot), owner_);
}

void KeptGames::read(Slot slot) {
    files_[slot]->restore([&](const QByteArray& bytes) { shelf_.restore(slot, readGame(bytes)); });
}

std::optional<QDateTime> KeptGames::restore() {
    // `Previous` is written together with the game that pushed it there, but is always the older of the two.
    std::set<std::tuple<bool, QDateTime, Slot>> oldestFirst;
    for (const Slot slot : allSlots) {
        if (Autosave::isWaiting(fileSuffixOf(slot))) {
            claim(slot);
            oldestFirst.emplace(slot != Slot::Previous, QFileInfo(files_[slot]->path()).lastModified(), slot);
        }
    }
    std::optional<QDateTime> latest;
    for (const auto& [isOwnSlot, savedAt, slot] : oldestFirst) {
        read(slot);
        if (isOwnSlot && shelf_.in(slot) != nullptr) {
            latest = savedAt;
        }
    }
    return latest;
}

void KeptGames::keep(const SavedGame& saved) {
    for (const Slot slot : {Slot::Previous, slotOf(saved)}) {
        if (!files_.contains(slot) && (slot != Slot::Previous || saved.isPlayed())) {
            claim(slot);
            read(slot); // another window may have left a game there since this one opened
        }
    }
    for (const Slot slot : shelf_.keep(saved)) {
        if (const SavedGame* game = shelf_.in(slot)) {
            files_.at(slot)->store([copy = *game] { return writeGame(copy); });
        } else {
            files_.at(slot)->discard();
        }
    }
}

} // namespace linkleap
