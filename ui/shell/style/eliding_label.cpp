#include "shell/style/eliding_label.h"

#include "shell/style/user_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace linkleap {

ElidingLabel::ElidingLabel(double leastShare) : leastShare_(leastShare) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QSize ElidingLabel::sizeHint() const {
    return fontMetrics().size(Qt::TextSingleLine, text()).grownBy(contentsMargins());
}

bool ElidingLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip &&
        contentsRect().width() < fontMetrics().horizontalAdvance(text())) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), literalToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void ElidingLabel::paintEvent(QPaintEvent* /*event*/) {
    if (contentsRect().width() >= leastShare_ * fontMetrics().horizontalAdvance(text())) {
        QPainter(this).drawText(
            contentsRect(), static_cast<int>(alignment() | Qt::TextSingleLine),
            isolated(fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width())));
    }
}

} // namespace linkleap
