#pragma once

#include <QKeySequence>
#include <QList>

namespace linkleap {

/// A key, or every key that the platform gives a standard command: Paste is Ctrl+V and Shift+Insert too.
/// The constructors are implicit so that a list can mix them.
struct Shortcut {
    Shortcut(QKeySequence::StandardKey command) : keys(QKeySequence::keyBindings(command)) {}
    Shortcut(QKeyCombination key) : keys{key} {}
    Shortcut(Qt::Key key) : keys{key} {}

    QList<QKeySequence> keys;
};

} // namespace linkleap
