#include "knight/scene/notice.h"

#include "shell/style/announce.h"
#include "shell/style/label.h"
#include "shell/style/theme.h"

#include <QEvent>
#include <QPainter>

namespace linkleap {

Notice::Notice(QWidget* parent) : QLabel(parent) {
    setUpLabel(*this, {.wraps = true});
    setContentsMargins(14, 9, 14, 9);
    setAttribute(Qt::WA_NoMousePropagation);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Notice::present(const QString& text) {
    constexpr int shownMs = 12'000;
    setText(text);
    position();
    show();
    timer_.start(shownMs);
    announce(*this, text);
}

void Notice::position() {
    const int wide = std::min(fontMetrics().horizontalAdvance(text()) + 34, parentWidget()->width() - 60);
    setGeometry(42, 12, wide, heightForWidth(wide));
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        position();
    }
    return false;
}

void Notice::paintEvent(QPaintEvent* event) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    useInk(painter, QPen(theme.danger, 2), theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace linkleap
