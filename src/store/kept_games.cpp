#include "store/kept_games.h"

#include "formats/own/game_file.h"
#include "store/store.h"

namespace linkleap {
namespace {

QString fileSuffixOf(Slot slot) {
    return QString::fromStdString(std::string(suffixOf(slot)));
}

bool isWorthContinuing(const SavedGame& saved) {
    return saved.isPlayed() && !saved.isFinished();
}

} // namespace

Slot KeptGames::spareSlot() const {
    auto number = static_cast<int>(allSlots.size());
    while (files_.contains(static_cast<Slot>(number))) {
        ++number;
    }
    return static_cast<Slot>(number);
}

// Each window that has closed may have left a game in the slot. Of those, the newest played one comes first.
std::vector<KeptGames::Found> KeptGames::claimAll(Slot slot) {
    std::vector<Found> found;
    std::vector<std::unique_ptr<Autosave>> unread; // held, or each would be met again
    while (!Autosave::waiting(fileSuffixOf(slot)).isEmpty()) {
        auto file = std::make_unique<Autosave>(fileSuffixOf(slot));
        const QString path = file->path();
        std::optional<SavedGame> saved;
        if (Autosave::isLarge(path)) {
            large_[path] = std::move(file);
        } else if (file->restore([&](const QByteArray& bytes) { saved = readGame(bytes); }) && saved) {
            found.push_back(
                {std::move(file), *std::move(saved), slot, Store::current().files().changedAt(path)});
        } else {
            unread.push_back(std::move(file));
        }
    }
    std::ranges::stable_partition(found, [](const Found& game) { return isWorthContinuing(game.saved); });
    return found;
}

std::optional<QDateTime> KeptGames::takeUp(std::span<const Slot> wanted) {
    std::vector<Found> games;
    for (const Slot slot : wanted) {
        for (Found& game : claimAll(slot)) {
            if (files_.contains(slot) && !isWorthContinuing(game.saved)) {
                game.file->discard();
                continue;
            }
            game.slot = files_.contains(slot) ? spareSlot() : slot;
            files_[game.slot] = std::move(game.file);
            games.push_back(std::move(game));
        }
    }
    // `Previous` is written together with the game that pushed it there, but is always the older of the two.
    std::ranges::stable_sort(
        games, {}, [](const Found& game) { return std::pair(game.slot < Slot::Previous, game.savedAt); });
    std::optional<QDateTime> latest;
    for (Found& game : games) {
        if (game.slot < Slot::Previous && !game.saved.isFinished()) {
            latest = game.savedAt;
        }
        shelf_.restore(game.slot, std::move(game.saved));
    }
    return latest;
}

void KeptGames::keep(const SavedGame& saved) {
    for (const Slot slot : {Slot::Previous, slotOf(saved)}) {
        if (files_.contains(slot) || (slot == Slot::Previous && !saved.isPlayed())) {
            continue;
        }
        takeUp({&slot, 1}); // another window may have left a game there since this one opened
        if (!files_.contains(slot)) {
            files_[slot] = std::make_unique<Autosave>(fileSuffixOf(slot));
            files_[slot]->leaveForNextStart();
        }
    }
    for (const Slot slot : shelf_.keep(saved)) {
        // Shared, since the store copies the function on this thread.
        const auto game =
            shelf_.in(slot) == nullptr ? nullptr : std::make_shared<const SavedGame>(*shelf_.in(slot));
        files_.at(slot)->store(game ? [game] { return writeGame(*game); } : FileContent());
    }
}

QStringList KeptGames::largeGames() const {
    QStringList paths;
    for (const auto& [path, file] : large_) {
        paths += path;
    }
    return paths;
}

std::optional<SavedGame> KeptGames::readLarge(const QString& path) {
    std::optional<SavedGame> saved;
    Autosave::read(path, contentOnDisk(path), [&](const QByteArray& bytes) { saved = readGame(bytes); });
    return saved;
}

void KeptGames::adopt(const QString& path, const std::optional<SavedGame>& saved) {
    std::unique_ptr<Autosave> file = std::move(large_.extract(path).mapped());
    if (saved && isWorthContinuing(*saved)) {
        const Slot slot = spareSlot();
        files_[slot] = std::move(file);
        shelf_.restore(slot, *saved);
    } else if (saved) {
        file->discard();
    }
}

} // namespace linkleap
