#pragma once

#include <QObject>
#include <QVariantMap>

class QSettings;

namespace linkleap {

/// Tells the open views when any setting has changed.
class SettingsNotifier : public QObject {
    Q_OBJECT

public:
    static SettingsNotifier* instance();

signals:
    void changed();
};

QVariant storedSetting(QAnyStringView key, const QVariant& fallback = {});
/// Writes the values in one go, and removes those that are invalid. What cannot be written holds until the
/// program ends.
void storeSettings(const QVariantMap& values);
/// Stores one that views follow, and tells them.
void changeSetting(const QString& key, const QVariant& value);

/// All of another program's file of settings, by "group/key".
QVariantMap readIniFile(const QString& path);
QVariantMap valuesIn(const QSettings& file);

/// A stored choice among the values from `T{}` to `last`. Enumerators are stored by number, so a new one
/// goes at the end.
template <class T>
struct Setting {
    const char* key;
    T fallback;
    T last;

    T get() const {
        bool isNumber = false;
        const int stored = storedSetting(key).toInt(&isNumber);
        return isNumber && 0 <= stored && stored <= static_cast<int>(last) ? static_cast<T>(stored)
                                                                           : fallback;
    }
    void set(T value) const { changeSetting(QLatin1StringView(key), static_cast<int>(value)); }
    /// For `storeSettings`.
    std::pair<QString, QVariant> as(T value) const {
        return {QLatin1StringView(key), static_cast<int>(value)};
    }
};

/// A locale code, as "zh_CN". Empty to follow the system.
struct LanguageSetting {
    QString get() const;
    void set(const QString& code) const { changeSetting(QStringLiteral("language"), code); }
};

/// The id of a tile set: "pictures", "mahjong", or "kde:" and the name of one of KDE's.
struct TileSetSetting {
    QString get() const;
    void set(const QString& id) const { changeSetting(QStringLiteral("tileSet"), id); }
};

} // namespace linkleap
