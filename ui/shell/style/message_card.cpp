#include "shell/style/message_card.h"

#include "shell/style/announce.h"
#include "shell/style/eliding_label.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/scrolling_text.h"
#include "shell/style/theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace linkleap {
namespace {

constexpr int shadow = 10;

void emptyLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* old = item->widget()) {
            old->hide();
            old->deleteLater(); // it may be the button whose click led here
        }
    }
}

} // namespace

MessageCard::MessageCard(QWidget* parent)
    : QWidget(parent), picture_(makeLabel()), title_(makeLabel<ElidingLabel>()),
      text_(new ScrollingText(Qt::AlignHCenter)), figures_(new QGridLayout), buttons_(new QHBoxLayout),
      aside_(new QHBoxLayout), parts_(new QBoxLayout(QBoxLayout::TopToBottom, this)) {
    picture_->setAlignment(Qt::AlignCenter);
    title_->setAlignment(Qt::AlignCenter);
    figures_->setHorizontalSpacing(28);
    figures_->setVerticalSpacing(0);
    buttons_->setSpacing(8);
    parts_->addLayout(columnOf({picture_, title_, figures_, text_}), 1);
    parts_->addLayout(columnOf({buttons_, aside_}, 6));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    parent->installEventFilter(this);
    hide();
}

void MessageCard::floatOver(QWidget* parent) {
    if (parent != parentWidget()) {
        dismiss();
        parentWidget()->removeEventFilter(this);
        setParent(parent);
        parent->installEventFilter(this);
    }
}

QString MessageCard::title() const {
    return title_->text();
}

QString MessageCard::text() const {
    return text_->toPlainText();
}

void MessageCard::present(const Content& content) {
    dismiss();
    place_ = content.place;
    const bool central = place_ == Qt::AlignVCenter;
    const QMargins padding = central ? QMargins(28, 20, 28, 20) : QMargins(16, 6, 10, 6);
    parts_->setContentsMargins(padding + shadow);
    parts_->itemAt(0)->layout()->setSpacing(central ? 10 : 0);
    picture_->setPixmap(content.picture);
    picture_->setVisible(!content.picture.isNull());
    title_->setFont(scaledFont(font(), central ? 1.9 : 1.15, QFont::Bold));
    title_->setText(content.title);
    text_->showText(content.text);
    text_->setVisible(!content.text.isEmpty());
    showFigures(content.figures);
    QStringList spoken;
    for (const Figure& figure : content.figures) {
        spoken += figure.caption + u' ' + figure.value;
    }
    spoken += content.text;
    setAccessibleName(content.title);
    setAccessibleDescription(spoken.join(u'\n'));

    emptyLayout(*buttons_);
    QPushButton* first = nullptr;
    buttons_->addStretch();
    for (const Button& choice : content.buttons) {
        QPushButton* button = addButton(choice, *buttons_);
        first = first == nullptr ? button : first;
    }
    buttons_->addStretch();
    emptyLayout(*aside_);
    if (!content.aside.text.isEmpty()) {
        QPushButton* link = addButton(content.aside, *aside_);
        QPalette colours; // only what is set here differs from the window's
        colours.setColor(QPalette::ButtonText, Theme::of(palette()).accent);
        link->setPalette(colours);
        link->setFont(scaledFont(font(), 1, QFont::DemiBold));
        link->setFlat(true);
        link->setCursor(Qt::PointingHandCursor);
        aside_->setAlignment(link, Qt::AlignHCenter);
    }
    position();
    show();
    raise();
    setFocusProxy(first);
    if (first != nullptr) {
        first->setDefault(true);
        first->setFocus();
    }
    announce(*this, (content.title + u'\n' + accessibleDescription()).trimmed());
}

QPushButton* MessageCard::addButton(const Button& choice, QBoxLayout& row) {
    auto* button = new QPushButton(choice.text, this);
    connect(button, &QPushButton::clicked, this, [this, pressed = choice.pressed] {
        dismiss();
        if (pressed) {
            pressed();
        }
    });
    button->installEventFilter(this);
    row.addWidget(button);
    button->show();
    return button;
}

