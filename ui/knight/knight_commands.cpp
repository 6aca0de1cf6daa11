#include "knight/judge/case_bar.h"
#include "knight/knight_mode.h"
#include "knight/piece/piece_panel.h"
#include "knight/scene/scene_panel.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;

// The menus, tool buttons and shortcuts of knight mode.
namespace linkleap {

void KnightMode::makeSteppingActions() {
    steps_.back = makeAction(tr("Step &Back"), u"step-back"_s, {Qt::Key_BracketLeft, Qt::Key_Comma},
                             [this] { canvas_->activity().stepBy(-1); });
    steps_.forward =
        makeAction(tr("Step &Forward"), u"step-forward"_s, {Qt::Key_BracketRight, Qt::Key_Period},
                   [this] { canvas_->activity().stepBy(1); });
    steps_.play = makeAction(tr("&Play or Pause"), u"resume"_s, {Qt::Key_P},
                             [this] { canvas_->activity().setPlaying(!canvas_->activity().isPlaying()); });
    hint_ = makeAction(tr("Hi&nt"), u"hint"_s, {Qt::Key_H}, [this] { canvas_->activity().giveHint(); });
    previousCase_ = makeAction(tr("Pre&vious Case"), u"step-back"_s, {Qt::CTRL | Qt::Key_PageUp},
                               [this] { cases_->stepBy(-1); });
    nextCase_ = makeAction(tr("Next &Case"), u"step-forward"_s, {Qt::CTRL | Qt::Key_PageDown},
                           [this] { cases_->stepBy(1); });
}

QList<QAction*> KnightMode::makeFileActions() {
    return {makeAction(tr("&New Scene"), u"new"_s, {QKeySequence::New},
                       [this] { replaceScene(Scene::opening(), {}, tr("New Scene")); }),
            makeAction(tr("&Save Scene"), u"save"_s, {QKeySequence::Save}, [this] { files_.save(); }),
            makeAction(tr("Save Scene &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                       [this] { files_.saveAs(); }),
            nullptr, makeAction(tr("&Export Figure…"), u"image"_s, {Qt::CTRL | Qt::Key_E}, [this] {
                exportFigure();
            })};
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
    return {
        undo, redo, nullptr,
        makeAction(tr("C&opy Scene"), {}, {QKeySequence::Copy}, [this] { files_.copyScene(); }),
        // The key itself is left to the window, which opens whatever is pasted.
        makeAction(tr("&Paste Scene") + u'\t' +
                       QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText),
                   {}, {}, [this] { files_.pasteScene(); }),
        nullptr,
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
        action->setToolTip(
            u"%1 (%2)"_s.arg(traits.tip, action->shortcut().toString(QKeySequence::NativeText)));
        action->setCheckable(true);
        group->addAction(action);
    }
    return group->actions();
}

QList<QAction*> KnightMode::makePuzzleActions() {
    return {makeAction(tr("&New Puzzle"), u"dice"_s, {Qt::Key_N}, [this] { puzzles_.dealNext(); }),
            nullptr,
            makeAction(tr("&Easy Puzzle"), {}, {}, [this] { puzzles_.dealAt(PuzzleLevel::Easy); }),
            makeAction(tr("&Medium Puzzle"), {}, {}, [this] { puzzles_.dealAt(PuzzleLevel::Medium); }),
            makeAction(tr("&Hard Puzzle"), {}, {}, [this] { puzzles_.dealAt(PuzzleLevel::Hard); }),
            nullptr,
            makeAction(tr("Puzzle by N&umber…"), {}, {}, [this] { puzzles_.askForNumber(this); })};
}

void KnightMode::makeMenus() {
    setFileActions(makeFileActions());
    activityActions_ = makeActivityActions();
    heat_ = makeAction(tr("&Heat Map"), u"map"_s, {Qt::Key_H}, [] {});
    heat_->setCheckable(true);
    connect(heat_, &QAction::triggered, canvas_, &KnightCanvas::setHeatShown);
    QAction* fit = makeAction(tr("Fit &to Route"), u"fit"_s, {Qt::Key_F}, [this] { fitView(); });
    heat_->setPriority(QAction::LowPriority);
    fit->setPriority(QAction::LowPriority);

    const QList<QAction*> edits = makeEditActions();
    const QList<QAction*> puzzles = makePuzzleActions();
    addMenu(tr("&Edit"), edits);
    addMenu(tr("P&iece"), panel_->piecePanel().commands());
    QList<QAction*> exploring =
        activityActions_ + QList<QAction*>{nullptr,        heat_,       fit,   nullptr, steps_.back,
                                           steps_.forward, steps_.play, hint_, nullptr};
    for (const auto& activity : activities_) {
        exploring += activity->commands();
    }
    addMenu(tr("E&xplore"), exploring + QList<QAction*>{nullptr, previousCase_, nextCase_});
    addMenu(tr("&Puzzle"), puzzles);
    setToolActions(activityActions_ +
                   QList<QAction*>{nullptr, edits[0], edits[1], heat_, fit, nullptr, puzzles[0]});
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
    panel_->follow(chosen);
}

} // namespace linkleap
