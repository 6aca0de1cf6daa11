#include "play/home/card_frame.h"

#include "shell/style/theme.h"

#include <QAbstractButton>
#include <QPainter>

namespace linkleap {

CardFrame::CardFrame(const QAbstractButton& card)
    : card_(card), isLifted_(card.testAttribute(Qt::WA_Hover) && card.underMouse() && !card.isDown()) {
    outline_.addRoundedRect(plate(), 11, 11);
}

QRect CardFrame::plate() const {
    return card_.rect().marginsRemoved(QMargins() + rim);
}

void CardFrame::paintPlate(QPainter& painter) const {
    painter.fillPath(outline_.translated(0, isLifted_ ? 4 : 2), QColor(0, 0, 0, isLifted_ ? 50 : 32));
    painter.fillPath(outline_, Theme::of(card_.palette()).card);
}

void CardFrame::paintFlatPlate(QPainter& painter) const {
    const Theme& theme = Theme::of(card_.palette());
    painter.fillPath(outline_, theme.table);
    painter.strokePath(outline_, QPen(theme.gridLine));
}

void CardFrame::paintRing(QPainter& painter) const {
    if (card_.hasFocus() || isLifted_) {
        painter.strokePath(outline_, QPen(Theme::of(card_.palette()).accent, card_.hasFocus() ? 3 : 1.5));
    }
}

} // namespace linkleap
