#include "design/list_draft.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace linkleap {

int ListDraft::pairCount() const {
    return rowCount() - static_cast<int>(std::ranges::count(rows_, ListRow()));
}

ListEntry ListDraft::at(ListPlace place) const {
    return 0 <= place.row && place.row < rowCount() ? rows_[place.row][place.column] : ListEntry();
}

void ListDraft::startFrom(WordList pairs) {
    replace(std::move(pairs));
    start_ = rows_;
    if (canUndo()) {
        steps_[done_ - 1].isErasure = false; // a board has been made without those cells
    }
}

// A step holds only the rows between the first and the last that differ, so typing in a long list is cheap.
bool ListDraft::replace(WordList rows) {
    while (!rows.empty() && rows.back()[0].isEmpty() && rows.back()[1].isEmpty()) {
        rows.pop_back();
    }
    if (std::ssize(rows) > mostRows) {
        return false;
    }
    if (rows != rows_) {
        const auto [oldFirst, newFirst] = std::ranges::mismatch(rows_, rows);
        const auto [oldLast, newLast] = std::mismatch(rows_.rbegin(), std::reverse_iterator(oldFirst),
                                                      rows.rbegin(), std::reverse_iterator(newFirst));
        steps_.resize(done_);
        steps_.push_back({static_cast<int>(oldFirst - rows_.begin()),
                          static_cast<int>(oldLast.base() - oldFirst), WordList(newFirst, newLast.base())});
        redo();
    }
    return true;
}

bool ListDraft::insert(int before, const WordList& rows) {
    WordList edited = rows_;
    edited.insert(edited.begin() + std::min(before, rowCount()), rows.begin(), rows.end());
    return replace(std::move(edited));
}

bool ListDraft::fillColumn(ListPlace top, const std::vector<ListEntry>& entries) {
    WordList edited = rows_;
    edited.resize(std::max(edited.size(), top.row + entries.size()));
    for (const ListEntry& entry : entries) {
        edited[top.row++][top.column] = entry;
    }
    return replace(std::move(edited));
}

void ListDraft::erase(std::span<const ListPlace> places) {
    WordList edited = rows_;
    for (const auto [row, column] : places) {
        if (row < rowCount()) {
            edited[row][column] = {};
        }
    }
    if (edited != rows_) {
        replace(std::move(edited));
        steps_.back().isErasure = true;
    }
}

int ListDraft::swapWith(Step& step) {
    const auto first = rows_.begin() + step.first;
    WordList taken(first, first + step.count);
    rows_.insert(rows_.erase(first, first + step.count), step.other.begin(), step.other.end());
    step.count = static_cast<int>(std::exchange(step.other, std::move(taken)).size());
    return step.first;
}

} // namespace linkleap
