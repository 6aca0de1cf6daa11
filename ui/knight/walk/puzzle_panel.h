#pragma once

#include "knight/walk/puzzle_dealer.h"
#include "knight/walk/puzzle_scorer.h"

#include <QWidget>

namespace linkleap {

/// While a puzzle is open: its kind, the record at its difficulty, and the way back.
class PuzzlePanel : public QWidget {
    Q_OBJECT

public:
    PuzzlePanel(const SceneDocument& document, PuzzleDealer& puzzles, const PuzzleScorer& scorer);

signals:
    void ownSceneWanted();
};

} // namespace linkleap
