#pragma once

#include "knight/scene/scene_document.h"
#include "shell/background.h"

class QWidget;

namespace linkleap {

/// Deals puzzles in the background, and keeps the difficulty of the next one.
class PuzzleDealer : public QObject {
    Q_OBJECT

public:
    /// The difficulty follows each puzzle that `document` opens.
    PuzzleDealer(const SceneDocument& document, Background& solver);

    PuzzleLevel level() const { return level_; }
    void setLevel(PuzzleLevel level);

    /// One that is worth solving.
    void dealAt(PuzzleLevel level);
    void dealNext() { dealAt(level_); }
    /// Asks for a puzzle's number in a dialog over `owner`, and deals it.
    void askForNumber(QWidget* owner);

signals:
    void levelChanged();
    void dealt(const linkleap::Scene& puzzle);

private:
    void deal(Scene (*dealer)(PuzzleId), PuzzleId id);

    Background& solver_;
    Question question_;
    PuzzleLevel level_ = PuzzleLevel::Easy;
};

} // namespace linkleap
