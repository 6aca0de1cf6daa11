#include "knight/route/route_picker.h"

#include "knight/canvas/caption_strip.h"
#include "shell/style/label.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

RoutePicker::RoutePicker(RouteBrowser& browser, const RouteFinder& finder)
    : browser_(browser), finder_(finder),
      previous_(makeCommand(tr("Previous Shortest Route"), u"previous"_s, {Qt::Key_BraceLeft, Qt::Key_Less})),
      next_(makeCommand(tr("Next Shortest Route"), u"next"_s, {Qt::Key_BraceRight, Qt::Key_Greater})),
      all_(makeCommand(tr("All Shortest Routes"), u"web"_s, {Qt::Key_A})), place_(makeLabel()),
      allButton_(buttonFor(all_)) {
    all_->setCheckable(true);
    all_->setIconText(tr("All"));
    place_->setAlignment(Qt::AlignCenter);
    const auto named = [](QToolButton* button, const QString& name) {
        button->setObjectName(name);
        button->setAccessibleName(button->defaultAction()->text());
        return button;
    };
    allButton_->setAutoRepeat(false);
    allButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(named(buttonFor(previous_), u"previousRoute"_s));
    row->addWidget(place_);
    row->addWidget(named(buttonFor(next_), u"nextRoute"_s));
    row->addWidget(named(allButton_, u"allRoutes"_s));

    connect(previous_, &QAction::triggered, this, [this] { browser_.stepBy(-1); });
    connect(next_, &QAction::triggered, this, [this] { browser_.stepBy(1); });
    connect(all_, &QAction::triggered, &browser, &RouteBrowser::setShowsAll);
    connect(&browser, &RouteBrowser::choiceChanged, this, &RoutePicker::refresh);
    connect(&browser, &RouteBrowser::webChanged, this, &RoutePicker::refresh);
    connect(&finder, &RouteFinder::detailsChanged, this, &RoutePicker::refresh);
    refresh();
}

QAction* RoutePicker::makeCommand(const QString& text, const QString& icon, const QList<QKeySequence>& keys) {
    auto* action = new QAction(themedIcon(icon), text, this);
    action->setShortcuts(keys);
    return action;
}

void RoutePicker::setCompact(bool compact) {
    place_->setVisible(!compact);
    allButton_->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

void RoutePicker::refresh() {
    const RouteWeb* web = browser_.web();
    const bool cannotList = web == nullptr && !browser_.isSearching() &&
                            (finder_.count().kind == RouteCount::Kind::TooMany || finder_.count().routes > 1);
    for (QAction* action : commands()) {
        action->setToolTip(cannotList ? tr("These routes spread too far to be listed")
                                      : u"%1 (%2)"_s.arg(action->text(), action->shortcut().toString(
                                                                             QKeySequence::NativeText)));
    }
    all_->setChecked(browser_.showsAll());

    // A longer count is left to the words beside the answer. The width is kept, so that the buttons stay put.
    constexpr std::int64_t mostShown = 9999;
    const bool isShort = web != nullptr && web->size() <= mostShown;
    const auto placeOf = [&](std::int64_t number) { return u"%1 / %2"_s.arg(number).arg(web->size()); };
    place_->setText(isShort ? placeOf(browser_.index().value_or(0) + 1) : QString());
    place_->setFixedWidth(isShort ? fontMetrics().horizontalAdvance(placeOf(web->size())) + 6 : 0);
    place_->setEnabled(!browser_.showsAll());
    setVisible(web != nullptr || cannotList);
    enableCommands(isVisible());
}

void RoutePicker::enableCommands(bool shown) {
    for (QAction* action : commands()) {
        action->setEnabled(shown && browser_.web() != nullptr);
    }
}

void RoutePicker::showEvent(QShowEvent* /*event*/) {
    enableCommands(true);
}

void RoutePicker::hideEvent(QHideEvent* /*event*/) {
    enableCommands(false);
}

} // namespace linkleap
