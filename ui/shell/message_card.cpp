#include "shell/message_card.h"

#include "shell/announce.h"
#include "shell/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace linkleap {
namespace {

constexpr int shadow = 10;

} // namespace

MessageCard::MessageCard(QWidget* parent)
    : QWidget(parent), picture_(new QLabel), title_(new QLabel), text_(new QLabel),
      buttons_(new QHBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    for (QLabel* label : {picture_, title_, text_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    text_->setWordWrap(true);
    layout->addSpacing(4);
    layout->addLayout(buttons_);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    parent->installEventFilter(this);
    hide();
}

QString MessageCard::title() const {
    return title_->text();
}

QString MessageCard::text() const {
    return text_->text();
}

void MessageCard::present(const Content& content) {
    dismiss();
    place_ = content.place;
    const bool central = place_ == Qt::AlignVCenter;
    const int padding = shadow + (central ? 24 : 12);
    layout()->setContentsMargins(shadow + 28, padding, shadow + 28, padding);
    layout()->setSpacing(central ? 10 : 4);
    picture_->setPixmap(content.picture);
    picture_->setVisible(!content.picture.isNull());
    title_->setFont(scaledFont(font(), central ? 1.9 : 1.3, QFont::Bold));
    title_->setText(content.title);
    text_->setText(content.text);
    text_->setVisible(!content.text.isEmpty());
    setAccessibleName(content.title);
    setAccessibleDescription(content.text);

    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        if (QWidget* old = item->widget()) {
            old->hide();
            old->deleteLater(); // it may be the one whose click led here
        }
    }
    QPushButton* first = nullptr;
    buttons_->addStretch();
    for (const Button& choice : content.buttons) {
        auto* button = new QPushButton(choice.text, this);
        connect(button, &QPushButton::clicked, this, [this, pressed = choice.pressed] {
            dismiss();
            if (pressed) {
                pressed();
            }
        });
        buttons_->addWidget(button);
        button->show();
        first = first == nullptr ? button : first;
    }
    buttons_->addStretch();
    position();
    show();
    raise();
    setFocusProxy(first);
    if (first != nullptr) {
        first->setDefault(true);
        first->setFocus();
    }
    announce(*this, (content.title + u'\n' + content.text).trimmed());
}

void MessageCard::dismiss() {
    if (isAncestorOf(window()->focusWidget())) {
        parentWidget()->setFocus();
    }
    hide();
}

void MessageCard::position() {
    layout()->invalidate();
    const QRect room = parentWidget()->rect();
    const int textWidth = text_->fontMetrics().size(0, text_->text()).width() + 2 * (shadow + 30);
    const int width =
        std::min(room.width(), std::max({minimumSizeHint().width(), 320, std::min(textWidth, 560)}));
    const int height =
        layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width) : sizeHint().height();
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | place_, {width, height}, room));
}

bool MessageCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden()) {
        position();
    }
    return false;
}

// Outside a dialog, Enter does not press a button by itself.
void MessageCard::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (button != nullptr && !event->isAutoRepeat() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        button->click();
    } else if (event->key() == Qt::Key_Escape && place_ != Qt::AlignVCenter) {
        dismiss(); // a card in the middle covers the board until it is answered
    }
}

void MessageCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = 14;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = QRectF(rect()).adjusted(shadow + 0.5, shadow + 0.5, -shadow - 0.5, -shadow - 0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 14));
    for (int spread = 2; spread < shadow; spread += 2) {
        painter.drawRoundedRect(card.adjusted(-spread, 2 - spread, spread, 2 + spread), radius + spread,
                                radius + spread);
    }
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(Theme::of(palette()).card);
    painter.drawRoundedRect(card, radius, radius);
}

} // namespace linkleap
