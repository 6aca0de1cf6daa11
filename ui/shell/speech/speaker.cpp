#include "shell/speech/speaker.h"

namespace linkleap {

Speaker& Speaker::of(QWidget& widget, Speech kind) {
    for (QObject* child : widget.children()) {
        if (auto* speaker = dynamic_cast<Speaker*>(child); speaker != nullptr && speaker->kind_ == kind) {
            return *speaker;
        }
    }
    return *new Speaker(widget, kind);
}

void Speaker::say(const QString& text) {
    text_ = text;
    turn_.start();
}

Speaker::Speaker(QWidget& widget, Speech kind) : QObject(&widget), widget_(widget), kind_(kind) {
    turn_.setSingleShot(true);
    connect(&turn_, &QTimer::timeout, this, &Speaker::speak);
}

void Speaker::speak() {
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
    QAccessibleEvent event(utterance, kind_ == Speech::News ? QAccessible::ObjectShow : QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

void Speaker::forgetAllBut(std::size_t latest) {
    for (; spoken_.size() > latest; spoken_.pop_front()) {
        QAccessible::deleteAccessibleInterface(spoken_.front());
    }
}

} // namespace linkleap
