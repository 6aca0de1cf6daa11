#include "knight/route/route_picker.h"

#include "knight/strip_controls.h"
#include "shell/style/shortcut.h"

#include <QAction>

using namespace Qt::StringLiterals;

namespace linkleap {

RoutePicker::RoutePicker(RouteBrowser& browser, const RouteFinder& finder)
    : browser_(browser), finder_(finder),
      previous_(makeCommand(this, tr("Previous Shortest Route"), u"previous"_s,
                            {Qt::Key_BraceLeft, Qt::Key_Less}, [this] { browser_.stepBy(-1); })),
      next_(makeCommand(this, tr("Next Shortest Route"), u"next"_s, {Qt::Key_BraceRight, Qt::Key_Greater},
                        [this] { browser_.stepBy(1); })),
      all_(makeCommand(this, tr("All Shortest Routes"), u"web"_s, {Qt::Key_A},
                       [this] { browser_.setShowsAll(all_->isChecked()); })),
      place_(makeLabel()) {
    all_->setCheckable(true);
    all_->setIconText(tr("All"));
    allButton_ = withName(buttonFor(all_), "allRoutes", all_->text());
    place_->setAlignment(Qt::AlignCenter);
    setLayout(rowOf({withName(buttonFor(previous_), "previousRoute", previous_->text()), place_,
                     withName(buttonFor(next_), "nextRoute", next_->text()), allButton_},
                    0));
    setCompact(false);
    connect(&browser, &RouteBrowser::choiceChanged, this, &RoutePicker::refresh);
    connect(&browser, &RouteBrowser::webChanged, this, &RoutePicker::refresh);
    connect(&finder, &RouteFinder::detailsChanged, this, &RoutePicker::refresh);
    refresh();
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
                                      : tipWithKey(action->text(), *action));
    }
    all_->setChecked(browser_.showsAll());

    // A count of more than four digits is shown only in the remark. The label is as wide as its largest text,
    // so that the buttons do not move.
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

} // namespace linkleap
