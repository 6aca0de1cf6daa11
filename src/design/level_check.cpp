#include "design/level_check.h"

#include "linkup/deal/dealer.h"
#include "linkup/rules/traits.h"

namespace linkleap {

LevelCheck checkLevel(const Board& board, const std::stop_token& stop) {
    LevelCheck check{.fingerprint = fingerprintOf(board)};
    if (board.tileCount() == 0) {
        return check;
    }
    Effort effort(3 * Effort::oneSecond, stop);
    const Deal deal = board.undealtCount() > 0 ? dealBoard({board}, effort)
                                               : Deal{solveBoard(board, effort).verdict, board};
    check.verdict = deal.verdict;
    if (deal.verdict == Verdict::Winnable) {
        Effort measuring(Effort::oneSecond, stop);
        check.luck = measureLuck(deal.board, measuring);
    }
    return check;
}

bool solutionsMayVary(const Board& board) {
    return board.tileCount() == 0 || board.undealtCount() > 0 || std::ranges::max(board.faceCounts()) > 2;
}

bool difficultyMayVary(const Board& board) {
    return solutionsMayVary(board) || !tilesStayPut(board.rules);
}

} // namespace linkleap
