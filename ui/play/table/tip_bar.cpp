#include "play/table/tip_bar.h"

#include "shell/style/layouts.h"
#include "shell/style/scrolling_text.h"
#include "shell/style/theme.h"
#include "shell/style/widget_parts.h"

#include <QPushButton>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

TipBar::TipBar(LiveSession& session)
    : session_(session), text_(new ScrollingText(Qt::AlignHCenter)),
      tutorial_(new QPushButton(tr("Start the tutorial"))) {
    text_->setObjectName("tip");
    text_->setFont(scaledFont(font(), 1.15));
    text_->setMaximumHeight(4 * text_->fontMetrics().lineSpacing() + 4);
    tutorial_->setDefault(true);
    tutorial_->setFocusPolicy(Qt::TabFocus);
    QToolButton* close = iconButton(u"close"_s, tr("Close the tip"));
    close->setAutoRaise(true);
    setLayout(withMargins(rowOf({{text_, 1}, tutorial_, close}), {20, 6, 8, 6}));
    connect(tutorial_, &QPushButton::clicked, this, &TipBar::tutorialWanted);
    connect(close, &QToolButton::clicked, this, [this] {
        closed_ += tip_;
        hide();
        session_.setClockWaiting(false);
    });
    connect(&session, &LiveSession::pauseChanged, this, &TipBar::holdClock);
    hide();
}

void TipBar::showTip(const QString& tip, bool isFirstRule) {
    tip_ = tip;
    text_->showText(tip);
    tutorial_->setVisible(isFirstRule);
    setVisible(!tip.isEmpty() && !closed_.contains(tip));
    holdClock();
}

void TipBar::holdClock() {
    if (!isHidden() && !tutorial_->isHidden() && !session_.isTimed() && !session_.tally().isBegun()) {
        session_.setClockWaiting(true);
    }
}

} // namespace linkleap
