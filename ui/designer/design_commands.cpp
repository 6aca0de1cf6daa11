#include "designer/design_commands.h"

#include "board/view/piece_guide.h"
#include "designer/canvas/cell_clipboard.h"
#include "designer/design_files.h"
#include "designer/design_mode.h"
#include "designer/packs/share_dialog.h"
#include "designer/panels/deal_panel.h"
#include "designer/panels/tool_panel.h"
#include "formats/own/share_code.h"
#include "shell/style/widget_parts.h"

#include <QActionGroup>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace linkleap {

DesignCommands::DesignCommands(DesignMode& mode) : mode_(mode), buttons_(makeButtons()) {
    makeEditMenu();
    makeToolsMenu();
    makeBoardMenu();
    makePackMenu();
    makeFileMenuAndToolBar();
}

DesignEditor& DesignCommands::editor() const {
    return mode_.editor();
}

const Board& DesignCommands::board() const {
    return mode_.document().board();
}

DesignCommands::Condition DesignCommands::hasTiles() const {
    return [this] { return board().tileCount() > 0; };
}

DesignCommands::Condition DesignCommands::hasSelection() const {
    return [this] { return editor().selection().selection().has_value(); };
}

// A drag in progress is put into the document first, which may make the command impossible.
QAction* DesignCommands::command(const QString& text, const QString& icon, const QList<Shortcut>& shortcuts,
                                 const Run& run, const Condition& isPossible) {
    QAction* action = mode_.makeAction(text, icon, shortcuts, [=, this] {
        editor().canvas().finishDrag();
        if (isPossible()) {
            run();
        }
    });
    conditions_[action] = isPossible;
    return action;
}

QAction* DesignCommands::editCommand(const QString& text, const QString& icon,
                                     const QList<Shortcut>& shortcuts, const Run& run,
                                     const Condition& isPossible) {
    return command(text, icon, shortcuts, run, [=, this] { return mode_.isEditing() && isPossible(); });
}

DesignEditor::Buttons DesignCommands::makeButtons() {
    using Tool = DesignEditor::Tool;
    const auto choice = [this](QActionGroup* group, const QString& text, const QString& icon, Qt::Key key,
                               const Run& choose) {
        QAction* action = editCommand(text, icon, {key}, [this, choose] {
            choose();
            editor().setFocus();
        });
        action->setCheckable(true);
        return group->addAction(action);
    };
    const auto tool = [&, group = new QActionGroup(&mode_)](Tool which, const QString& text,
                                                            const QString& icon, Qt::Key key) {
        return choice(group, text, icon, key, [this, which] { editor().useTool(which); });
    };
    auto* inks = new QActionGroup(&mode_);
    inks->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional); // none is on while a face is
    const auto ink = [&](Ink::Kind kind, const QString& text, const QString& icon, Qt::Key key) {
        return choice(inks, text, icon, key, [this, kind] {
            editor().paint().setInk(kind == Ink::Kind::Lock ? Ink::lockFor(board()) : Ink{kind});
        });
    };
    return {.tools = {tool(Tool::Brush, tr("&Brush"), u"brush"_s, Qt::Key_B),
                      tool(Tool::Line, tr("&Line"), u"line"_s, Qt::Key_L),
                      tool(Tool::Rectangle, tr("&Rectangle"), u"rectangle"_s, Qt::Key_R),
                      tool(Tool::Fill, tr("&Fill"), u"fill"_s, Qt::Key_F),
                      tool(Tool::Select, tr("&Select and Move"), u"select"_s, Qt::Key_S),
                      tool(Tool::Hand, tr("&Hand"), u"hand"_s, Qt::Key_H),
                      tool(Tool::Swap, tr("Swap T&iles"), u"swap"_s, Qt::Key_V),
                      tool(Tool::Probe, tr("Link &Probe"), u"probe"_s, Qt::Key_P)},
            .inks = {ink(Ink::Kind::Undealt, tr("? &Tile"), u"question"_s, Qt::Key_Q),
                     ink(Ink::Kind::Wall, tr("&Wall"), u"wall"_s, Qt::Key_W),
                     ink(Ink::Kind::Eraser, tr("&Eraser"), u"eraser"_s, Qt::Key_E),
                     ink(Ink::Kind::Ice, tr("I&ce"), u"ice"_s, Qt::Key_C),
                     ink(Ink::Kind::Lock, tr("Loc&k"), u"lock"_s, Qt::Key_K),
                     ink(Ink::Kind::Hidden, tr("Face Dow&n"), u"hidden"_s, Qt::Key_N)},
            .fixOddCounts = editCommand(
                tr("Fix &Odd Counts"), {}, {Qt::Key_O}, [this] { editor().fixOddCounts(); }, hasTiles()),
            .words = editCommand(tr("&Words and Pictures…"), u"words"_s, {Qt::CTRL | Qt::Key_L},
                                 [this] { mode_.askForWords(); })};
}

