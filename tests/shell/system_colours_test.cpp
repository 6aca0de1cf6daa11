#include "shell/style/system_colours.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QDBusMessage>
#include <QDBusServer>

using namespace linkleap;
using namespace Qt::StringLiterals;

/// Plays the desktop's portal too, on a private connection.
class SystemColoursTest : public GuiTest {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's name for it
    QDBusVariant Read(const QString& group, const QString& key) {
        asked_ = group + u' ' + key;
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }

private slots:
    void followsTheDesktopsPreference() {
        const QString path = u"/org/freedesktop/portal/desktop"_s;
        const QTemporaryDir folder;
        const QDBusServer server(u"unix:path="_s + folder.filePath(u"bus"_s));
        std::optional<QDBusConnection> portal;
        connect(&server, &QDBusServer::newConnection, this, [&](const QDBusConnection& connection) {
            portal.emplace(connection).registerObject(path, this, QDBusConnection::ExportAllSlots);
        });
        const QDBusConnection bus = QDBusConnection::connectToPeer(server.address(), u"desktop"_s);
        EVENTUALLY_VERIFY(portal.has_value());
        const SystemColours colours(bus, nullptr);
        EVENTUALLY_VERIFY(colours.prefersDark() == true);
        QCOMPARE(asked_, u"org.freedesktop.appearance color-scheme"_s);

        QList<std::optional<bool>> heard;
        connect(&colours, &SystemColours::changed, this, [&] { heard += colours.prefersDark(); });
        for (const auto& [key, value] :
             {std::pair(u"contrast"_s, 1U), {u"color-scheme"_s, 2U}, {u"color-scheme"_s, 0U}}) {
            portal->send(
                QDBusMessage::createSignal(path, u"org.freedesktop.portal.Settings"_s, u"SettingChanged"_s)
                << u"org.freedesktop.appearance"_s << key << QVariant::fromValue(QDBusVariant(value)));
        }
        EVENTUALLY_VERIFY(heard == (QList<std::optional<bool>>{false, std::nullopt}));
        QDBusConnection::disconnectFromPeer(u"desktop"_s);
    }

private:
    QString asked_;
};

LINKLEAP_SUITE(SystemColoursTest)
#include "system_colours_test.moc"
