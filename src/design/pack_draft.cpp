#include "design/pack_draft.h"

#include "linkup/rules/shared_board.h"

#include <utility>

namespace linkleap {

PackDraft::PackDraft(Pack opened, std::string (*idOf)(const Board&)) : pack(std::move(opened)) {
    for (Level& level : pack.levels) {
        const Board whole = std::exchange(level.board, asShared(level.board));
        if (level.id.empty() && whole != level.board) {
            level.id = idOf(whole);
        }
    }
}

Pack PackDraft::finished() const {
    LabelSet texts{pack.title, pack.author};
    for (const Level& level : pack.levels) {
        texts.insert({level.board.name, level.tip, level.message, level.chapter});
    }
    Pack pruned = pack;
    for (auto& [language, dictionary] : pruned.translations) {
        std::erase_if(dictionary, [&](const auto& entry) { return !texts.contains(entry.first); });
    }
    return pruned;
}

bool PackDraft::add(std::vector<Level> levels) {
    if (std::ssize(pack.levels) + std::ssize(levels) > Pack::mostLevels) {
        return false;
    }
    for (Level& level : levels) {
        level.board = asShared(level.board);
        pack.levels.push_back(std::move(level));
    }
    return true;
}

void PackDraft::replaceBoard(int place, const Board& board) {
    const Level& old = dropped_.emplace_back(place, pack.levels[place]).second;
    pack.levels[place].board = asShared(board);
    pack.levels[place].board.name = board.name.empty() ? old.board.name : board.name;
}

void PackDraft::move(int from, int to) {
    Level level = std::move(pack.levels[from]);
    pack.levels.erase(pack.levels.begin() + from);
    pack.levels.insert(pack.levels.begin() + to, std::move(level));
}

void PackDraft::remove(int place) {
    dropped_.emplace_back(place, std::move(pack.levels[place]));
    pack.levels.erase(pack.levels.begin() + place);
}

int PackDraft::putBack() {
    const int place = std::min(dropped_.back().first, static_cast<int>(pack.levels.size()));
    pack.levels.insert(pack.levels.begin() + place, std::move(dropped_.back().second));
    dropped_.pop_back();
    return place;
}

} // namespace linkleap
