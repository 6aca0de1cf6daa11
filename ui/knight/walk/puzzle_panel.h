#pragma once

#include "knight/walk/puzzle_dealer.h"
#include "knight/walk/puzzle_scorer.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace linkleap {

/// In the side panel: the difficulty of the next puzzle, and while one is open, the record at that
/// difficulty.
class PuzzlePanel : public QWidget {
    Q_OBJECT

public:
    PuzzlePanel(const SceneDocument& document, PuzzleDealer& puzzles, const PuzzleScorer& scorer);

private:
    QLabel* addFigure(const QString& caption, const QString& tip);
    void refresh();

    const SceneDocument& document_;
    const PuzzleDealer& puzzles_;
    const PuzzleScorer& scorer_;
    QComboBox* levels_;
    QWidget* record_;
    QLabel* solved_ = nullptr;
    QLabel* streak_ = nullptr;
    QLabel* best_ = nullptr;
};

} // namespace linkleap
