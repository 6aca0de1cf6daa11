#pragma once

#include <QObject>

#include <optional>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusVariant>
#endif

namespace linkleap {

/// Whether the desktop prefers dark colours. Qt says so from 6.5 on. Before that the desktop's portal is
/// asked, because GNOME's Dark Style changes no palette that Qt can see.
class SystemColours : public QObject {
    Q_OBJECT

public:
    explicit SystemColours(QObject* parent);
#ifdef QT_DBUS_LIB
    /// Asks the portal on this bus, without waiting for it.
    SystemColours(QDBusConnection bus, QObject* parent);
#endif

    /// Nothing until the desktop has answered, or if it has no preference.
    std::optional<bool> prefersDark() const { return prefersDark_; }

signals:
    void changed();

#ifdef QT_DBUS_LIB
private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeAnswer(const QDBusVariant& value);
#endif

private:
    std::optional<bool> prefersDark_;
};

} // namespace linkleap
