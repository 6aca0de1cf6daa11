#include "app/top_bar.h"

#include "app/tool_bar.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"

#include <QFocusEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

TopBar::TopBar(QMainWindow& window, QBoxLayout& column)
    : window_(window), column_(column), tools_(new ToolBar(tr("Tools"), this)),
      statusSlot_(widgetOf(rowOf({}))), leave_(iconButton(u"fit"_s, tr("Leave full screen"))),
      menus_(iconButton(u"menu"_s, tr("Menu"))), tab_(iconButton(u"menu"_s, tr("Show the tools"))),
      parts_(rowOf({{tools_, 1000}, {statusSlot_, 1}}, 0)) {
    setAutoFillBackground(true);
    setLayout(withMargins(rowOf({{parts_, 1}, leave_, menus_}, 0), {0, 0, 4, 0}));
    column.insertWidget(0, this);
    tools_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QToolButton* button : {leave_, menus_, tab_}) {
        button->setAutoRaise(button != tab_);
        button->setIconSize(button == tab_ ? QSize(14, 14) : tools_->iconSize());
        button->setFocusPolicy(Qt::NoFocus);
    }
    menus_->setObjectName("menus");
    tab_->setObjectName("showTools");
    tab_->setToolTip({}); // the bar itself comes first
    tab_->setParent(parentWidget());
    tab_->hide();
    leave_->hide();
    menus_->setHidden(window.menuBar()->isNativeMenuBar());
    foldMenuBar(true);

    auto* all = new QMenu(this);
    connect(menus_, &QToolButton::clicked, this, [this, all] {
        all->clear();
        all->addActions(window_.menuBar()->actions());
        all->popup(menus_->mapToGlobal(QPoint(menus_->width() - all->sizeHint().width(), menus_->height())));
    });
    connect(all, &QMenu::aboutToHide, this, [this] { setHidden(isFloating_); });
    connect(leave_, &QToolButton::clicked, this,
            [this] { window_.setWindowState(window_.windowState() & ~Qt::WindowFullScreen); });
    connect(tab_, &QToolButton::clicked, this, &QWidget::show);
    for (QObject* watched : std::initializer_list<QObject*>{&window, window.menuBar(), parent(), tab_}) {
        watched->installEventFilter(this);
    }
}

void TopBar::setStatus(QWidget* status) {
    status_ = status;
    statusSlot_->layout()->addWidget(status);
    status->installEventFilter(this);
}

void TopBar::setShowsStatus(bool shows) {
    showsStatus_ = shows;
    menus_->setToolButtonStyle(shows ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    arrange();
}

void TopBar::setMayHide(bool mayHide) {
    mayHide_ = mayHide;
    followFullScreen();
}

// It is not hidden, since its shortcuts and mnemonics would then stop working.
void TopBar::foldMenuBar(bool isFolded) {
    window_.menuBar()->setMaximumHeight(isFolded ? 0 : QWIDGETSIZE_MAX);
}

void TopBar::arrange() {
    const bool hasStatus = showsStatus_ && status_ != nullptr && status_->isVisibleTo(statusSlot_);
    const int buttons = menus_->sizeHint().width() * (leave_->isHidden() ? 1 : 2) + 4;
    const int forTools = hasStatus ? width() - buttons - status_->sizeHint().width() : 0;
    const bool sharesRow = hasStatus && forTools >= tools_->leastWidth();
    statusSlot_->setVisible(hasStatus);
    parts_->setDirection(sharesRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    tools_->setMaximumWidth(sharesRow ? std::min(forTools, tools_->fullWidth()) : QWIDGETSIZE_MAX);
}

void TopBar::followFullScreen() {
    leave_->setVisible(window_.isFullScreen());
    const bool floats = mayHide_ && window_.isFullScreen();
    if (std::exchange(isFloating_, floats) == floats) {
        return;
    }
    floats ? column_.removeWidget(this) : column_.insertWidget(0, this);
    setHidden(floats);
    placeOverBoard();
    tab_->setVisible(floats);
}

void TopBar::placeOverBoard() {
    if (isFloating_) {
        setGeometry(0, 0, parentWidget()->width(), sizeHint().height());
        tab_->setGeometry(parentWidget()->width() - 150, -4, 44, 24); // clear of a player's score
        tab_->raise();
        raise();
    }
}

bool TopBar::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
        placeOverBoard();
    } else if (event->type() == QEvent::Leave && isFloating_) {
        hide();
    }
    return handled;
}

bool TopBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == &window_ && type == QEvent::WindowStateChange) {
        followFullScreen();
    } else if (watched == parent() && type == QEvent::Resize) {
        placeOverBoard();
    } else if (watched == tab_ && type == QEvent::Enter) {
        show();
    } else if (watched == status_ && (type == QEvent::ShowToParent || type == QEvent::HideToParent)) {
        arrange();
    } else if (qobject_cast<QMenuBar*>(watched) != nullptr &&
               (type == QEvent::FocusIn || type == QEvent::FocusOut) &&
               static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        foldMenuBar(type == QEvent::FocusOut);
    }
    return false;
}

} // namespace linkleap
