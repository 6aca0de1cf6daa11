#include "board/view/piece_guide.h"
#include "design/editing.h"
#include "designer/canvas/cell_clipboard.h"
#include "designer/design_files.h"
#include "designer/design_mode.h"
#include "designer/judge/judge_page.h"
#include "designer/panels/deal_panel.h"
#include "designer/panels/tool_panel.h"
#include "designer/test_play_page.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;

// Design mode's menus and shortcuts.
namespace linkleap {

// A command works on the document, so a drag in progress is put into it first.
QAction* DesignMode::command(const QString& text, const QString& icon, const QList<Shortcut>& shortcuts,
                             const std::function<void()>& run) {
    QAction* action = makeAction(text, icon, shortcuts, [this] { editor_->canvas().finishDrag(); });
    connect(action, &QAction::triggered, this, [this, action, run] {
        if (isPossible(action)) { // the drag may have changed that
            run();
        }
    });
    return action;
}

QAction* DesignMode::editCommand(const QString& text, const QString& icon, const QList<Shortcut>& shortcuts,
                                 const std::function<void()>& run) {
    editCommands_.append(command(text, icon, shortcuts, run));
    return editCommands_.last();
}

DesignEditor::Buttons DesignMode::makePanelCommands() {
    using Tool = DesignEditor::Tool;
    const auto choice = [this](QActionGroup* group, const QString& text, const QString& icon, Qt::Key key,
                               const std::function<void()>& choose) {
        QAction* action = editCommand(text, icon, {key}, [this, choose] {
            choose();
            editor_->setFocus();
        });
        action->setCheckable(true);
        return group->addAction(action);
    };
    const auto tool = [&, group = new QActionGroup(this)](Tool which, const QString& text,
                                                          const QString& icon, Qt::Key key) {
        return choice(group, text, icon, key, [this, which] { editor_->useTool(which); });
    };
    auto* inks = new QActionGroup(this);
    inks->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional); // none is on while a face is
    const auto ink = [&](Ink::Kind kind, const QString& text, const QString& icon, Qt::Key key) {
        return choice(inks, text, icon, key, [this, kind] { editor_->paint().setInk({kind}); });
    };
    const auto turn = [this](Turn which, const QString& text, const QString& icon, QKeyCombination keys) {
        return editCommand(text, icon, {keys}, [this, which] { editor_->selection().turn(which); });
    };
    return {.tools = {tool(Tool::Brush, tr("&Brush"), u"brush"_s, Qt::Key_B),
                      tool(Tool::Line, tr("&Line"), u"line"_s, Qt::Key_L),
                      tool(Tool::Rectangle, tr("&Rectangle"), u"rectangle"_s, Qt::Key_R),
                      tool(Tool::Fill, tr("&Fill"), u"fill"_s, Qt::Key_F),
                      tool(Tool::Select, tr("&Select and Move"), u"select"_s, Qt::Key_S),
                      tool(Tool::Hand, tr("&Hand"), u"hand"_s, Qt::Key_H),
                      tool(Tool::Probe, tr("Link &Probe"), u"probe"_s, Qt::Key_P)},
            .inks = {ink(Ink::Kind::Undealt, tr("? &Tile"), u"question"_s, Qt::Key_Q),
                     ink(Ink::Kind::Wall, tr("&Wall"), u"wall"_s, Qt::Key_W),
                     ink(Ink::Kind::Eraser, tr("&Eraser"), u"eraser"_s, Qt::Key_E)},
            .turns = {turn(Turn::FlipLeftRight, tr("Flip &Left to Right"), u"flip-horizontal"_s, Qt::Key_X),
                      turn(Turn::FlipTopBottom, tr("Flip Top to &Bottom"), u"flip-vertical"_s, Qt::Key_Y),
                      turn(Turn::Clockwise, tr("&Rotate Clockwise"), u"rotate"_s, Qt::Key_Z)},
            .fixOddCounts =
                editCommand(tr("Fix &Odd Counts"), {}, {Qt::Key_O}, [this] { editor_->fixOddCounts(); })};
}

