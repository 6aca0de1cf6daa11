#include "shell/style/system_colours.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusMessage>
#endif

using namespace Qt::StringLiterals;

namespace linkleap {

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
SystemColours::SystemColours(QObject* parent) : QObject(parent) {
    const auto follow = [this](Qt::ColorScheme scheme) {
        prefersDark_ = scheme == Qt::ColorScheme::Unknown ? std::nullopt
                                                          : std::optional(scheme == Qt::ColorScheme::Dark);
        emit changed();
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
}
#else
SystemColours::SystemColours(QObject* parent) : SystemColours(QDBusConnection::sessionBus(), parent) {}
#endif

#ifdef QT_DBUS_LIB
namespace {

constexpr QLatin1StringView appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1StringView colourSchemeKey("color-scheme");

} // namespace

SystemColours::SystemColours(QDBusConnection bus, QObject* parent) : QObject(parent) {
    qRegisterMetaType<QDBusVariant>(); // Qt 6.4 looks a slot's types up by name
    QDBusMessage read = QDBusMessage::createMethodCall(u"org.freedesktop.portal.Desktop"_s,
                                                       u"/org/freedesktop/portal/desktop"_s,
                                                       u"org.freedesktop.portal.Settings"_s, u"Read"_s);
    read << appearanceGroup.toString() << colourSchemeKey.toString();
    // No service is named, since Qt would wait while it looks up the name's owner.
    bus.connect({}, read.path(), read.interface(), u"SettingChanged"_s, this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    bus.callWithCallback(read, this, SLOT(takeAnswer(QDBusVariant)));
}

void SystemColours::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == colourSchemeKey) {
        takeAnswer(value);
    }
}

void SystemColours::takeAnswer(const QDBusVariant& value) {
    // Read wraps the number in a second variant, and SettingChanged does not.
    const QVariant inner = value.variant().value<QDBusVariant>().variant();
    const uint scheme = (inner.isValid() ? inner : value.variant()).toUInt();
    constexpr uint darkScheme = 1;
    prefersDark_ = scheme == 0 ? std::nullopt : std::optional(scheme == darkScheme);
    emit changed();
}
#endif

} // namespace linkleap
