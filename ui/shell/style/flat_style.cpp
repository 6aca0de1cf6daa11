#include "shell/style/flat_style.h"

#include "shell/pieces/piece_chooser.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QDialog>
#include <QEvent>
#include <QPainter>
#include <QScreen>
#include <QStyleOption>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr const char* tabProperty = "isTab";

/// A default button, or the tab of the page on show. Both are filled with the accent.
bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    if (widget != nullptr && widget->property(tabProperty).toBool()) {
        return option->state.testFlag(QStyle::State_On);
    }
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           button->state.testFlag(QStyle::State_Enabled);
}

template <class Label>
void lightenLabel(Label& label, const QPainter& painter) {
    label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
    if (!label.icon.isNull()) {
        label.icon =
            label.icon.pixmap(label.iconSize, painter.device()->devicePixelRatioF(), QIcon::Selected);
    }
}

template <class Option>
Option withTextIsolated(Option option) {
    option.text = isolated(option.text);
    return option;
}

void drawButtonPanel(const QStyleOption* option, QPainter* painter, const QWidget* widget) {
    const QStyle::State state = option->state;
    const bool enabled = state.testFlag(QStyle::State_Enabled);
    const QColor accent = option->palette.color(QPalette::Active, QPalette::Highlight);
    const QRectF panel = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const auto draw = [&](const QPen& pen, const QBrush& brush) {
        useInk(*painter, pen, brush);
        painter->drawRoundedRect(panel, 6, 6);
    };
    painter->save();
    if (isPrimary(option, widget)) {
        draw(accent, accent);
    } else if (!state.testFlag(QStyle::State_AutoRaise)) {
        draw(option->palette.color(QPalette::Mid), option->palette.button());
    }
    if (state.testFlag(QStyle::State_On)) {
        draw(withAlpha(accent, 0.7), withAlpha(accent, 0.2));
    }
    if (enabled && state.testAnyFlags(QStyle::State_Sunken | QStyle::State_MouseOver)) {
        const double strength = state.testFlag(QStyle::State_Sunken) ? 0.18 : 0.08;
        draw(Qt::NoPen, withAlpha(option->palette.color(QPalette::Text), strength));
    }
    if (state.testFlag(QStyle::State_HasFocus) && state.testFlag(QStyle::State_KeyboardFocusChange)) {
        draw(QPen(option->palette.color(QPalette::Text), 1.5), Qt::NoBrush);
    }
    painter->restore();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(u"Fusion"_s) {}

void FlatStyle::markAsTab(QWidget& toolButton) {
    toolButton.setProperty(tabProperty, true);
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QDialog*>(widget) != nullptr) {
        widget->installEventFilter(this);
    }
}

bool FlatStyle::eventFilter(QObject* watched, QEvent* event) {
    if (auto* dialog = qobject_cast<QDialog*>(watched);
        dialog != nullptr && event->type() == QEvent::Show && !event->spontaneous()) {
        constexpr QSize frame(8, 40); // a guess, since the window manager has yet to add it
        dialog->resize(dialog->size().boundedTo(dialog->screen()->availableSize() - frame));
    }
    return QProxyStyle::eventFilter(watched, event);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        drawButtonPanel(option, painter, widget);
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion's outline is a darker window colour, which vanishes in a dark palette.
    if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) &&
        Theme::of(option->palette).dark) {
        const double radius = element == PE_IndicatorCheckBox ? 1 : option->rect.width();
        painter->save();
        useInk(*painter, option->palette.color(QPalette::PlaceholderText));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_ToolBar) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == CE_PushButtonLabel && isPrimary(option, widget)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        lightenLabel(label, *painter);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               element == CE_ToolButtonLabel && tool != nullptr &&
               tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        QStyleOptionToolButton label = *tool;
        label.rect.adjust(3, 0, 0, 0); // Fusion sets it against the left edge
        if (isPrimary(option, widget)) {
            lightenLabel(label, *painter);
        }
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option)) {
        const QStyleOptionViewItem shown = withTextIsolated(*item);
        QProxyStyle::drawControl(element, &shown, painter, widget);
    } else if (const auto* entry = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
        const QStyleOptionMenuItem shown = withTextIsolated(*entry);
        QProxyStyle::drawControl(element, &shown, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawItemText(QPainter* painter, const QRect& rect, int flags, const QPalette& palette,
                             bool enabled, const QString& text, QPalette::ColorRole role) const {
    QProxyStyle::drawItemText(painter, rect, flags, palette, enabled, isolated(text), role);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return size + QSize(12, 6);
    case CT_ToolButton:
        return size + QSize(4, 4);
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return {size.width(), option->fontMetrics.height() + 13};
    default:
        return size;
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) {
        return 0;
    }
    if (hint == SH_ComboBox_Popup && qobject_cast<const PieceChooser*>(widget) != nullptr) {
        return 0; // a list that scrolls, since a menu of such tall rows would fill the screen
    }
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace linkleap
