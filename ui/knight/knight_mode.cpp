#include "knight/knight_mode.h"

#include "knight/case_bar.h"
#include "knight/notice.h"
#include "knight/puzzle.h"
#include "knight/route_strip.h"
#include "knight/scene_panel.h"
#include "knight/search_strip.h"
#include "knight/walk_strip.h"
#include "knight/wording.h"
#include "shell/fresh_seeds.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QInputDialog>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Short enough to tell to a friend.
constexpr int largestDealtSeed = 99'999;

} // namespace

KnightMode::KnightMode(SolverModel& solver, QWidget* parent)
    : Mode(parent), solver_(solver), document_(nullptr), files_(document_, this),
      finder_(document_, solver, nullptr), player_(document_, solver, nullptr),
      canvas_(new KnightCanvas(document_, finder_, player_, solver, this)),
      activities_(new QActionGroup(this)) {
    makeSteppingActions();
    layOut();
    makeMenus();
    setFocusProxy(canvas_);

    auto* notice = new Notice(canvas_);
    connect(&document_, &SceneDocument::refused, notice,
            [notice](const QString& cause) { notice->present(Wording::refusal(cause)); });
    connect(&document_, &SceneDocument::changed, notice, &QWidget::hide);
    connect(&document_, &SceneDocument::settled, this, &KnightMode::showTitle);
    // A puzzle opens with its answer hidden.
    const auto presentScene = [this] {
        if (scene().puzzle || !scene().walk.empty()) {
            setActivity(Activity::ByHand);
        } else if (canvas_->activity() == Activity::ByHand) {
            setActivity(Activity::Route);
        }
        canvas_->fitWhenAnswered();
        player_.presentAgain();
    };
    connect(&document_, &SceneDocument::replaced, this, presentScene);
    connect(&files_, &SceneFiles::saved, this, &Mode::fileUsed);
    setActivity(Activity::Route);
    presentScene();
    showTitle();
}

// The widgets use the members, so they go first. A field that loses the focus still finds the rest.
KnightMode::~KnightMode() {
    document_.history().disconnect(this);
    if (isAncestorOf(QApplication::focusWidget())) {
        QApplication::focusWidget()->clearFocus();
    }
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void KnightMode::makeSteppingActions() {
    stepBack_ = makeAction(tr("Step &Back"), u"step-back"_s, {Qt::Key_BracketLeft, Qt::Key_Comma},
                           [this] { stepBy(-1); });
    stepForward_ = makeAction(tr("Step &Forward"), u"step-forward"_s, {Qt::Key_BracketRight, Qt::Key_Period},
                              [this] { stepBy(1); });
    play_ = makeAction(tr("&Play or Pause the Search"), u"resume"_s, {Qt::Key_P},
                       [this] { player_.setPlaying(!player_.isPlaying()); });
    connect(&player_, &SearchPlayer::changed, this,
            [this] { play_->setIcon(themedIcon(player_.isPlaying() ? u"pause"_s : u"resume"_s)); });
    previousCase_ = makeAction(tr("Pre&vious Case"), u"step-back"_s, {Qt::CTRL | Qt::Key_PageUp},
                               [this] { cases_->stepBy(-1); });
    nextCase_ = makeAction(tr("Next &Case"), u"step-forward"_s, {Qt::CTRL | Qt::Key_PageDown},
                           [this] { cases_->stepBy(1); });
}

void KnightMode::layOut() {
    panel_ = new ScenePanel(document_);
    auto* side = new QScrollArea;
    side->setWidget(panel_);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(std::max(284, panel_->minimumSizeHint().width() + 16));
    cases_ = new CaseBar(previousCase_, nextCase_);
    routeStrip_ = new RouteStrip(document_, finder_, stepBack_, stepForward_);
    walkStrip_ = new WalkStrip(document_, finder_);
    searchStrip_ = new SearchStrip(player_, finder_, stepBack_, play_, stepForward_);

    auto* row = new QHBoxLayout(this);
    auto* column = new QVBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side);
    row->addLayout(column, 1);
    for (QWidget* part : QList<QWidget*>{cases_, canvas_, routeStrip_, walkStrip_, searchStrip_}) {
        column->addWidget(part, part == canvas_ ? 1 : 0);
    }

    connect(panel_, &ScenePanel::endTyped, this, [this] {
        canvas_->fitWhenAnswered();
        player_.presentAgain();
    });
    connect(cases_, &CaseBar::chosen, this,
            [this](const Scene& chosen) { document_.replace(chosen, {}, tr("Open Case")); });
    connect(routeStrip_, &RouteStrip::stepChanged, canvas_, &KnightCanvas::setRouteStep);
    connect(routeStrip_, &RouteStrip::offerTaken, canvas_, &KnightCanvas::placeTarget);
    connect(walkStrip_, &WalkStrip::answerWanted, this, [this] { setActivity(Activity::Route); });
    connect(walkStrip_, &WalkStrip::puzzleWanted, this, [this] { dealAt(walkStrip_->level()); });
}

