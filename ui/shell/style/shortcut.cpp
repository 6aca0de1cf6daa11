#include "shell/style/shortcut.h"

#include "shell/style/theme.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {

QAction* makeCommand(QObject* owner, const QString& text, const QString& icon,
                     const QList<Shortcut>& shortcuts, const std::function<void()>& triggered) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, owner);
    // A standard key may stand for one that is also listed, and Qt fires neither of two equal shortcuts.
    QList<QKeySequence> distinct;
    for (const Shortcut& shortcut : shortcuts) {
        for (const QKeySequence& keys : shortcut.keys) {
            if (!distinct.contains(keys)) {
                distinct.append(keys);
            }
        }
    }
    action->setShortcuts(distinct);
    // Chinese puts a menu's accelerator in brackets after the text, and a button has no use for it.
    static const QRegularExpression menuMarks(uR"(\(&\w\)|&|…)"_s);
    action->setIconText(QString(text).remove(menuMarks));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? action->iconText() : u"%1 (%2)"_s.arg(action->iconText(), keys));
    QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

} // namespace linkleap
