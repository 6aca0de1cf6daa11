#include "app/tool_bar.h"

#include <QAction>
#include <QEvent>
#include <QLayout>
#include <QToolButton>

#include <algorithm>

namespace linkleap {

ToolBar::ToolBar(const QString& title, QWidget* parent) : QToolBar(title, parent) {
    setMovable(false);
    setIconSize({20, 20});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

bool ToolBar::event(QEvent* event) {
    const bool handled = QToolBar::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::ActionAdded || type == QEvent::ActionChanged) {
        fitWords();
    }
    return handled;
}

void ToolBar::fitWords() {
    const QMargins margins = layout()->contentsMargins();
    fullWidth_ = margins.left() + margins.right();
    QList<QToolButton*> buttons;
    for (QAction* action : actions()) {
        QWidget* widget = widgetForAction(action);
        if (widget == nullptr || !action->isVisible()) {
            continue;
        }
        if (auto* button = qobject_cast<QToolButton*>(widget);
            button != nullptr && !action->icon().isNull()) {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            buttons += button;
        }
        fullWidth_ += widget->sizeHint().width() + layout()->spacing();
    }
    // Those of high priority keep their words longest, and then the modes' tabs, which come first.
    std::ranges::stable_partition(buttons, [](const QToolButton* button) {
        return button->defaultAction()->priority() == QAction::HighPriority;
    });
    leastWidth_ = fullWidth_;
    for (int needed = fullWidth_; !buttons.isEmpty(); buttons.removeLast()) {
        QToolButton& button = *buttons.last();
        const int withWords = button.sizeHint().width();
        button.setToolButtonStyle(Qt::ToolButtonIconOnly);
        const int saved = withWords - button.sizeHint().width();
        leastWidth_ -= button.defaultAction()->priority() == QAction::HighPriority ? 0 : saved;
        if (needed > width()) {
            needed -= saved;
        } else {
            button.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

} // namespace linkleap
