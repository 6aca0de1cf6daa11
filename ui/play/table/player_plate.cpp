#include "play/table/player_plate.h"

#include "linkup/ways/contest.h"
#include "play/play_wording.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QPainter>

namespace linkleap {

PlayerPlate::PlayerPlate(int player) {
    // White is legible on each, and they differ also to those who confuse red with green.
    constexpr std::array<QRgb, Contest::mostPlayers> colours{0x1D5FC4, 0xC2410C, 0x0B7A75, 0x8E3BB8};
    colour_ = colours[player];
}

void PlayerPlate::setState(State state) {
    if (state != state_) {
        state_ = std::move(state);
        setAccessibleName(state_.name);
        setAccessibleDescription(joinedDetails({tr("%n point(s)", nullptr, state_.score), state_.note}));
        update();
    }
}

void PlayerPlate::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const QColor ink = state_.isLit ? QColor(Qt::white) : theme.dark ? colour_.lighter(170) : colour_;
    QPainter painter(this);
    useInk(painter, QPen(colour_, 2), state_.isLit ? colour_ : theme.card);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 12, 12);

    const double padding = std::clamp(height() / 12.0, 5.0, 14.0);
    const double barHeight = std::clamp(height() / 14.0, 6.0, 14.0);
    QRectF room = QRectF(rect()).adjusted(14, padding, -14, -padding);
    if (state_.bar) {
        QRectF bar(room.left(), room.bottom() - barHeight, room.width(), barHeight);
        useInk(painter, Qt::NoPen, withAlpha(ink, 0.25));
        painter.drawRoundedRect(bar, barHeight / 2, barHeight / 2);
        bar.setWidth(bar.width() * *state_.bar);
        painter.setBrush(ink);
        painter.drawRoundedRect(bar, barHeight / 2, barHeight / 2);
    }
    room.setBottom(room.bottom() - barHeight);

    // Text that is too wide shrinks, as far as it stays legible.
    const auto write = [&](const QString& text, const QRectF& area, double size, Qt::Alignment place,
                           bool bold) {
        setTextSize(painter, std::max(1, qRound(size)), bold);
        const double fits = area.width() / (painter.fontMetrics().horizontalAdvance(text) + 4);
        setTextSize(painter, std::max(11, static_cast<int>(size * std::min(1.0, fits))), bold);
        painter.drawText(
            area, static_cast<int>(place | Qt::AlignVCenter) | Qt::TextDontClip,
            isolated(painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width()))));
    };
    painter.setPen(ink);
    const double high = room.height();
    const QString score = QString::number(state_.score);
    if (high > 0.55 * room.width()) {
        write(state_.name, room.adjusted(0, 0, 0, -0.76 * high), 0.19 * high, Qt::AlignHCenter, true);
        write(score, room.adjusted(0, 0.22 * high, 0, -0.16 * high), 0.66 * high, Qt::AlignHCenter, true);
        write(state_.note, room.adjusted(0, 0.84 * high, 0, 0), 0.11 * high, Qt::AlignHCenter, false);
        return;
    }
    const double split = room.width() - std::min(0.45 * room.width(), 1.3 * high);
    write(score, room.adjusted(split, 0, 0, 0), 0.95 * high, Qt::AlignRight, true);
    room.setWidth(split - 6);
    write(state_.name, room.adjusted(0, 0, 0, -0.4 * high), std::min(0.5 * high, 34.0), Qt::AlignLeft, true);
    write(state_.note, room.adjusted(0, 0.6 * high, 0, -2), std::min(0.3 * high, 18.0), Qt::AlignLeft, false);
}

} // namespace linkleap
