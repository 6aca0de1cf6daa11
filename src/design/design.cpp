#include "design/design.h"

#include "linkup/rules/shared_board.h"

#include <utility>

namespace linkleap {
namespace {

Design::Entry entryFor(Level level) {
    level.board.message = level.winningMessage();
    return {std::make_shared<Board>(std::move(level.board)), level.tip, level.chapter, level.id};
}

/// Chapters are stretches of the pack, so their titles stay where they are while the levels move.
template <class Reorder>
void keepingChapters(std::vector<Design::Entry>& levels, Reorder reorder) {
    std::vector<std::string> chapters;
    std::ranges::transform(levels, std::back_inserter(chapters), &Design::Entry::chapter);
    reorder();
    for (std::size_t place = 0; place < levels.size(); ++place) {
        levels[place].chapter = chapters[place];
    }
}

} // namespace

bool operator==(const Design::Entry& a, const Design::Entry& b) {
    return a.tip == b.tip && a.chapter == b.chapter && a.id == b.id &&
           (a.board == b.board || *a.board == *b.board);
}

Design Design::of(Board board) {
    return {{entryFor({std::move(board)})}};
}

Design Design::of(Pack opened, std::string (*idOf)(const Board&)) {
    Design design;
    for (Level& level : std::exchange(opened.levels, {})) {
        const Board whole = std::exchange(level.board, asShared(level.board));
        if (level.id.empty() && whole != level.board) {
            level.id = idOf(whole);
        }
        design.levels.push_back(entryFor(std::move(level)));
    }
    design.pack = std::move(opened);
    return design;
}

std::optional<int> Design::firstLevelWithoutTiles() const {
    const auto found =
        std::ranges::find(levels, 0, [](const Entry& level) { return level.board->tileCount(); });
    return found == levels.end() ? std::nullopt : std::optional(static_cast<int>(found - levels.begin()));
}

Pack Design::finished() const {
    Pack whole = pack.value_or(Pack());
    LabelSet texts{whole.title, whole.author};
    for (const auto& [board, tip, chapter, id] : levels) {
        if (board->tileCount() > 0) {
            whole.levels.push_back({asShared(*board), tip, board->message, chapter, id});
            whole.levels.back().board.message.clear();
            texts.insert({board->name, tip, board->message, chapter});
        }
    }
    for (auto& [language, dictionary] : whole.translations) {
        std::erase_if(dictionary, [&](const auto& entry) { return !texts.contains(entry.first); });
    }
    return whole;
}

bool Design::insert(std::vector<Level> added) {
    if (levelCount() + std::ssize(added) > Pack::mostLevels) {
        return false;
    }
    pack = pack.value_or(Pack());
    current += added.empty() ? 0 : 1;
    for (int place = current; Level & level : added) {
        levels.insert(levels.begin() + place++, entryFor(std::move(level)));
    }
    return true;
}

bool Design::replaceCurrent(std::vector<Level> added) {
    if (added.empty() || levelCount() - 1 + std::ssize(added) > Pack::mostLevels) {
        return false;
    }
    const int place = current;
    levels[place].board = entryFor(std::move(added.front())).board;
    added.erase(added.begin());
    const bool fits = insert(std::move(added));
    current = place;
    return fits;
}

void Design::moveCurrentTo(int place) {
    place = std::clamp(place, 0, levelCount() - 1);
    keepingChapters(levels, [&] {
        const Entry moved = levels[current];
        levels.erase(levels.begin() + current);
        levels.insert(levels.begin() + place, moved);
    });
    current = place;
}

void Design::removeCurrent() {
    if (levelCount() > 1) {
        if (current + 1 < levelCount() && levels[current + 1].chapter.empty()) {
            levels[current + 1].chapter = levels[current].chapter;
        }
        levels.erase(levels.begin() + current);
        current = std::min(current, levelCount() - 1);
    }
}

void Design::sortBy(const std::function<double(const Entry&)>& rank) {
    const Snapshot shown = board();
    keepingChapters(levels, [&] { std::ranges::stable_sort(levels, std::greater(), rank); });
    current = static_cast<int>(std::ranges::find(levels, shown, &Entry::board) - levels.begin());
}

} // namespace linkleap
