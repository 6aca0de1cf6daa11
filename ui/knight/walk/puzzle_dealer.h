#pragma once

#include "knight/scene/scene_document.h"
#include "shell/background.h"
#include "store/autosave.h"

class QWidget;

namespace linkleap {

/// Deals puzzles in the background, and keeps the kind of the next one and the scene that they took the place
/// of.
class PuzzleDealer : public QObject {
    Q_OBJECT

public:
    /// The kind follows each puzzle that `document` opens.
    PuzzleDealer(SceneDocument& document, Background& solver);

    PuzzleLevel level() const { return level_; }
    bool usesOwnPiece() const { return usesOwnPiece_; }
    /// The user's last scene that was not a puzzle, or an edit of one.
    const Scene& ownScene() const { return *own_; }

    /// One that is worth solving.
    void deal(PuzzleLevel level, bool withOwnPiece);
    void dealNext() { deal(level_, usesOwnPiece_); }
    /// Asks for a puzzle's number in a dialog over `owner`, and deals it.
    void askForNumber(QWidget* owner);

signals:
    void kindChanged();
    void dealt(const linkleap::Scene& puzzle);

private:
    void ask(const std::function<std::optional<Scene>()>& dealer);
    void followOpening();
    void followEdit();

    SceneDocument& document_;
    Background& solver_;
    Question question_;
    PuzzleLevel level_ = PuzzleLevel::Easy;
    bool usesOwnPiece_ = false;
    SceneDocument::Snapshot own_ = std::make_shared<Scene>(Scene::opening());
    /// Holds `own_` while a puzzle is open.
    Autosave ownAutosave_{QStringLiteral("ownscene")};
    /// The piece of the puzzle that the scene is, or was edited from.
    std::optional<Piece> dealtPiece_;
};

} // namespace linkleap
