#pragma once

#include "knight/walk/puzzle_dealer.h"
#include "knight/walk/puzzle_scorer.h"

#include <QWidget>

namespace linkleap {

/// In the side panel: the difficulty of the next puzzle, and while one is open, the record at that
/// difficulty.
class PuzzlePanel : public QWidget {
    Q_OBJECT

public:
    PuzzlePanel(const SceneDocument& document, PuzzleDealer& puzzles, const PuzzleScorer& scorer);
};

} // namespace linkleap
