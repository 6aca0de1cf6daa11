#include "shell/settings.h"

#include "shell/data_folder.h"

#include <QCoreApplication>
#include <QFile>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView languageKey("language");
constexpr QLatin1StringView tileSetKey("tileSet");

} // namespace

SettingsNotifier* SettingsNotifier::instance() {
    static SettingsNotifier notifier;
    return &notifier;
}

void storeSettings(const QVariantMap& values) {
    QSettings file;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        file.setValue(key, value);
    }
    file.sync();
    // Qt forgets unwritten values with the last QSettings for their file, so one is kept while writing fails.
    static QPointer<QSettings> keeper;
    if (file.status() != QSettings::AccessError) {
        delete keeper;
    } else if (keeper == nullptr) {
        keeper = new QSettings(QCoreApplication::instance());
        emit SettingsNotifier::instance()->notStored(file.fileName());
    }
}

std::optional<SettingsDamage> mendSettings() {
    QSettings file;
    QVariantMap legible;
    for (const QString& key : file.allKeys()) {
        legible[key] = file.value(key);
    }
    if (file.status() == QSettings::NoError || !QFile::exists(file.fileName())) {
        return std::nullopt;
    }
    // One that cannot be opened may be whole, so it stays where it is.
    const QString aside = file.status() == QSettings::FormatError ? keepAside(file.fileName()) : QString();
    if (!aside.isEmpty()) {
        storeSettings(legible);
    }
    return SettingsDamage{file.fileName(), aside};
}

QString LanguageSetting::get() const {
    const QString stored = QSettings().value(languageKey).toString();
    bool isNumber = false;
    const int number = stored.toInt(&isNumber); // as release 1.0 stored it
    return isNumber ? QStringList{QString(), u"en"_s, u"zh_CN"_s}.value(number) : stored;
}

void LanguageSetting::set(const QString& code) const {
    storeSettings({{languageKey, code}});
    emit SettingsNotifier::instance()->changed();
}

QString TileSetSetting::get() const {
    const QSettings file;
    const bool wasMahjong = file.value("tileStyle"_L1).toInt() == 1; // as release 1.0 stored it
    return file.value(tileSetKey, wasMahjong ? u"mahjong"_s : u"pictures"_s).toString();
}

void TileSetSetting::set(const QString& id) const {
    storeSettings({{tileSetKey, id}});
    emit SettingsNotifier::instance()->changed();
}

} // namespace linkleap
