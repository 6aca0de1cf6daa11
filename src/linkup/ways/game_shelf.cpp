#include "linkup/ways/game_shelf.h"

#include "linkup/session/peeking.h"

namespace linkleap {

std::string_view suffixOf(Slot slot) {
    return slot == Slot::Previous ? "previous-linkgame" : wayTable[static_cast<std::size_t>(slot)].suffix;
}

Slot slotOf(const SavedGame& saved) {
    return saved.fromFile ? Slot::Free : slotOf(saved.origin().kind);
}

void GameShelf::restore(Slot slot, SavedGame saved) {
    std::erase_if(games_, [&](const Kept& kept) { return kept.slot == slot; });
    if (!saved.isFinished()) {
        games_.push_back({slot, std::move(saved)});
    }
}

std::vector<Slot> GameShelf::keep(const SavedGame& saved) {
    const Slot home = slotOf(saved);
    const auto outranksIt = [&](const Kept& kept) {
        return kept.saved.isPlayed() && (kept.slot == home || kept.saved.isSameGame(saved));
    };
    if (saved.game.tileCount() == 0 || (!saved.isPlayed() && latestWhere(outranksIt) != nullptr)) {
        return {};
    }
    std::vector<Slot> changed;
    const auto remove = [&](const std::function<bool(const Kept&)>& goes) {
        std::erase_if(games_, [&](const Kept& kept) {
            const bool isGoing = goes(kept);
            if (isGoing && std::ranges::count(changed, kept.slot) == 0) {
                changed.push_back(kept.slot);
            }
            return isGoing;
        });
    };
    if (saved.isPlayed() && home != Slot::Free) { // the player has turned down the free deal
        remove([](const Kept& kept) { return kept.saved.origin() == Origin() && !kept.saved.isPlayed(); });
    }
    if (saved.isFinished()) {
        remove([&](const Kept& kept) { return kept.saved.isSameGame(saved); });
        return changed;
    }
    // The files that gain a game come first, so that a crash between two writes loses none.
    if (const SavedGame* other = in(home);
        other != nullptr && other->isPlayed() && !other->isSameGame(saved)) {
        changed.push_back(Slot::Previous);
        remove([](const Kept& kept) { return kept.slot == Slot::Previous; });
        std::ranges::find(games_, home, &Kept::slot)->slot = Slot::Previous;
    }
    changed.push_back(home);
    remove([&](const Kept& kept) { return kept.slot == home || kept.saved.isSameGame(saved); });
    games_.push_back({home, saved});
    return changed;
}

const SavedGame* GameShelf::latestWhere(const std::function<bool(const Kept&)>& fits) const {
    const auto found = std::find_if(games_.rbegin(), games_.rend(), fits);
    return found == games_.rend() ? nullptr : &found->saved;
}

const SavedGame* GameShelf::in(Slot slot) const {
    return latestWhere([&](const Kept& kept) { return kept.slot == slot; });
}

const SavedGame* GameShelf::find(const Origin& origin) const {
    return latestWhere(
        [&](const Kept& kept) { return kept.saved.origin() == origin && !kept.saved.fromFile; });
}

const SavedGame* GameShelf::latest() const {
    return games_.empty() ? nullptr : &games_.back().saved;
}

const SavedGame* GameShelf::before(const SavedGame& current) const {
    // After a restart, the attempt that was given up can be had back until the first move.
    return latestWhere([&](const Kept& kept) {
        return kept.saved.isPlayed() && !(current.isPlayed() && kept.saved.isSameGame(current));
    });
}

std::vector<Fingerprint> GameShelf::dealsGivenAwayBy(const Board& board) const {
    std::vector<Fingerprint> deals;
    for (const Kept& kept : games_) {
        if (givesAway(board, kept.saved.game)) {
            deals.push_back(fingerprintOf(kept.saved.game.start()));
        }
    }
    return deals;
}

std::vector<SavedGame> GameShelf::toContinue(const SavedGame* first) const {
    std::vector<SavedGame> games;
    const auto add = [&](const SavedGame* saved, bool mustBePlayed) {
        const auto isListed = [&](const SavedGame& listed) {
            return listed.origin() == saved->origin() && listed.fromFile == saved->fromFile &&
                   listed.game.start() == saved->game.start();
        };
        if (saved != nullptr && saved->game.tileCount() > 0 && !saved->isFinished() &&
            (saved->isPlayed() || !mustBePlayed) && std::ranges::none_of(games, isListed)) {
            games.push_back(*saved);
        }
    };
    add(first, false);
    for (const Slot slot : allSlots) {
        add(in(slot), true);
    }
    for (const Kept& kept : games_) {
        add(&kept.saved, true); // those in spare slots
    }
    return games;
}

} // namespace linkleap
