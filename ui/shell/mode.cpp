#include "shell/mode.h"

#include "shell/style/message_card.h"
#include "shell/style/widget_parts.h"

#include <QMenu>
#include <QMessageBox>
#include <QShowEvent>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkleap {

QAction* Mode::makeAction(const QString& text, const QString& icon, const QList<Shortcut>& shortcuts,
                          const std::function<void()>& triggered) {
    return makeCommand(this, text, icon, shortcuts, triggered);
}

QMenu* Mode::addMenu(const QString& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(title, this);
    for (QAction* action : actions) {
        if (action == nullptr) {
            menu->addSeparator();
        } else {
            menu->addAction(action);
        }
    }
    menus_.append(menu);
    return menu;
}

// QStackedWidget would give the focus to the page's first button, whatever the page's focus proxy.
void Mode::showEvent(QShowEvent* event) {
    if (event->spontaneous()) {
        return; // the window is back from being minimised
    }
    const QList<MessageCard*> cards = findChildren<MessageCard*>();
    const auto waiting = std::ranges::find_if(cards, &QWidget::isVisible);
    (waiting == cards.end() ? static_cast<QWidget*>(this) : *waiting)->setFocus();
}

void showProblem(QWidget* parent, const QString& summary, const QString& cause) {
    // Not in the informative text, which Qt 6.4 may take for markup whatever the format.
    auto* box = new QMessageBox(QMessageBox::Warning, QString(), summary + u"\n\n"_s + cause, QMessageBox::Ok,
                                parent);
    box->setTextFormat(Qt::PlainText);
    openOnce(box);
}

} // namespace linkleap
