#pragma once

#include "knight/caption_strip.h"
#include "knight/puzzle_dealer.h"
#include "knight/route_finder.h"

class QPushButton;

namespace linkleap {

/// Counts the moves made by hand against par, the fewest possible.
class WalkStrip : public CaptionStrip {
    Q_OBJECT

public:
    WalkStrip(SceneDocument& document, const RouteFinder& finder, PuzzleDealer& puzzles);

signals:
    void answerWanted();

private:
    void addPuzzleControls(PuzzleDealer& puzzles);
    void refresh();

    SceneDocument& document_;
    const RouteFinder& finder_;
    QPushButton* back_;
    QPushButton* again_;
};

} // namespace linkleap
