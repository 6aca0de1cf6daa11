#pragma once

#include "formats/text/text_reader.h"
#include "linkup/rules/board.h"
#include "solver/terrain.h"

namespace linkleap {

/// Reads POJ 1101 input a board and a pair at a time, so that memory does not grow with the file.
class LinkJudgeReader {
    Q_DECLARE_TR_FUNCTIONS(LinkJudgeReader)

public:
    static constexpr int maxSide = 2000;

    explicit LinkJudgeReader(std::istream& source) : text_(source) {}

    /// Moves on to the next board, past any pairs not read. False at the end of the input.
    bool nextBoard();
    /// The current board's cells, from 1,1.
    Rect bounds() const { return terrain_.bounds()->grown(-1); }
    /// The current board with its open border. The tiles are the blocked cells.
    const Terrain& terrain() const { return terrain_; }

    /// Two different tiles of the current board. Nothing after its last pair.
    std::optional<Pair> nextPair();
    /// Whether reading on may have to wait for whoever writes the input, who may be waiting for an answer.
    bool mayWait() const { return text_.mayWait(); }

private:
    std::optional<std::string_view> nextFilledLine();
    void readRow(Coord y);
    void requireTile(Point cell) const;

    TextReader text_;
    Terrain terrain_;
    bool inPairs_ = false;
    bool finished_ = false;
};

} // namespace linkleap
