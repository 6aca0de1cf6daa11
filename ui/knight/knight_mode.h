#pragma once

#include "formats/knight_judge.h"
#include "knight/knight_canvas.h"
#include "knight/scene_files.h"
#include "shell/mode.h"

class QActionGroup;

namespace linkleap {

class CaseBar;
class RouteStrip;
class ScenePanel;
class WalkStrip;

/// Explores a piece: its moves beside an endless canvas, and the answer under that.
class KnightMode : public Mode {
    Q_OBJECT

public:
    explicit KnightMode(SolverModel& solver, QWidget* parent = nullptr);
    ~KnightMode() override;

    /// Each can be undone, so none asks first.
    void openScene(Scene scene, const QString& path);
    void openCases(std::vector<KnightCase> cases, const QString& path);
    void openPuzzle(PuzzleId id);

    const Scene& scene() const { return document_.scene(); }
    const RouteFinder& finder() const { return finder_; }
    KnightCanvas& canvas() const { return *canvas_; }

    GridView* gridView() const override { return canvas_; }
    void fitView() override { canvas_->fitContents(); }
    bool prepareToClose() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QAction* makeActivity(Activity activity, const QString& text, const QString& icon, Qt::Key key,
                          const QString& tip);
    void makeSteppingActions();
    void makeMenus();
    QList<QAction*> makeEditActions();
    QList<QAction*> makePuzzleActions();
    void layOut();
    void setActivity(Activity activity);
    void stepBy(int steps);
    void dealAt(PuzzleLevel level);
    void askForPuzzle();
    void showTitle();

    SolverModel& solver_;
    Question puzzleQuestion_;
    SceneDocument document_;
    SceneFiles files_;
    RouteFinder finder_;
    SearchPlayer player_;
    KnightCanvas* canvas_;
    QActionGroup* activities_;
    QAction* stepBack_ = nullptr;
    QAction* stepForward_ = nullptr;
    QAction* play_ = nullptr;
    QAction* previousCase_ = nullptr;
    QAction* nextCase_ = nullptr;
    QAction* heat_ = nullptr;
    ScenePanel* panel_ = nullptr;
    CaseBar* cases_ = nullptr;
    RouteStrip* routeStrip_ = nullptr;
    WalkStrip* walkStrip_ = nullptr;
    QWidget* searchStrip_ = nullptr;
};

} // namespace linkleap
