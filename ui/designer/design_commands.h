#pragma once

#include "designer/design_editor.h"
#include "designer/packs/pack_strip.h"
#include "shell/style/shortcut.h"

namespace linkleap {

class DesignMode;

/// Design mode's menus, tool buttons and shortcuts. It knows when each is possible.
class DesignCommands {
    Q_DECLARE_TR_FUNCTIONS(DesignCommands)

public:
    /// The mode's pages are made afterward, since the editor shows some of the commands.
    explicit DesignCommands(DesignMode& mode);

    const DesignEditor::Buttons& buttons() const { return buttons_; }
    const PackStrip::Commands& packCommands() const { return packCommands_; }
    void refresh();

private:
    using Run = std::function<void()>;
    using Condition = std::function<bool()>;

    QAction* command(
        const QString& text, const QString& icon, const QList<Shortcut>& shortcuts, const Run& run,
        const Condition& isPossible = [] { return true; });
    /// It is possible only while the editor shows.
    QAction* editCommand(
        const QString& text, const QString& icon, const QList<Shortcut>& shortcuts, const Run& run,
        const Condition& isPossible = [] { return true; });
    DesignEditor::Buttons makeButtons();
    void makeEditMenu();
    void makeToolsMenu();
    void makeBoardMenu();
    void makePackMenu();
    /// Returns the command that opens the Share dialog, which also offers `print`.
    QAction* makeShareMenu(QAction* print);
    void makeFileMenuAndToolBar();

    DesignEditor& editor() const;
    const Board& board() const;
    Condition hasTiles() const;
    Condition hasSelection() const;

    DesignMode& mode_;
    std::map<QAction*, Condition> conditions_;
    DesignEditor::Buttons buttons_;
    PackStrip::Commands packCommands_;
    QMenu* shareMenu_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* test_ = nullptr;
    QAction* locked_ = nullptr;
};

} // namespace linkleap
