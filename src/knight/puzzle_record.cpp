#include "knight/puzzle_record.h"

#include <algorithm>

namespace linkleap {

PuzzleMark PuzzleRecord::markOf(std::uint32_t seed) const {
    const auto found = std::ranges::find_if(marks, [seed](const auto& mark) { return mark.first == seed; });
    return found == marks.end() ? PuzzleMark::Fresh : found->second;
}

void PuzzleRecord::note(std::uint32_t seed, PuzzleMark mark) {
    const PuzzleMark before = markOf(seed);
    const PuzzleMark after = markAfter(before, mark);
    if (after == before) {
        return;
    }
    solved += after == PuzzleMark::Solved ? 1 : 0;
    if (before == PuzzleMark::Fresh) {
        streak = after == PuzzleMark::Solved ? streak + 1 : 0;
        bestStreak = std::max(bestStreak, streak);
    }
    std::erase(marks, std::pair(seed, before));
    marks.emplace_back(seed, after);
    if (marks.size() > mostRemembered) {
        marks.erase(marks.begin());
    }
}

} // namespace linkleap