void DesignCommands::makeEditMenu() {
    undo_ = command(
        tr("&Undo"), u"undo"_s, {QKeySequence::Undo}, [this] { mode_.step(-1); },
        [this] { return mode_.canStep(-1); });
    redo_ = command(
        tr("&Redo"), u"redo"_s, {QKeySequence::Redo, Qt::CTRL | Qt::Key_Y}, [this] { mode_.step(1); },
        [this] { return mode_.canStep(1); });
    undo_->setPriority(QAction::LowPriority);
    redo_->setPriority(QAction::LowPriority);
    const auto copy = [this] { copyCells(editor().selection().copy()); };
    const auto erase = [this] { editor().selection().erase(); };
    const auto cut = [copy, erase] {
        copy();
        erase();
    };
    mode_.addMenu(
        tr("&Edit"),
        {undo_, redo_, nullptr, editCommand(tr("Cu&t"), {}, {QKeySequence::Cut}, cut, hasSelection()),
         editCommand(tr("&Copy"), {}, {QKeySequence::Copy}, copy),
         editCommand(tr("&Paste"), {}, {QKeySequence::Paste}, [this] { mode_.paste(); }),
         editCommand(tr("&Delete"), {}, {QKeySequence::Delete, Qt::Key_Backspace}, erase, hasSelection()),
         nullptr, editCommand(tr("Select &All"), {}, {QKeySequence::SelectAll}, [this] {
             editor().useTool(DesignEditor::Tool::Select);
             editor().selection().select(board().bounds());
         })});
}

void DesignCommands::makeToolsMenu() {
    QList<QAction*> actions = buttons_.tools;
    actions << nullptr << buttons_.inks
            << editCommand(tr("Your &Own Face…"), {}, {}, [this] { editor().toolPanel().askForLabel(); })
            << editCommand(tr("E&dit Word"), {}, {Qt::Key_F2}, [this] { editor().editWord(); })
            << editCommand(tr("Pick &Up Cell"), {}, {Qt::Key_I}, [this] { editor().pickUpInk(); }) << nullptr
            << editCommand(tr("Next &Mirror"), {}, {Qt::Key_M},
                           [this] { editor().toolPanel().nextSymmetry(); });
    mode_.addMenu(tr("&Tools"), actions);
}

