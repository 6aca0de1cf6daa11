#pragma once

#include "formats/judge/knight_judge.h"
#include "knight/canvas/knight_canvas.h"
#include "knight/scene/scene_files.h"
#include "knight/scene/scene_paster.h"
#include "knight/walk/puzzle_dealer.h"
#include "knight/walk/puzzle_scorer.h"
#include "shell/mode.h"
#include "stress/stress.h"

#include <memory>
#include <vector>

namespace linkleap {

class CaseBar;
class FigureDialog;
class ScenePanel;
class SearchActivity;
class TourActivity;
struct SceneExample;

/// Explores a piece: its moves beside an endless canvas, and the answer under that.
class KnightMode : public Mode {
    Q_OBJECT

public:
    explicit KnightMode(Background& solver, QWidget* parent = nullptr);
    ~KnightMode() override;

    /// Each can be undone, so none asks first.
    void openScene(Scene scene, const QString& path);
    void openCases(std::vector<KnightCase> cases, const QString& path);
    void openTour(const TourMatrix& matrix);
    void openPosition(const FenPosition& position);
    /// A POJ 3985 input that the user's program failed on.
    void openFailure(const ProgramFailure& failure);
    /// Puts a board's link in place of the scene's piece.
    void openPiece(const Piece& piece);

    const Scene& scene() const { return document_.scene(); }
    const RouteFinder& finder() const { return finder_; }
    KnightCanvas& canvas() const { return *canvas_; }

    GridView* gridView() const override { return canvas_; }
    void fitView() override { canvas_->fitContents(); }
    QDialog* makeHelp() override;
    bool prepareToClose() override;

signals:
    /// The piece has moves, and none of them hops.
    void linkUpWanted(const linkleap::Piece& piece);
    void programTestWanted();
    /// What was pasted is for another mode. It lasts only as long as the signal.
    void passedOn(const QMimeData* content);

protected:
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActivities();
    void layOut();
    void setActivity(Activity& activity);
    void noteAnswerOnShow();
    Activity* demandedActivity() const;
    /// Chooses the activity for a scene that has just been opened.
    void presentScene();
    void presentAgain();
    /// Opens a scene that is not one of a judge's cases.
    void replaceScene(Scene scene, const QString& path, const QString& what);
    void showTitle();
    void exportFigure(bool movesAlone);
    void openExample(const SceneExample& example);
    void openOwnScene();
    void showNarrowCorridor();
    void paste();

    void makeSteppingActions();
    void makeMenus();
    QList<QAction*> makeEditActions();
    QList<QAction*> makeActivityActions();
    QList<QAction*> makeExampleActions();
    QList<QAction*> makePuzzleActions();
    void refreshCommands();

    Background& solver_;
    SceneDocument document_;
    SceneFiles files_;
    ScenePaster paster_;
    RouteFinder finder_;
    PuzzleDealer puzzles_;
    PuzzleScorer scorer_;
    KnightCanvas* canvas_;
    /// The first is where the mode starts, and shows the answer.
    std::vector<std::unique_ptr<Activity>> activities_;
    TourActivity* tour_ = nullptr;
    /// One for each activity, in the same order.
    QList<QAction*> activityActions_;
    StepActions steps_;
    SearchActivity* search_ = nullptr;
    Activity* measure_ = nullptr;
    QAction* block_ = nullptr;
    QAction* ownScene_ = nullptr;
    QAction* heat_ = nullptr;
    QAction* hint_ = nullptr;
    ScenePanel* panel_ = nullptr;
    /// Made when it is first wanted.
    FigureDialog* figureDialog_ = nullptr;
    CaseBar* cases_ = nullptr;
};

} // namespace linkleap
