#include "knight/knight_mode.h"

#include "knight/figure/figure_dialog.h"
#include "knight/judge/case_bar.h"
#include "knight/knight_help.h"
#include "knight/measure/measure_activity.h"
#include "knight/piece/piece_panel.h"
#include "knight/piece_editing.h"
#include "knight/route/route_activity.h"
#include "knight/route/search_activity.h"
#include "knight/scene/examples.h"
#include "knight/scene/notice.h"
#include "knight/scene/scene_panel.h"
#include "knight/strip_controls.h"
#include "knight/tour/tour_activity.h"
#include "knight/walk/puzzle_panel.h"
#include "knight/walk/walk_activity.h"
#include "knight/wording.h"
#include "shell/style/user_text.h"
#include "shell/style/widget_parts.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QScrollArea>

#include <algorithm>
#include <limits>

using namespace Qt::StringLiterals;

namespace linkleap {

KnightMode::KnightMode(Background& solver, QWidget* parent)
    : Mode(parent), solver_(solver), files_(document_, this), paster_(document_, solver, this),
      finder_(document_, solver), puzzles_(document_, solver), scorer_(document_),
      canvas_(new KnightCanvas(document_, finder_, solver, this)) {
    makeSteppingActions();
    makeActivities();
    layOut();
    makeMenus();
    setFocusProxy(canvas_);

    auto* notice = new Notice(canvas_);
    connect(&document_, &SceneDocument::refused, notice,
            [notice](const QString& cause) { notice->present(Wording::refusal(cause)); });
    connect(&document_, &SceneDocument::changed, notice, &QWidget::hide);
    connect(&document_, &SceneDocument::settled, this, &KnightMode::showTitle);
    connect(&document_, &SceneDocument::saved, this, &KnightMode::showTitle);
    connect(&document_, &SceneDocument::replaced, this, &KnightMode::presentScene);
    connect(&paster_, &ScenePaster::sceneRead, this,
            [this](const Scene& pasted) { replaceScene(pasted, {}, tr("Paste Scene")); });
    connect(&paster_, &ScenePaster::positionRead, this, &KnightMode::openPosition);
    connect(&paster_, &ScenePaster::casesRead, this,
            [this](const std::vector<KnightCase>& cases) { openCases(cases, {}); });
    connect(&paster_, &ScenePaster::tourRead, this, &KnightMode::openTour);
    connect(tour_, &TourActivity::matrixPasted, this, &KnightMode::openTour);
    connect(&paster_, &ScenePaster::passedOn, this, &KnightMode::passedOn);
    connect(&files_, &SceneFiles::saved, this, &Mode::fileUsed);
    connect(&puzzles_, &PuzzleDealer::dealt, this, [this](const Scene& puzzle) {
        replaceScene(puzzle, {}, tr("New Puzzle"));
        canvas_->setFocus();
    });
    setActivity(demandedActivity() != nullptr ? *demandedActivity() : *activities_.front());
    connect(&document_, &SceneDocument::settled, this, &KnightMode::refreshCommands);
    connect(&document_, &SceneDocument::settled, this, &KnightMode::noteAnswerOnShow);
    presentAgain();
    showTitle();
}

// The widgets refer to the members, so they are deleted before them. A text field commits its text when it
// loses the focus, and the other widgets react to that, so the focus is cleared while all of them still
// exist.
KnightMode::~KnightMode() {
    document_.history().disconnect(this);
    if (isAncestorOf(QApplication::focusWidget())) {
        QApplication::focusWidget()->clearFocus();
    }
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void KnightMode::makeActivities() {
    const ActivityContext context{document_, finder_, solver_, *canvas_, steps_};
    const auto add = [this](auto activity) {
        auto* const added = activity.get();
        activities_.push_back(std::move(activity));
        return added;
    };
    Activity& route = *add(std::make_unique<RouteActivity>(context));
    auto* puzzlePanel = new PuzzlePanel(document_, puzzles_, scorer_);
    connect(puzzlePanel, &PuzzlePanel::ownSceneWanted, this, &KnightMode::openOwnScene);
    add(std::make_unique<WalkActivity>(context, scorer_, puzzlePanel));
    tour_ = add(std::make_unique<TourActivity>(context));
    search_ = add(std::make_unique<SearchActivity>(context));
    measure_ = add(std::make_unique<MeasureActivity>(context));

    for (const auto& activity : activities_) {
        connect(activity.get(), &Activity::changed, canvas_, qOverload<>(&QWidget::update));
        connect(activity.get(), &Activity::changed, this, &KnightMode::refreshCommands);
        connect(activity.get(), &Activity::answerWanted, this, [this, &route] { setActivity(route); });
    }
}

void KnightMode::layOut() {
    panel_ = new ScenePanel(document_);
    for (const auto& activity : activities_) {
        panel_->addActivity(*activity);
    }
    auto* side = new QScrollArea;
    side->setWidget(panel_);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(std::max(284, panel_->minimumSizeHint().width() + 16));
    cases_ = new CaseBar(document_, solver_);

    QBoxLayout* column = columnOf({cases_, {canvas_, 1}});
    setLayout(rowOf({side, {column, 1}}, 0));
    for (const auto& activity : activities_) {
        column->addWidget(&activity->strip());
    }

    connect(&panel_->piecePanel(), &PiecePanel::linkUpWanted, this, &KnightMode::linkUpWanted);
    connect(panel_, &ScenePanel::endTyped, this, &KnightMode::presentAgain);
    connect(cases_, &CaseBar::testWanted, this, &KnightMode::programTestWanted);
    connect(cases_, &CaseBar::narrowCorridorBlamed, this, &KnightMode::showNarrowCorridor);
}

void KnightMode::setActivity(Activity& activity) {
    canvas_->setBlocking(false);
    canvas_->setActivity(activity);
    // The others are hidden first, or the canvas would shrink for a moment.
    for (const auto& other : activities_) {
        if (other.get() != &activity) {
            other->strip().hide();
        }
    }
    activity.strip().show();
    refreshCommands();
    noteAnswerOnShow();
}

void KnightMode::noteAnswerOnShow() {
    if (scene().puzzle && !canvas_->activity().traits().hidesRoute) {
        scorer_.note(PuzzleMark::AnswerSeen);
    }
}

Activity* KnightMode::demandedActivity() const {
    const auto demanding =
        std::ranges::find(activities_, Activity::Claim::Demands,
                          [this](const auto& activity) { return activity->claimOn(scene()); });
    return demanding != activities_.end() ? demanding->get() : nullptr;
}

void KnightMode::presentScene() {
    if (Activity* demanded = demandedActivity()) {
        setActivity(*demanded);
    } else if (canvas_->activity().claimOn(scene()) == Activity::Claim::Declines) {
        setActivity(*activities_.front());
    }
    presentAgain();
}

void KnightMode::presentAgain() {
    canvas_->fitWhenAnswered();
    canvas_->activity().presentAgain();
}

void KnightMode::replaceScene(Scene scene, const QString& path, const QString& what) {
    cases_->setCases({}, {});
    document_.replace(std::move(scene), path, what);
}

void KnightMode::openScene(Scene scene, const QString& path) {
    replaceScene(std::move(scene), path, tr("Open Scene"));
}

void KnightMode::openCases(std::vector<KnightCase> cases, const QString& path) {
    cases_->setCases(std::move(cases),
                     path.isEmpty() ? tr("POJ 3985 input")
                                    : tr("POJ 3985 input: %1").arg(isolated(QFileInfo(path).fileName())));
}

void KnightMode::openFailure(const ProgramFailure& failure) {
    cases_->setCases(readKnightCases(failure.input),
                     tr("The smallest input found that your program fails on"));
    setActivity(*activities_.front());
    cases_->showOutput(failure.run.output, failure.mishap());
}

void KnightMode::openExample(const SceneExample& example) {
    using ShownIn = SceneExample::ShownIn;
    replaceScene(example.scene(), {}, tr("Open Example"));
    if (example.shownIn == ShownIn::NarrowCorridor) {
        showNarrowCorridor();
    } else {
        setActivity(example.shownIn == ShownIn::Tour      ? *tour_
                    : example.shownIn == ShownIn::Measure ? *measure_
                                                          : *activities_.front());
    }
}

void KnightMode::openOwnScene() {
    replaceScene(puzzles_.ownScene(), {}, tr("Leave Puzzle"));
}

void KnightMode::showNarrowCorridor() {
    setActivity(*search_);
    search_->setPruning(Pruning::NarrowCorridor);
}

void KnightMode::paste() {
    const QClipboard* clipboard = QGuiApplication::clipboard();
    if (const QString text = clipboard->text(); cases_->expects(text)) {
        cases_->showOutput(text);
    } else {
        paster_.paste(clipboard->mimeData());
    }
}

QDialog* KnightMode::makeHelp() {
    return new KnightHelp(activityActions_ + QList<QAction*>{block_}, this);
}

void KnightMode::openTour(const TourMatrix& matrix) {
    replaceScene(tour_->adopt(matrix), {}, tr("Open Tour"));
}

void KnightMode::openPosition(const FenPosition& position) {
    replaceScene(position.sceneFor(scene()), {}, tr("Open Position"));
}

void KnightMode::openPiece(const Piece& piece) {
    if (document_.edit(scene().withPiece(normalised(piece)), tr("Change Piece"))) {
        presentScene();
    }
}

void KnightMode::exportFigure(bool movesAlone) {
    if (figureDialog_ == nullptr) {
        figureDialog_ = new FigureDialog({document_, finder_, solver_, *canvas_, steps_}, files_, this);
    }
    // A figure stops short of the end only where the user has paused.
    if (Activity& activity = canvas_->activity(); activity.isPlaying()) {
        activity.stepBy(std::numeric_limits<int>::max());
    }
    figureDialog_->openOn(movesAlone);
}

void KnightMode::showTitle() {
    setWindowTitle(document_.path().isEmpty()
                       ? tr("Knight")
                       : literalTitle(QFileInfo(document_.path()).fileName()) + u"[*]"_s);
    setWindowModified(document_.differsFromFile());
}

// There is nothing to ask: the scene comes back at the next start, saved under a name or not.
bool KnightMode::prepareToClose() {
    document_.commit({}); // an unfinished drag or word is kept as it shows
    return files_.finish();
}

void KnightMode::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int lowestRoomy = 560;
    panel_->setCompact(height() < lowestRoomy);
}

void KnightMode::hideEvent(QHideEvent* /*event*/) {
    canvas_->activity().setPlaying(false);
}

void KnightMode::makeSteppingActions() {
    steps_.back = makeAction(tr("Step &Back"), u"step-back"_s, {Qt::Key_BracketLeft, Qt::Key_Comma},
                             [this] { canvas_->activity().stepBy(-1); });
    steps_.forward =
        makeAction(tr("Step &Forward"), u"step-forward"_s, {Qt::Key_BracketRight, Qt::Key_Period},
                   [this] { canvas_->activity().stepBy(1); });
    steps_.play = makeAction(tr("&Play or Pause"), u"resume"_s, {Qt::Key_P},
                             [this] { canvas_->activity().setPlaying(!canvas_->activity().isPlaying()); });
    hint_ = makeAction(tr("Hi&nt"), u"hint"_s, {Qt::Key_H}, [this] { canvas_->activity().giveHint(); });
}

QList<QAction*> KnightMode::makeEditActions() {
    QUndoStack& history = document_.history();
    QAction* undo = makeAction(tr("&Undo"), u"undo"_s, {QKeySequence::Undo}, [&history] { history.undo(); });
    QAction* redo = makeAction(tr("&Redo"), u"redo"_s, {QKeySequence::Redo, Qt::CTRL | Qt::Key_Y},
                               [&history] { history.redo(); });
    const auto follow = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        undo->setText(history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo"));
        redo->setEnabled(history.canRedo());
        redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo"));
    };
    connect(&history, &QUndoStack::indexChanged, this, follow);
    follow();
    block_ = makeAction(tr("Bloc&k"), u"wall"_s, {Qt::Key_B}, [this] {
        canvas_->setBlocking(!canvas_->isBlocking());
        canvas_->setFocus();
        refreshCommands();
    });
    block_->setCheckable(true);
    block_->setToolTip(tipWithKey(tr("Paint and clear blocked squares"), *block_));
    undo->setPriority(QAction::LowPriority);
    redo->setPriority(QAction::LowPriority);
    return {
        undo,
        redo,
        nullptr,
        makeAction(tr("C&opy Scene"), {}, {QKeySequence::Copy}, [this] { files_.copyScene(); }),
        makeAction(tr("&Paste"), {}, {QKeySequence::Paste}, [this] { paste(); }),
        nullptr,
        block_,
        makeAction(tr("Put the &Start at the Cursor"), u"knight"_s, {Qt::Key_S},
                   [this] { document_.placeStart(canvas_->cursorCell()); }),
        makeAction(tr("Put the &Target at the Cursor"), u"flag"_s, {Qt::Key_T},
                   [this] { document_.placeTarget(canvas_->cursorCell()); }),
        makeAction(tr("&Block or Clear at the Cursor"), u"wall"_s, {Qt::Key_X},
                   [this] { canvas_->toggleBlock(canvas_->cursorCell()); }),
        makeAction(tr("&Clear All Blocked Squares"), u"eraser"_s, {}, [this] { document_.clearBlocks(); })};
}

QList<QAction*> KnightMode::makeActivityActions() {
    auto* group = new QActionGroup(this);
    for (const auto& activity : activities_) {
        const Activity::Traits& traits = activity->traits();
        QAction* action = makeAction(traits.name, traits.icon, {traits.key}, [this, chosen = activity.get()] {
            setActivity(*chosen);
            canvas_->setFocus();
        });
        action->setToolTip(tipWithKey(traits.tip, *action));
        action->setCheckable(true);
        group->addAction(action);
    }
    return group->actions();
}

QList<QAction*> KnightMode::makeExampleActions() {
    QList<QAction*> actions;
    for (const std::vector<SceneExample>& group : SceneExample::all()) {
        for (const SceneExample& example : group) {
            actions += makeAction(example.title, {}, {}, [this, example] { openExample(example); });
        }
        actions += nullptr;
    }
    return actions.first(actions.size() - 1);
}

QList<QAction*> KnightMode::makePuzzleActions() {
    ownScene_ = makeAction(tr("&Back to My Scene"), {}, {}, [this] { openOwnScene(); });
    return {makeAction(tr("&New Puzzle"), u"dice"_s, {Qt::Key_N}, [this] { puzzles_.dealNext(); }),
            makeAction(tr("Puzzle by N&umber…"), {}, {}, [this] { puzzles_.askForNumber(this); }), nullptr,
            ownScene_};
}

void KnightMode::makeMenus() {
    setFileActions({makeAction(tr("&New Scene"), u"new"_s, {QKeySequence::New},
                               [this] { replaceScene(Scene::opening(), {}, tr("New Scene")); }),
                    makeAction(tr("&Save Scene"), u"save"_s, {QKeySequence::Save}, [this] { files_.save(); }),
                    makeAction(tr("Save Scene &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                               [this] { files_.saveAs(); }),
                    nullptr, makeAction(tr("&Export Figure…"), u"image"_s, {Qt::CTRL | Qt::Key_E}, [this] {
                        exportFigure(false);
                    })});
    activityActions_ = makeActivityActions();
    heat_ = makeAction(tr("&Heat Map"), u"map"_s, {Qt::Key_M}, [] {});
    heat_->setCheckable(true);
    connect(heat_, &QAction::triggered, canvas_, &KnightCanvas::setHeatShown);
    QAction* fit = makeAction(tr("Fit &to Route"), u"fit"_s, {Qt::Key_F}, [this] { fitView(); });
    heat_->setPriority(QAction::LowPriority);
    fit->setPriority(QAction::LowPriority);

    const QList<QAction*> edits = makeEditActions();
    const QList<QAction*> puzzles = makePuzzleActions();
    addMenu(tr("&Edit"), edits);
    addMenu(tr("P&iece"), panel_->piecePanel().commands() +
                              QList<QAction*>{makeAction(tr("&Export Move Diagram…"), u"image"_s, {},
                                                         [this] { exportFigure(true); })});
    QList<QAction*> exploring =
        activityActions_ + QList<QAction*>{nullptr,        heat_,       fit,   nullptr, steps_.back,
                                           steps_.forward, steps_.play, hint_, nullptr};
    for (const auto& activity : activities_) {
        exploring += activity->commands();
    }
    addMenu(tr("E&xplore"), exploring);
    addMenu(tr("Exa&mples"), makeExampleActions());
    addMenu(tr("&Puzzle"), puzzles);
    addMenu(tr("&Judge"), cases_->commands());
    setToolActions(activityActions_ +
                   QList<QAction*>{nullptr, block_, edits[0], edits[1], heat_, fit, nullptr, puzzles[0]});
}

void KnightMode::refreshCommands() {
    const Activity& chosen = canvas_->activity();
    for (qsizetype index = 0; index < activityActions_.size(); ++index) {
        activityActions_[index]->setChecked(activities_[index].get() == &chosen);
    }
    steps_.back->setEnabled(chosen.traits().steps);
    steps_.forward->setEnabled(chosen.traits().steps);
    steps_.play->setEnabled(chosen.traits().plays);
    steps_.play->setIcon(themedIcon(chosen.isPlaying() ? u"pause"_s : u"resume"_s));
    hint_->setEnabled(chosen.traits().givesHints);
    heat_->setEnabled(chosen.traits().allowsHeatMap);
    heat_->setChecked(canvas_->showsHeat());
    block_->setChecked(canvas_->isBlocking());
    ownScene_->setEnabled(scene().puzzle.has_value());
    panel_->follow(chosen, canvas_->isBlocking());
}

} // namespace linkleap