void DesignCommands::makeBoardMenu() {
    test_ = command(
        tr("&Test Play"), u"resume"_s, {Qt::Key_F5}, [this] { mode_.toggleTestPlay(); },
        [this] { return mode_.isTesting() || (mode_.isEditing() && board().tileCount() > 0); });
    test_->setCheckable(true);
    test_->setPriority(QAction::HighPriority); // a bare triangle does not say what it plays
    const auto crop = [this](Rect window, const QString& description) {
        mode_.document().edit(cropped(board(), window), description);
    };
    const auto turn = [this](Turn which, const QString& text, const QString& icon, QKeyCombination keys) {
        return editCommand(text, icon, {keys}, [this, which] { editor().selection().turn(which); });
    };
    QList<QAction*> actions{
        test_,
        editCommand(
            tr("Play as a &Game"), {}, {Qt::SHIFT | Qt::Key_F5}, [this] { emit mode_.playWanted(board()); },
            hasTiles()),
        nullptr,
        editCommand(
            tr("&Deal Faces"), u"dice"_s, {Qt::Key_D}, [this] { editor().dealer().deal(); }, hasTiles()),
        editCommand(
            tr("Turn &Faces into ? Tiles"), {}, {Qt::SHIFT | Qt::Key_D},
            [this] { editor().selection().clearFaces(); }, hasTiles()),
        buttons_.fixOddCounts,
        nullptr};
    actions << turn(Turn::FlipLeftRight, tr("Flip &Left to Right"), u"flip-horizontal"_s, Qt::Key_X)
            << turn(Turn::FlipTopBottom, tr("Flip Top to &Bottom"), u"flip-vertical"_s, Qt::Key_Y)
            << turn(Turn::Clockwise, tr("&Rotate Clockwise"), u"rotate"_s, Qt::Key_Z)
            << turn(Turn::Anticlockwise, tr("Rotate &Anticlockwise"), {}, Qt::SHIFT | Qt::Key_Z) << nullptr
            << editCommand(
                   tr("Add a &Margin"), u"resize"_s, {},
                   [=, this] { crop(board().bounds().grown(1), tr("Add a Margin")); },
                   [this] { return std::max(board().width(), board().height()) + 2 <= Board::maxSide; })
            << editCommand(
                   tr("Trim &Empty Edges"), {}, {}, [=, this] { crop(*contentBounds(board()), tr("Trim")); },
                   [this] { return !isBlank(board()); })
            << editCommand(
                   tr("&Crop to Selection"), {}, {},
                   [=, this] { crop(*editor().selection().selection(), tr("Crop")); }, hasSelection())
            << nullptr << editCommand(tr("Open the Link's Piece in &Knight Mode"), u"knight"_s, {}, [this] {
                   PieceRequest::send(mode_, board().rules.link);
               });
    mode_.addMenu(tr("&Board"), actions);
}

void DesignCommands::makePackMenu() {
    PackEditing* pack = &mode_.packEditing();
    const Design* design = &mode_.document().design();
    const auto hasSeveral = [design] { return design->levelCount() > 1; };
    const auto mover = [=, this](const QString& text, Qt::Key key, int step) {
        return editCommand(
            text, {}, {Qt::CTRL | Qt::SHIFT | key}, [=] { pack->moveTo(design->current + step); },
            hasSeveral);
    };
    const auto turner = [=, this](const QString& text, Qt::Key key, int step) {
        return editCommand(
            text, {}, {Qt::CTRL | key},
            [=, this] {
                mode_.document().turnToLevel(std::clamp(design->current + step, 0, design->levelCount() - 1));
            },
            hasSeveral);
    };
    const auto isPack = [design] { return design->pack.has_value(); };
    locked_ = editCommand(
        tr("Loc&k Levels Until Earlier Ones Are Won"), {}, {},
        [=] { pack->setLocked(!design->pack->isLocked); }, isPack);
    locked_->setCheckable(true);
    QAction* play = editCommand(
        tr("&Play the Pack"), u"play"_s, {}, [this] { mode_.playPack(); }, isPack);
    play->setIconText(tr("Play"));
    packCommands_ = {
        .adding = {editCommand(tr("Add a &Blank Level"), {}, {}, [pack] { pack->addBlank(); }),
                   editCommand(
                       tr("Add a &Copy of This Level"), {}, {}, [pack] { pack->addCopy(); }, hasTiles()),
                   editCommand(
                       tr("Add R&ising Levels…"), {}, {}, [pack] { pack->addRising(); }, hasTiles()),
                   editCommand(tr("Add &Files…"), {}, {}, [pack] { pack->addFromFiles(); })},
        .arranging = {mover(tr("Move &Earlier"), Qt::Key_PageUp, -1),
                      mover(tr("Move &Later"), Qt::Key_PageDown, 1),
                      editCommand(
                          tr("&Remove Level"), {}, {}, [pack] { pack->remove(); }, hasSeveral),
                      editCommand(
                          tr("&Sort by Difficulty"), {}, {}, [pack] { pack->sortByDifficulty(); },
                          [=] { return hasSeveral() && !pack->levels().isChecking(); }),
                      locked_},
        .finishing = {play}};
    QAction* begin = editCommand(
        tr("&Make a Pack"), {}, {}, [this] { mode_.beginPack(); }, std::not_fn(isPack));
    QList<QAction*> actions{begin, play, turner(tr("Pre&vious Level"), Qt::Key_PageUp, -1),
                            turner(tr("&Next Level"), Qt::Key_PageDown, 1), nullptr};
    mode_.addMenu(tr("&Pack"), actions << packCommands_.adding << nullptr << packCommands_.arranging);
}

