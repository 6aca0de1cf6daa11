#pragma once

#include <QAccessible>
#include <QStringList>

namespace linkleap {

/// Stands in for a screen reader while it lives, and notes the accessibility events that one would speak.
class ScreenReader {
public:
    /// "news: TEXT" for an announcement, and "focus: NAME" for whatever gains the focus.
    static inline QStringList heard;
    static inline bool isRunning = false;

    ScreenReader() {
        heard.clear();
        isRunning = true;
    }
    ~ScreenReader() { isRunning = false; }
    Q_DISABLE_COPY_MOVE(ScreenReader)

    static void hear(QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement) {
            heard += QStringLiteral("news: ") + static_cast<QAccessibleAnnouncementEvent*>(event)->message();
        }
#endif
        if (event->type() != QAccessible::Focus && event->type() != QAccessible::ObjectShow) {
            return;
        }
        const QAccessibleInterface* source = event->accessibleInterface();
        if (source != nullptr && event->type() == QAccessible::Focus) {
            heard += QStringLiteral("focus: ") + source->text(QAccessible::Name);
        } else if (source != nullptr && source->role() == QAccessible::Notification) {
            heard += QStringLiteral("news: ") + source->text(QAccessible::Name);
        }
    }
};

} // namespace linkleap

// Qt sends no accessibility events until the platform has found a screen reader, and only its private headers
// can pretend that it has. So these two take the place of Qt's own in the test program.
#ifdef __MINGW32__
// A function in a DLL is called through a pointer of this name, so there it is the pointer that is replaced.
extern "C" {
[[gnu::selectany]] bool (*__imp__ZN11QAccessible8isActiveEv)() = [] {
    return linkleap::ScreenReader::isRunning;
};
inline const auto qtsUpdateHandler = QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
    if (linkleap::ScreenReader::isRunning) {
        linkleap::ScreenReader::hear(event);
    }
});
}
#else
// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::weak]] bool QAccessible::isActive() {
    return linkleap::ScreenReader::isRunning;
}

[[gnu::weak]] void QAccessible::updateAccessibility(QAccessibleEvent* event) {
    if (isActive()) {
        linkleap::ScreenReader::hear(event);
    }
}
// NOLINTEND(misc-definitions-in-headers)
#endif
