#pragma once

#include <QAction>
#include <QKeySequence>
#include <QList>

#include <functional>

namespace linkleap {

/// A key, or every key that the platform gives a standard command: Paste is Ctrl+V and Shift+Insert too.
/// The constructors are implicit so that a list can mix them.
struct Shortcut {
    Shortcut(QKeySequence::StandardKey command) : keys(QKeySequence::keyBindings(command)) {}
    Shortcut(QKeyCombination key) : keys{key} {}
    Shortcut(Qt::Key key) : keys{key} {}

    QList<QKeySequence> keys;
};

/// An action whose tool tip gives its shortcut. `icon` names one of resources/icons, or is empty.
QAction* makeCommand(QObject* owner, const QString& text, const QString& icon,
                     const QList<Shortcut>& shortcuts, const std::function<void()>& triggered);

} // namespace linkleap
