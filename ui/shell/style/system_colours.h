#pragma once

#include <QDBusConnection>
#include <QDBusVariant>
#include <QObject>

#include <optional>

namespace linkleap {

/// Whether the desktop prefers dark colours. Qt says so from 6.5 on. Before that the desktop's portal is
/// asked, because GNOME's Dark Style changes no palette that Qt can see.
class SystemColours : public QObject {
    Q_OBJECT

public:
    explicit SystemColours(QObject* parent);
    /// Asks the portal on this bus, without waiting for it.
    SystemColours(QDBusConnection bus, QObject* parent);

    /// Nothing until the desktop has answered, or if it has no preference.
    std::optional<bool> prefersDark() const { return prefersDark_; }

signals:
    void changed();

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeAnswer(const QDBusVariant& value);

private:
    std::optional<bool> prefersDark_;
};

} // namespace linkleap
