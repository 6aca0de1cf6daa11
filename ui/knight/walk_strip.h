#pragma once

#include "knight/caption_strip.h"
#include "knight/route_finder.h"

class QComboBox;
class QPushButton;

namespace linkleap {

/// Counts the moves made by hand against par, the fewest possible.
class WalkStrip : public CaptionStrip {
    Q_OBJECT

public:
    WalkStrip(SceneDocument& document, const RouteFinder& finder);

    PuzzleLevel level() const;

signals:
    void answerWanted();
    void puzzleWanted();

private:
    void refresh();

    SceneDocument& document_;
    const RouteFinder& finder_;
    QComboBox* level_;
    QPushButton* back_;
    QPushButton* again_;
};

} // namespace linkleap
