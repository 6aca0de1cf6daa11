#pragma once

#include "formats/own/board_file.h"

namespace linkleap {

/// A board's cells as its file has them, with slashes between the rows: "A B/B A".
inline QByteArray gridOf(const Board& board) {
    const QByteArray text = writeBoard(board);
    return text.sliced(text.indexOf("\n\n") + 2).chopped(1).replace('\n', '/');
}

} // namespace linkleap
