#include "play/home/way_card.h"

#include "board/tiles/scenery.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace linkleap {

WayCard::WayCard(const QString& title, const QString& status, int scenery, Art art,
                 const std::function<void()>& chosen, Form form)
    : CardButton(title, true), scenery_(scenery), art_(std::move(art)), form_(form) {
    setAccessibleDescription(status);
    connect(this, &WayCard::clicked, this, chosen);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred,
                  form == Form::Above ? QSizePolicy::Preferred : QSizePolicy::Maximum);
}

void WayCard::addCornerButton(const QString& text, const std::function<void()>& pressed) {
    auto* button = new QPushButton(text);
    button->setFont(scaledFont(font(), 0.9));
    button->setFixedHeight(button->fontMetrics().height() + 8);
    connect(button, &QPushButton::clicked, this, pressed);
    auto* corner = new QHBoxLayout(this);
    corner->setContentsMargins(QMargins() + rim + 6);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->addWidget(button, 0, Qt::AlignTop | Qt::AlignRight);
}

int WayCard::wordsHeight() const {
    return qRound(fontMetrics().height() * 3.4);
}

QSize WayCard::sizeHint() const {
    return {340, wordsHeight() + (form_ == Form::Above ? 190 : 36)};
}

QSize WayCard::minimumSizeHint() const {
    return {80, wordsHeight() + (form_ == Form::Above ? 40 : 2 * rim)};
}

QPixmap WayCard::makePicture(QSize size) const {
    QPixmap picture = sceneryPicture(scenery_, Theme::of(palette()).dark, size * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(font());
    if (form_ == Form::Beside || size.height() >= 56) { // a lower picture would be only specks
        art_(painter, QRectF({}, size));
    }
    return picture;
}

void WayCard::paintFace(QPainter& painter) {
    const Theme& theme = Theme::of(palette());
    const QRect card = plate();
    QRect picture = card.adjusted(0, 0, 0, -wordsHeight());
    QRect words = card.adjusted(12, picture.height(), -10, 0);
    if (form_ == Form::Beside) {
        picture = {card.topLeft(), QSize(card.width() < 250 ? 0 : card.height() * 3 / 2, card.height())};
        words = card.adjusted(picture.width() + 12, 0, -10, 0);
    }
    if (!picture.isEmpty()) {
        const QPixmap& drawn = pictureOf(picture.size());
        // As a brush, so that the rounded corners are smooth, which a clipping path's would not be.
        painter.save();
        painter.setClipRect(picture);
        painter.setBrushOrigin(picture.topLeft());
        painter.fillPath(outline(), drawn.isNull() ? QBrush(theme.mat) : QBrush(drawn));
        painter.restore();
    }

    const auto write = [&](const QString& text, const QRect& area, Qt::Alignment place) {
        painter.drawText(area, static_cast<int>(place | Qt::AlignLeft),
                         isolated(painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width())));
    };
    const int split = words.height() / 2 + 2;
    painter.setFont(scaledFont(font(), words.width() < 160 ? 1 : 1.25, QFont::Bold));
    painter.setPen(theme.text);
    write(title_, words.adjusted(0, 0, 0, split - words.height()), Qt::AlignBottom);
    painter.setFont(scaledFont(font(), words.width() < 220 ? 0.9 : 1));
    painter.setPen(theme.mutedText);
    write(accessibleDescription(), words.adjusted(0, split + 1, 0, 0), Qt::AlignTop);
}

void WayCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !event->isAutoRepeat()) {
        auto* focused = qobject_cast<QAbstractButton*>(focusWidget());
        (focused == nullptr ? this : focused)->click();
    } else if (key < Qt::Key_Left || key > Qt::Key_Down) {
        QAbstractButton::keyPressEvent(event);
    } else {
        // To the nearest card that lies that way.
        const QPoint way =
            std::array{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)}[key - Qt::Key_Left];
        std::pair<int, WayCard*> nearest{std::numeric_limits<int>::max(), this};
        for (WayCard* other : parentWidget()->findChildren<WayCard*>()) {
            const QPoint offset = other->pos() - pos();
            const int ahead = QPoint::dotProduct(offset, way);
            const int cost = ahead + 4 * (offset.manhattanLength() - ahead);
            if (ahead > 4 && cost < nearest.first) {
                nearest = {cost, other};
            }
        }
        nearest.second->setFocus();
    }
}

} // namespace linkleap
