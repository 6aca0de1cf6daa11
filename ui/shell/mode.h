#pragma once

#include "shell/style/shortcut.h"

#include <QWidget>

#include <functional>

class QDialog;
class QMenu;

namespace linkleap {

class GridView;

/// One page of the main window. The window shows the current mode's menus and tool buttons, and only
/// those, so two modes may use the same shortcut.
class Mode : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Go in the File menu, after Open.
    const QList<QAction*>& fileActions() const { return fileActions_; }
    const QList<QMenu*>& menus() const { return menus_; }
    /// Go in the tool bar. Those of low priority show no text, and a null one is a separator.
    const QList<QAction*>& toolActions() const { return toolActions_; }

    /// What the View menu zooms.
    virtual GridView* gridView() const = 0;
    virtual void fitView() = 0;
    /// What F1 opens. With none, it shows the rules of link-up.
    virtual QDialog* makeHelp() { return nullptr; }

    /// Asks about unsaved work, and stores what resumes at the next start. False keeps the window open.
    virtual bool prepareToClose() { return true; }
    /// The same for a window that another replaces at once, so all that can be handed over is.
    virtual bool prepareToReopen() { return prepareToClose(); }

    /// An action whose tool tip gives its shortcut. `icon` names one of resources/icons, or is empty.
    QAction* makeAction(const QString& text, const QString& icon, const QList<Shortcut>& shortcuts,
                        const std::function<void()>& triggered);
    /// A null action is a separator.
    QMenu* addMenu(const QString& title, const QList<QAction*>& actions);
    void setFileActions(const QList<QAction*>& actions) { fileActions_ = actions; }
    void setToolActions(const QList<QAction*>& actions) { toolActions_ = actions; }

signals:
    /// The user saved or opened this file, so it belongs in the recent files.
    void fileUsed(const QString& path);

protected:
    /// A mode that is turned to gives the keyboard to its focus proxy, or to a card that awaits an answer.
    void showEvent(QShowEvent* event) override;

private:
    QList<QAction*> fileActions_;
    QList<QMenu*> menus_;
    QList<QAction*> toolActions_;
};

/// Shows what went wrong, as plain text, without blocking the caller.
void showProblem(QWidget* parent, const QString& summary, const QString& cause);

} // namespace linkleap