void DesignMode::makeFileCommands() {
    new_ = command(tr("&New Board…"), u"new"_s, {QKeySequence::New}, [this] { askForNewBoard(); });
    new_->setIconText(tr("New"));
    ownWords_ = editCommand(tr("&Words and Pictures…"), u"words"_s, {Qt::CTRL | Qt::Key_L},
                            [this] { askForWords(); });
    ownWords_->setIconText(tr("Words and Pictures"));
    QAction* print =
        editCommand(tr("P&rint Worksheet…"), {}, {QKeySequence::Print}, [this] { printWorksheet(); });
    conditions_[print] = [this] { return document_->board().tileCount() > 0; };
    save_ = editCommand(tr("&Save"), u"save"_s, {QKeySequence::Save}, [this] { files_->save(); });
    share_ = editCommand(tr("S&hare…"), u"share"_s, {Qt::CTRL | Qt::Key_E}, [this] { share(); });
    share_->setIconText(tr("Share"));
    setFileActions({new_, ownWords_, command(tr("Pac&k of Boards…"), {}, {}, [this] { showPackEditor(); }),
                    save_,
                    editCommand(tr("Save &As…"), {}, {QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                [this] { files_->saveAs(); }),
                    print, share_,
                    editCommand(tr("Copy Share &Code"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                                [this] { copyShareCode(); }),
                    editCommand(tr("Save P&icture…"), u"image"_s, {}, [this] { files_->exportPicture(); }),
                    editCommand(tr("&Export as POJ 1101 Input…"), {}, {},
                                [this] { files_->exportJudgeInput(editor_->probe().pair()); })});
}

void DesignMode::makeEditMenu() {
    undo_ = command(tr("&Undo"), u"undo"_s, {QKeySequence::Undo}, [this] { stepHistory(-1); });
    redo_ = command(tr("&Redo"), u"redo"_s, {QKeySequence::Redo, Qt::CTRL | Qt::Key_Y},
                    [this] { stepHistory(1); });
    undo_->setPriority(QAction::LowPriority);
    redo_->setPriority(QAction::LowPriority);
    SelectTool* selection = &editor_->selection();
    QAction* cut = editCommand(tr("Cu&t"), {}, {QKeySequence::Cut}, [selection] {
        copyCells(selection->copy());
        selection->erase();
    });
    QAction* erase = editCommand(tr("&Delete"), {}, {QKeySequence::Delete, Qt::Key_Backspace},
                                 [selection] { selection->erase(); });
    QAction* pasteAnything = editCommand(tr("&Paste"), {}, {QKeySequence::Paste}, [this] {
        const std::optional<CopiedCells> copied = copiedCells();
        if (!copied) {
            paste();
        } else if (copied->isFromSpreadsheet) {
            pasteSheet(copied->cells);
        } else {
            editor_->pasteCells(copied->cells);
        }
    });
    for (QAction* action : {cut, erase}) {
        conditions_[action] = [selection] { return selection->selection().has_value(); };
    }
    addMenu(tr("&Edit"), {undo_, redo_, nullptr, cut,
                          editCommand(tr("&Copy"), {}, {QKeySequence::Copy},
                                      [selection] { copyCells(selection->copy()); }),
                          pasteAnything, erase, nullptr,
                          editCommand(tr("Select &All"), {}, {QKeySequence::SelectAll}, [this, selection] {
                              editor_->useTool(DesignEditor::Tool::Select);
                              selection->select(document_->board().bounds());
                          })});
}

void DesignMode::makeToolsMenu(const DesignEditor::Buttons& buttons) {
    QList<QAction*> actions = buttons.tools;
    actions << nullptr << buttons.inks
            << editCommand(tr("Your &Own Face…"), {}, {}, [this] { editor_->toolPanel().askForLabel(); })
            << editCommand(tr("Pick &Up Cell"), {}, {Qt::Key_I}, [this] { editor_->pickUpInk(); }) << nullptr
            << editCommand(tr("Next &Mirror"), {}, {Qt::Key_M},
                           [this] { editor_->toolPanel().nextSymmetry(); });
    addMenu(tr("&Tools"), actions);
}

void DesignMode::makeBoardMenu(const DesignEditor::Buttons& buttons) {
    SelectTool* selection = &editor_->selection();
    const auto hasTiles = [this] { return document_->board().tileCount() > 0; };
    const auto when = [this](const std::function<bool()>& condition, QAction* action) {
        conditions_[action] = condition;
        return action;
    };
    test_ = command(tr("&Test Play"), u"resume"_s, {Qt::Key_F5}, [this] { toggleTestPlay(); });
    test_->setCheckable(true);
    test_->setPriority(QAction::HighPriority); // a bare triangle does not say what it plays

    QList<QAction*> actions{
        test_,
        when(hasTiles, editCommand(tr("Play as a &Game"), {}, {Qt::SHIFT | Qt::Key_F5},
                                   [this] { emit playWanted(document_->board()); })),
        nullptr,
        when([this] { return editor_->dealer().canDeal(); },
             editCommand(tr("&Deal Faces"), u"dice"_s, {Qt::Key_D}, [this] { editor_->dealer().deal(); })),
        when(hasTiles, editCommand(tr("Turn &Faces into ? Tiles"), {}, {Qt::SHIFT | Qt::Key_D},
                                   [selection] { selection->clearFaces(); })),
        when(hasTiles, buttons.fixOddCounts),
        nullptr};
    actions << buttons.turns
            << editCommand(tr("Rotate &Anticlockwise"), {}, {Qt::SHIFT | Qt::Key_Z},
                           [selection] { selection->turn(Turn::Anticlockwise); })
            << nullptr
            << when(
                   [this] {
                       return document_->board().width() + 2 <= Board::maxSide &&
                              document_->board().height() + 2 <= Board::maxSide;
                   },
                   editCommand(tr("Add a &Margin"), u"resize"_s, {},
                               [this] { crop(document_->board().bounds().grown(1), tr("Add a Margin")); }))
            << when([this] { return !isBlank(document_->board()); },
                    editCommand(tr("Trim &Empty Edges"), {}, {},
                                [this] { crop(*contentBounds(document_->board()), tr("Trim")); }))
            << when([selection] { return selection->selection().has_value(); },
                    editCommand(tr("&Crop to Selection"), {}, {},
                                [this, selection] { crop(*selection->selection(), tr("Crop")); }))
            << nullptr << editCommand(tr("Open the Link's Piece in &Knight Mode"), u"knight"_s, {}, [this] {
                   PieceRequest::send(*this, document_->board().rules.link);
               });
    addMenu(tr("&Board"), actions);
}

void DesignMode::refreshCommands() {
    const bool isEditing = isShowing(editor_);
    const bool isTesting = isShowing(testPlay_);
    for (QAction* action : editCommands_) {
        action->setEnabled(isEditing && isPossible(action));
    }
    const QUndoStack& history = document_->history();
    const Game& game = testPlay_->playBoard().game();
    undo_->setEnabled(isTesting ? game.canUndo() : isEditing && history.canUndo());
    redo_->setEnabled(isTesting ? game.canRedo() : isEditing && history.canRedo());
    undo_->setText(isEditing && history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo"));
    redo_->setText(isEditing && history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo"));
    test_->setEnabled(isTesting || (isEditing && document_->board().tileCount() > 0));
    test_->setChecked(isTesting);
    setWindowTitle(files_->title().replace(u"[*]"_s, u"[*][*]"_s) + u"[*]"_s);
    setWindowModified(document_->isModified());
}

bool DesignMode::isPossible(QAction* action) const {
    const auto condition = conditions_.find(action);
    return condition == conditions_.end() || condition->second();
}

} // namespace linkleap
