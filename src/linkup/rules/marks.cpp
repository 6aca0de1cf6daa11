#include "linkup/rules/marks.h"

#include <algorithm>
#include <set>

namespace linkleap {

Specials Specials::on(const Board& board) {
    Specials found{.hidden = board.hidesAll};
    for (const Point cell : board.markedTiles()) {
        found.ice = found.ice || board.isIced(cell);
        found.locks = found.locks || !board.marksAt(cell).keys.empty();
        found.hidden = found.hidden || board.isHidden(cell);
    }
    return found;
}

std::vector<Look> keysOf(const Board& board) {
    std::set<Look> found;
    for (const Point cell : board.markedTiles()) {
        found.insert(board.marksAt(cell).keys.begin(), board.marksAt(cell).keys.end());
    }
    std::vector<Look> keys(found.begin(), found.end());
    std::ranges::sort(keys, {}, [&](Look key) -> const std::string& { return board.label(key); });
    return keys;
}

std::vector<Look> keysInPlay(const Board& board) {
    std::vector<Look> keys = keysOf(board);
    if (!keys.empty() && board.undealtCount() == 0) {
        std::erase_if(keys, [counts = board.lookCounts()](Look key) { return counts[key] == 0; });
    }
    return keys;
}

Holds::Holds(const Board& board)
    : board_(board), lookCounts_(board.mayHaveMarks() ? board.lookCounts() : std::vector<int>()) {}

Hold Holds::on(Point cell) const {
    if (!board_.mayHaveMarks()) {
        return Hold::None;
    }
    return keyFor(cell) ? Hold::Lock : board_.isIced(cell) ? Hold::Ice : Hold::None;
}

std::optional<Look> Holds::keyFor(Point cell) const {
    const std::vector<Look>& keys = board_.marksAt(cell).keys;
    const auto shut = std::ranges::find_if(keys, [this](Look key) { return lookCounts_[key] > 0; });
    return shut == keys.end() ? std::nullopt : std::optional(*shut);
}

void thawAround(Board& board, Point emptied) {
    for (const Point step : edgeSteps) {
        if (board.isIced(emptied + step)) {
            Marks marks = board.marksAt(emptied + step);
            marks.isIced = false;
            board.setMarks(emptied + step, std::move(marks));
        }
    }
}

void openLocksFor(Board& board, Look key) {
    if (!board.mayHaveMarks()) {
        return;
    }
    for (const Point cell : board.bounds()) {
        if (board.at(cell) == Cell::tile(key)) {
            return;
        }
    }
    for (const Point cell : board.markedTiles()) {
        if (std::ranges::count(board.marksAt(cell).keys, key) > 0) {
            Marks marks = board.marksAt(cell);
            std::erase(marks.keys, key);
            board.setMarks(cell, std::move(marks));
        }
    }
}

Marks marksFor(Board& target, const Board& source, Point cell, const Renaming& renamed) {
    Marks marks = source.marksAt(cell);
    for (Look& key : marks.keys) {
        key = target.lookFor(renamed ? renamed(source.label(key)) : source.label(key));
    }
    return marks;
}

void copyMarks(Board& target, const Board& source, const Renaming& renamed) {
    for (const Point cell : source.markedTiles()) {
        target.setMarks(cell, marksFor(target, source, cell, renamed));
    }
}

Board withoutMarks(Board board) {
    board.hidesAll = false;
    for (const Point cell : board.markedTiles()) {
        board.setMarks(cell, {});
    }
    return board;
}

} // namespace linkleap