QAction* DesignCommands::makeShareMenu(QAction* print) {
    DesignFiles* files = &mode_.files();
    QAction* page = editCommand(
        tr("Save as &Web Page…"), u"web"_s, {}, [files] { files->exportPage(); },
        [this] { return mode_.document().isPack() || board().tileCount() > 0; });
    QAction* code = editCommand(tr("Copy Share &Code"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                                [files] { files->copyShareCode(); });
    QAction* picture = editCommand(tr("Save P&icture…"), u"image"_s, {}, [files] { files->exportPicture(); });
    QAction* copy = editCommand(tr("Save a Copy to &Send…"), {}, {}, [files] { files->exportCopy(); });
    QAction* judge = editCommand(tr("&Export as POJ 1101 Input…"), {}, {},
                                 [this, files] { files->exportJudgeInput(editor().probe().pair()); });
    page->setIconText(tr("Save as Web Page…"));
    code->setIconText(tr("Copy Code"));
    copy->setIconText(tr("Save a Copy to Send…"));
    const QList<QAction*> all{page, code, picture, copy, judge};
    QAction* share = editCommand(tr("&Preview and Share…"), u"share"_s, {Qt::CTRL | Qt::Key_E}, [=, this] {
        const bool hasCode = !mode_.document().isPack() && writeShortShareCode(board());
        const QList<QAction*> ways{page, hasCode ? code : copy, print};
        QList<QAction*> others = all;
        others.removeIf([&](QAction* way) { return ways.contains(way); });
        openOnce(new ShareDialog(mode_.document().design(), mode_.warnings(), ways, others, &mode_));
    });
    share->setIconText(tr("Share"));
    shareMenu_ = new QMenu(tr("S&hare"), &mode_);
    shareMenu_->addAction(share);
    shareMenu_->addSeparator();
    shareMenu_->addActions(all);
    return share;
}

void DesignCommands::makeFileMenuAndToolBar() {
    DesignFiles* files = &mode_.files();
    QAction* fresh =
        command(tr("&New Board…"), u"new"_s, {QKeySequence::New}, [this] { mode_.askForNewBoard(); });
    fresh->setIconText(tr("New"));
    QAction* save = editCommand(tr("&Save"), u"save"_s, {QKeySequence::Save}, [files] { files->save(); });
    QAction* print = editCommand(
        tr("P&rint Worksheet…"), u"print"_s, {QKeySequence::Print}, [this] { mode_.printWorksheet(); },
        hasTiles());
    print->setIconText(tr("Print"));
    packCommands_.finishing << print;
    QAction* share = makeShareMenu(print);
    mode_.setFileActions(
        {fresh, command(tr("New &Lesson…"), {}, {}, [this] { mode_.askForLesson(); }), buttons_.words, save,
         editCommand(tr("Save &As…"), {}, {QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                     [files] { files->saveAs(); }),
         print, shareMenu_->menuAction()});
    mode_.setToolActions({fresh, buttons_.words, save, nullptr, undo_, redo_, nullptr, test_, share});
}

void DesignCommands::refresh() {
    for (const auto& [action, isPossible] : conditions_) {
        action->setEnabled(isPossible());
    }
    const QUndoStack& history = mode_.document().history();
    undo_->setText(mode_.isEditing() && history.canUndo() ? tr("&Undo %1").arg(history.undoText())
                                                          : tr("&Undo"));
    redo_->setText(mode_.isEditing() && history.canRedo() ? tr("&Redo %1").arg(history.redoText())
                                                          : tr("&Redo"));
    locked_->setChecked(mode_.document().isPack() && mode_.document().design().pack->isLocked);
    test_->setChecked(mode_.isTesting());
}

} // namespace linkleap
