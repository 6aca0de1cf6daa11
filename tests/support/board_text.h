#pragma once

#include "formats/own/board_file.h"

#include <set>

namespace linkleap {

/// A board's cells as its file has them, with slashes between the rows: "A B/B A".
inline QByteArray gridOf(const Board& board) {
    const QByteArray text = writeBoard(board);
    return text.sliced(text.indexOf("\n\n") + 2).chopped(1).replace('\n', '/');
}

inline std::multiset<std::string> labelsOnTiles(const Board& board) {
    std::multiset<std::string> labels;
    for (const Point cell : board.tiles()) {
        labels.insert(board.label(board.at(cell).look()));
    }
    return labels;
}

} // namespace linkleap
