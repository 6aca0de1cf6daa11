#pragma once

#include <QAccessible>
#include <QPointer>
#include <QWidget>

namespace linkleap {

enum class Speech : std::uint8_t { News, Cursor };

/// Words that exist only for the screen reader, as a notification or as a label that has the focus. Each is a
/// new object, because Orca reads every new notification or focused object, but ignores a changed name on an
/// object that lacks the focus or that it has read before.
class Utterance : public QAccessibleInterface {
public:
    Utterance(QWidget& widget, Speech kind, QString text)
        : widget_(&widget), kind_(kind), text_(std::move(text)) {}

    bool isValid() const override { return !widget_.isNull(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(widget_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QRect rect() const override { return isValid() ? parent()->rect() : QRect(); }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? text_ : QString();
    }
    QAccessible::Role role() const override {
        return kind_ == Speech::News ? QAccessible::Notification : QAccessible::StaticText;
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = kind_ == Speech::Cursor;
        state.focused = kind_ == Speech::Cursor && isValid() && widget_->hasFocus();
        return state;
    }

private:
    QPointer<QWidget> widget_;
    Speech kind_;
    QString text_;
};

} // namespace linkleap
