#include "shell/style/announce.h"

#include <QAccessible>
#include <QPointer>
#include <QTimer>

#include <deque>

namespace linkleap {
namespace {

enum class Speech : std::uint8_t { News, Cursor };

/// Words that exist only for the screen reader, as a notification or as a label that has the focus.
///
/// Orca passes over a changed name or description unless its object has the focus, and over one that it has
/// heard before. It does read every notification that appears, and every new object that gains the focus,
/// except a cell that is in no table.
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

/// Speaks for the widget that is its parent.
class Speaker : public QObject {
public:
    static Speaker& of(QWidget& widget, Speech kind) {
        for (QObject* child : widget.children()) {
            if (auto* speaker = dynamic_cast<Speaker*>(child); speaker != nullptr && speaker->kind_ == kind) {
                return *speaker;
            }
        }
        return *new Speaker(widget, kind);
    }

    ~Speaker() override { forgetAllBut(0); }

    void say(const QString& text) {
        text_ = text;
        turn_.start();
    }

private:
    Speaker(QWidget& widget, Speech kind) : QObject(&widget), widget_(widget), kind_(kind) {
        turn_.setSingleShot(true);
        connect(&turn_, &QTimer::timeout, this, &Speaker::speak);
    }

    void speak() {
        if (text_.isEmpty() || !widget_.isVisible() || (kind_ == Speech::Cursor && !widget_.hasFocus())) {
            return;
        }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (kind_ == Speech::News) {
            QAccessibleAnnouncementEvent announcement(&widget_, text_);
            QAccessible::updateAccessibility(&announcement);
            return;
        }
#endif
        // The screen reader is another program, which asks for the words some time after it is told of them.
        constexpr std::size_t keptToBeRead = 32;
        forgetAllBut(keptToBeRead);
        auto* utterance = new Utterance(widget_, kind_, text_);
        spoken_.push_back(QAccessible::registerAccessibleInterface(utterance));
        QAccessibleEvent event(utterance,
                               kind_ == Speech::News ? QAccessible::ObjectShow : QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }

    void forgetAllBut(std::size_t latest) {
        for (; spoken_.size() > latest; spoken_.pop_front()) {
            QAccessible::deleteAccessibleInterface(spoken_.front());
        }
    }

    QWidget& widget_;
    Speech kind_;
    QString text_;
    QTimer turn_;
    std::deque<QAccessible::Id> spoken_;
};

} // namespace

void announce(QWidget& widget, const QString& text) {
    if (QAccessible::isActive()) {
        Speaker::of(widget, Speech::News).say(text);
    }
}

void announceCursor(QWidget& widget, const QString& text) {
    if (QAccessible::isActive()) {
        Speaker::of(widget, Speech::Cursor).say(text);
    }
}

} // namespace linkleap