QAction* KnightMode::makeActivity(Activity activity, const QString& text, const QString& icon, Qt::Key key,
                                  const QString& tip) {
    QAction* action = makeAction(text, icon, {key}, [this, activity] {
        setActivity(activity);
        canvas_->setFocus();
    });
    action->setToolTip(u"%1 (%2)"_s.arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
    action->setCheckable(true);
    return activities_->addAction(action);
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
    undo->setPriority(QAction::LowPriority);
    redo->setPriority(QAction::LowPriority);
    return {undo,
            redo,
            nullptr,
            makeAction(tr("Put the &Start at the Cursor"), u"knight"_s, {Qt::Key_S},
                       [this] { canvas_->placeStart(canvas_->cursorCell()); }),
            makeAction(tr("Put the &Target at the Cursor"), u"flag"_s, {Qt::Key_T},
                       [this] { canvas_->placeTarget(canvas_->cursorCell()); }),
            makeAction(tr("&Block or Clear at the Cursor"), u"wall"_s, {Qt::Key_X},
                       [this] { canvas_->toggleBlock(canvas_->cursorCell()); }),
            makeAction(tr("&Clear All Blocked Squares"), u"eraser"_s, {}, [this] {
                Scene next = scene();
                next.blocked.clear();
                document_.edit(next, tr("Clear Squares"));
            })};
}

QList<QAction*> KnightMode::makePuzzleActions() {
    return {makeAction(tr("&New Puzzle"), u"dice"_s, {Qt::Key_N}, [this] { dealAt(walkStrip_->level()); }),
            nullptr,
            makeAction(tr("&Easy Puzzle"), {}, {}, [this] { dealAt(PuzzleLevel::Easy); }),
            makeAction(tr("&Medium Puzzle"), {}, {}, [this] { dealAt(PuzzleLevel::Medium); }),
            makeAction(tr("&Hard Puzzle"), {}, {}, [this] { dealAt(PuzzleLevel::Hard); }),
            nullptr,
            makeAction(tr("Puzzle by N&umber…"), {}, {}, [this] { askForPuzzle(); })};
}

void KnightMode::makeMenus() {
    setFileActions(
        {makeAction(tr("&New Scene"), u"new"_s, {QKeySequence::New},
                    [this] {
                        cases_->setCases({}, {});
                        document_.replace(Scene::opening(), {}, tr("New Scene"));
                    }),
         makeAction(tr("&Save Scene"), u"save"_s, {QKeySequence::Save}, [this] { files_.save(); }),
         makeAction(tr("Save Scene &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                    [this] { files_.saveAs(); }),
         nullptr,
         makeAction(tr("Export View as &PNG…"), u"image"_s, {},
                    [this] { files_.exportView(*canvas_, u"png"_s); }),
         makeAction(tr("Export View as S&VG…"), {}, {}, [this] { files_.exportView(*canvas_, u"svg"_s); })});
    // In the order of Activity.
    const QList<QAction*> activities{
        makeActivity(Activity::Route, tr("&Route"), u"solution"_s, Qt::Key_R,
                     tr("Drag the piece and the flag, and see the shortest route")),
        makeActivity(Activity::Block, tr("Bl&ock"), u"wall"_s, Qt::Key_B,
                     tr("Paint and clear blocked squares")),
        makeActivity(Activity::ByHand, tr("By H&and"), u"hand"_s, Qt::Key_J,
                     tr("Make the jumps yourself, against par")),
        makeActivity(Activity::Watch, tr("&Watch"), u"search"_s, Qt::Key_W,
                     tr("Watch the search spread, with and without pruning"))};
    heat_ = makeAction(tr("&Heat Map"), u"map"_s, {Qt::Key_H}, [] {});
    heat_->setCheckable(true);
    heat_->setChecked(true);
    connect(heat_, &QAction::toggled, canvas_, &KnightCanvas::setHeatShown);
    QAction* fit = makeAction(tr("Fit &to Route"), u"fit"_s, {Qt::Key_F}, [this] { fitView(); });
    heat_->setPriority(QAction::LowPriority);
    fit->setPriority(QAction::LowPriority);

    const QList<QAction*> edits = makeEditActions();
    const QList<QAction*> puzzles = makePuzzleActions();
    addMenu(tr("&Edit"), edits);
    addMenu(tr("E&xplore"),
            activities + QList<QAction*>{nullptr, heat_, fit, nullptr, stepBack_, stepForward_, play_,
                                         nullptr, previousCase_, nextCase_});
    addMenu(tr("&Puzzle"), puzzles);
    setToolActions(activities +
                   QList<QAction*>{nullptr, edits[0], edits[1], heat_, fit, nullptr, puzzles[0]});
}

void KnightMode::setActivity(Activity activity) {
    activities_->actions().at(static_cast<int>(activity))->setChecked(true);
    canvas_->setActivity(activity);
    const bool byHand = activity == Activity::ByHand;
    const bool watching = activity == Activity::Watch;
    QWidget* shown = watching ? searchStrip_ : byHand ? static_cast<QWidget*>(walkStrip_) : routeStrip_;
    for (QWidget* strip : QList<QWidget*>{routeStrip_, walkStrip_, searchStrip_}) {
        if (strip != shown) {
            strip->hide();
        }
    }
    shown->show();
    stepBack_->setEnabled(!byHand);
    stepForward_->setEnabled(!byHand);
    play_->setEnabled(watching);
    heat_->setEnabled(!byHand && !watching);
    // In the order of Activity.
    const QStringList hints{
        tr("Drag the piece or the flag. Drag the board to pan, and scroll to zoom."),
        tr("Click or drag to block squares, or to clear them. Drag with the right button to pan."),
        tr("The pad shows how the piece moves. Undo takes a jump back."),
        tr("Each button counts the squares that its search visits. The piece and the flag can still be "
           "dragged.")};
    panel_->setHint(hints.at(static_cast<int>(activity)));
}

void KnightMode::stepBy(int steps) {
    if (canvas_->activity() == Activity::Watch) {
        player_.setLayer(player_.layer() + steps);
    } else {
        routeStrip_->stepBy(steps);
    }
}

void KnightMode::openScene(Scene scene, const QString& path) {
    cases_->setCases({}, {});
    document_.replace(std::move(scene), path, tr("Open Scene"));
}

void KnightMode::openCases(std::vector<KnightCase> cases, const QString& path) {
    cases_->setCases(std::move(cases), QFileInfo(path).fileName());
}

void KnightMode::openPuzzle(PuzzleId id) {
    puzzleQuestion_ = solver_.ask([id](const std::stop_token& /*stop*/) { return dealPuzzle(id); },
                                  [this](Scene puzzle) {
                                      cases_->setCases({}, {});
                                      document_.replace(std::move(puzzle), {}, tr("New Puzzle"));
                                      canvas_->setFocus();
                                  });
}

void KnightMode::dealAt(PuzzleLevel level) {
    openPuzzle({level, static_cast<std::uint32_t>(freshSeeds().bounded(1, largestDealtSeed + 1))});
}

void KnightMode::askForPuzzle() {
    const PuzzleLevel level = walkStrip_->level();
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Puzzle by Number"));
    dialog->setLabelText(tr("%1 puzzle number:").arg(Wording::levelName(level)));
    dialog->setIntRange(0, std::numeric_limits<int>::max());
    dialog->setIntValue(1);
    connect(dialog, &QInputDialog::intValueSelected, this, [this, level](int seed) {
        openPuzzle({level, static_cast<std::uint32_t>(seed)});
    });
    dialog->open();
}

void KnightMode::showTitle() {
    setWindowTitle(document_.path().isEmpty()
                       ? tr("Knight")
                       : QFileInfo(document_.path()).fileName().replace(u"[*]"_s, u"[*][*]"_s) + u"[*]"_s);
    setWindowModified(document_.differsFromFile());
}

// There is nothing to ask: the scene comes back at the next start, saved under a name or not.
bool KnightMode::prepareToClose() {
    document_.commit({}); // an unfinished drag or word is kept as it shows
    files_.waitForAutosave();
    return true;
}

void KnightMode::hideEvent(QHideEvent* /*event*/) {
    player_.setPlaying(false);
}

} // namespace linkleap
