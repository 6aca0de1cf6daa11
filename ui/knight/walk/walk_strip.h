#pragma once

#include "knight/canvas/caption_strip.h"
#include "knight/route/route_finder.h"
#include "knight/walk/puzzle_scorer.h"

class QPushButton;
class QToolButton;

namespace linkleap {

/// Counts the moves made by hand against par, the fewest possible.
class WalkStrip : public CaptionStrip {
    Q_OBJECT

public:
    WalkStrip(SceneDocument& document, const RouteFinder& finder, const PuzzleScorer& scorer);

    /// Says where to jump, until the next edit.
    void showHint(Point square, int takenBack);

signals:
    void hintWanted();
    void answerWanted();

private:
    void refresh();
    void describePar(const QString& score, const QString& puzzle);

    SceneDocument& document_;
    const RouteFinder& finder_;
    const PuzzleScorer& scorer_;
    QString hintText_;
    QToolButton* again_;
    QPushButton* hint_;
};

} // namespace linkleap
