#pragma once

#include "design/word_list.h"

#include <span>

namespace linkleap {

/// A cell of a word list. Both count from 0.
struct ListPlace {
    int row = 0;
    int column = 0;
};

/// A word list that is being edited, with its undo history. Rows may be empty, but the last one is not.
class ListDraft {
public:
    /// As many as the largest board has pairs.
    static constexpr int mostRows = Board::maxSide * Board::maxSide / 2;

    /// `unfinished` is what an earlier run left, and cannot be undone.
    explicit ListDraft(WordList unfinished = {}) : rows_(std::move(unfinished)) {}

    const WordList& rows() const { return rows_; }
    int rowCount() const { return static_cast<int>(rows_.size()); }
    /// The rows that are not empty.
    int pairCount() const;
    /// Empty outside the list.
    ListEntry at(ListPlace place) const;

    /// Takes up a board's own pairs. It can be undone, as any edit can.
    void startFrom(WordList pairs);
    /// Whether it holds work that no board has yet.
    bool isUnfinished() const { return !rows_.empty() && rows_ != start_; }

    /// Each edit is one undo step. One that would make the list too long does nothing, and returns false.
    bool replace(WordList rows);
    bool insert(int before, const WordList& rows);
    bool fillColumn(ListPlace top, const std::vector<ListEntry>& entries);
    void erase(std::span<const ListPlace> places);

    bool canUndo() const { return done_ > 0; }
    bool canRedo() const { return done_ < steps_.size(); }
    /// Each returns the first row that changed.
    int undo() { return swapWith(steps_[--done_]); }
    int redo() { return swapWith(steps_[done_++]); }
    /// Whether the last step was `erase`, which may be a slip as long as nothing follows it.
    bool endsInErasure() const { return canUndo() && steps_[done_ - 1].isErasure; }

private:
    /// `count` rows from `first` on take the place of `other`. Swapping them undoes or redoes the step.
    struct Step {
        int first = 0;
        int count = 0;
        WordList other{};
        bool isErasure = false;
    };

    int swapWith(Step& step);

    WordList rows_;
    WordList start_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

} // namespace linkleap
