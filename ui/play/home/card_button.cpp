#include "play/home/card_button.h"

#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QPainter>
#include <QTimer>

namespace linkleap {
namespace {

/// All cards share the time, which starts again once the event loop has had a turn.
bool hasTimeForPicture() {
    static std::optional<QDeadlineTimer> deadline;
    if (deadline) {
        return !deadline->hasExpired();
    }
    deadline.emplace(std::chrono::milliseconds(8), Qt::PreciseTimer);
    QTimer::singleShot(0, [] { deadline.reset(); });
    return true;
}

} // namespace

CardButton::CardButton(const QString& title, bool isOpen) : title_(title), isOpen_(isOpen) {
    setText(literalButtonText(title));
    setAttribute(Qt::WA_Hover, isOpen);
    setCursor(isOpen ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

QPainterPath CardButton::outline() const {
    QPainterPath path;
    path.addRoundedRect(plate(), 11, 11);
    return path;
}

const QPixmap& CardButton::pictureOf(QSize size) {
    if (picture_.size() == size * devicePixelRatioF()) {
        return picture_;
    }
    if (hasTimeForPicture()) {
        picture_ = makePicture(size);
    } else {
        update();
    }
    return picture_;
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const bool isLifted = isOpen_ && underMouse() && !isDown();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isOpen_) {
        painter.fillPath(outline().translated(0, isLifted ? 4 : 2), QColor(0, 0, 0, isLifted ? 50 : 32));
        painter.fillPath(outline(), theme.card);
    } else {
        painter.fillPath(outline(), theme.table);
        painter.strokePath(outline(), QPen(theme.gridLine));
    }
    paintFace(painter);
    if (hasFocus() || isLifted) {
        painter.strokePath(outline(), QPen(theme.accent, hasFocus() ? 3 : 1.5));
    }
}

void CardButton::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        picture_ = {};
    }
    QAbstractButton::changeEvent(event);
}

} // namespace linkleap