void MessageCard::stepFocus(int step) {
    QList<QPushButton*> buttons = findChildren<QPushButton*>();
    buttons.removeIf([](const QPushButton* button) { return button->isHidden(); });
    const qsizetype now = std::ranges::find(buttons, focusWidget()) - buttons.begin();
    buttons[(now + step + buttons.size()) % buttons.size()]->setFocus(Qt::TabFocusReason);
}

void MessageCard::showFigures(const QList<Figure>& figures) {
    emptyLayout(*figures_);
    figures_->setColumnStretch(0, figures.isEmpty() ? 1 : 0); // or it would hold the title to no width
    for (int column = 0; column < figures.size(); ++column) {
        auto* value = makeLabel(figures[column].value, {.scale = 1.7, .bold = true});
        auto* caption = makeLabel(figures[column].caption, {.quiet = true});
        value->setForegroundRole(QPalette::Link);
        for (QLabel* label : {value, caption}) {
            figures_->addWidget(label, label == value ? 0 : 1, column, Qt::AlignCenter);
            label->show();
        }
    }
}

void MessageCard::dismiss() {
    if (isAncestorOf(window()->focusWidget())) {
        parentWidget()->setFocus();
    }
    hide();
    parentWidget()->setContentsMargins({});
}

void MessageCard::position() {
    const QRect room = parentWidget()->rect();
    const bool central = place_ == Qt::AlignVCenter;
    const QMargins margins = parts_->contentsMargins();
    const int sides = margins.left() + margins.right() + 4;
    const int wordsWidth =
        std::max(title_->sizeHint().width(), std::min(text_->fontMetrics().size(0, text()).width(), 480));
    constexpr int gap = 16;
    const int rowWidth = sides + wordsWidth + gap + buttons_->sizeHint().width();
    const bool inOneRow = !central && rowWidth <= room.width();
    parts_->setDirection(inOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    parts_->setSpacing(inOneRow || central ? gap : 4);
    text_->setMaximumHeight(QWIDGETSIZE_MAX);
    parts_->itemAt(1)->invalidate();
    parts_->invalidate();
    const int width =
        inOneRow ? rowWidth
                 : std::min(room.width(), std::max({minimumSizeHint().width(), 320, sides + wordsWidth}));
    int height = parts_->hasHeightForWidth() ? parts_->totalHeightForWidth(width) : sizeHint().height();
    // A long text scrolls, so that the buttons stay in view, and so does most of the board behind a band.
    if (const int excess = height - room.height() / (central ? 1 : 2); excess > 0 && !text_->isHidden()) {
        const int whole = text_->heightForWidth(inOneRow ? wordsWidth : width - sides);
        const int cut = std::clamp(whole - 2 * text_->fontMetrics().lineSpacing(), 0, excess);
        text_->setMaximumHeight(whole - cut);
        height -= cut;
    }
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | place_, {width, height}, room));
    parentWidget()->setContentsMargins(0, 0, 0, central ? 0 : height - shadow / 2);
}

bool MessageCard::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize && !isHidden()) {
        position();
    } else if (watched != parent() && event->type() == QEvent::KeyPress) {
        // A button would take an arrow for Tab, and send the keyboard off to the board behind the card.
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            Qt::Key_Left <= key && key <= Qt::Key_Down) {
            stepFocus(key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1);
            return true;
        }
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
    } else if (event->matches(QKeySequence::Paste)) {
        event->ignore(); // the window opens it: fetching a share code is what pauses a game
    }
}

void MessageCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = 14;
    QPainter painter(this);
    const QRectF card = QRectF(rect()).adjusted(shadow + 0.5, shadow + 0.5, -shadow - 0.5, -shadow - 0.5);
    useInk(painter, Qt::NoPen, QColor(0, 0, 0, 14));
    for (int spread = 2; spread < shadow; spread += 2) {
        painter.drawRoundedRect(card.adjusted(-spread, 2 - spread, spread, 2 + spread), radius + spread,
                                radius + spread);
    }
    useInk(painter, palette().color(QPalette::Mid), Theme::of(palette()).card);
    painter.drawRoundedRect(card, radius, radius);
}

} // namespace linkleap
