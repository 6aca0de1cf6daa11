#include "store/settings.h"

#include "store/store.h"

using namespace Qt::StringLiterals;

namespace linkleap {

SettingsNotifier* SettingsNotifier::instance() {
    static SettingsNotifier notifier;
    return &notifier;
}

// A new QSettings sees what other windows have written.
QVariant storedSetting(QAnyStringView key, const QVariant& fallback) {
    return QSettings(Store::current().settingsFile(), QSettings::IniFormat).value(key, fallback);
}

void storeSettings(const QVariantMap& values) {
    QSettings file(Store::current().settingsFile(), QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange()) {
        value.isValid() ? file.setValue(key, value) : file.remove(key);
    }
    file.sync();
    Store::current().noteSettingsWritten(file.status() != QSettings::AccessError);
}

void changeSetting(const QString& key, const QVariant& value) {
    storeSettings({{key, value}});
    emit SettingsNotifier::instance()->changed();
}

QVariantMap readIniFile(const QString& path) {
    return valuesIn(QSettings(path, QSettings::IniFormat));
}

QVariantMap valuesIn(const QSettings& file) {
    QVariantMap values;
    for (const QString& key : file.allKeys()) {
        values[key] = file.value(key);
    }
    return values;
}

QString LanguageSetting::get() const {
    const QString stored = storedSetting("language").toString();
    bool isNumber = false;
    const int number = stored.toInt(&isNumber); // as release 1.0 stored it
    return isNumber ? QStringList{QString(), u"en"_s, u"zh_CN"_s}.value(number) : stored;
}

QString TileSetSetting::get() const {
    const bool wasMahjong = storedSetting("tileStyle").toInt() == 1; // as release 1.0 stored it
    return storedSetting("tileSet", wasMahjong ? u"mahjong"_s : u"pictures"_s).toString();
}

} // namespace linkleap
