#pragma once

#include "board/view/play_board.h"
#include "shell/background.h"

namespace linkleap {

/// Runs `shuffleIfStuck` on each position of a contest, and calls `hopeless` with the verdict if that fails.
/// The watch lasts as long as the board.
void shuffleWhenStuck(LiveSession& session, PlayBoard& board, Background& solver,
                      const std::function<bool()>& isContest, const std::function<void(Verdict)>& hopeless);

} // namespace linkleap
