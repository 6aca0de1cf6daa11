#pragma once

#include "board/view/play_board.h"
#include "shell/background.h"

namespace linkleap {

/// In a contest nobody chooses when to shuffle, so this does it as soon as no pair links. `hopeless` is
/// called if no shuffle helps. The watch lasts as long as the board.
void shuffleWhenStuck(LiveSession& session, PlayBoard& board, Background& solver,
                      const std::function<bool()>& isContest, const std::function<void()>& hopeless);

} // namespace linkleap
