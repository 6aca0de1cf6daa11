#include "play/table/time_bar.h"

#include "shell/style/theme.h"

#include <QPainter>

namespace linkleap {

TimeBar::TimeBar(LiveSession& session) : session_(session) {
    setFixedHeight(8);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&session, &LiveSession::updated, this, [this] {
        setVisible(session_.state().tally.pace == Pace::TimeAttack);
        update();
    });
    hide();
}

void TimeBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const Tally tally = session_.tally();
    const double share = std::chrono::duration<double>(tally.timeLeft()) / tally.fullBar();
    QPainter painter(this);
    painter.fillRect(rect(), theme.mat);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(0, 0, width() * share, height()),
                     tally.isTimeLow() ? theme.danger : theme.accent);
}

} // namespace linkleap
