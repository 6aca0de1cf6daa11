#pragma once

#include "shell/style/theme.h"

#include <QObject>
#include <QSettings>

#include <optional>

namespace linkleap {

/// Tells the open views when any setting has changed.
class SettingsNotifier : public QObject {
    Q_OBJECT

public:
    static SettingsNotifier* instance();

signals:
    void changed();
    /// The file could not be written. It is said once, and again only if writing has worked in between.
    void notStored(const QString& path);
};

/// Writes the values in one go. Those that cannot be written still hold until the program ends.
void storeSettings(const QVariantMap& values);

struct SettingsDamage {
    QString path;
    /// Where the damaged file is now. Empty if it cannot be read or moved.
    QString keptAs;
};
/// Sets a damaged settings file aside, and starts a new one with whatever could be read of it. Call it before
/// any setting is read, because Qt tells only the first reader.
std::optional<SettingsDamage> mendSettings();

/// A stored choice among the values from `T{}` to `last`. Enumerators are stored by number, so a new one
/// goes at the end.
template <class T>
struct Setting {
    const char* key;
    T fallback;
    T last;

    T get() const {
        bool isNumber = false;
        const int stored = QSettings().value(QLatin1StringView(key)).toInt(&isNumber);
        return isNumber && 0 <= stored && stored <= static_cast<int>(last) ? static_cast<T>(stored)
                                                                           : fallback;
    }

    void set(T value) const {
        storeSettings({{QLatin1StringView(key), static_cast<int>(value)}});
        emit SettingsNotifier::instance()->changed();
    }
};

/// A locale code, as "zh_CN". Empty to follow the system.
struct LanguageSetting {
    QString get() const;
    void set(const QString& code) const;
};

/// The id of a tile set: "pictures", "mahjong", or "kde:" and the name of one of KDE's.
struct TileSetSetting {
    QString get() const;
    void set(const QString& id) const;
};

enum class AnimationSpeed : std::uint8_t { None, Fast, Normal, Slow };

namespace settings {

inline constexpr Setting<ColourScheme> colourScheme{"colourScheme", ColourScheme::System, ColourScheme::Dark};
inline constexpr TileSetSetting tileSet;
/// 0 follows the game, 1 is a plain table, and the sceneries follow from 2.
inline constexpr Setting<int> background{"background", 0, 99};
inline constexpr Setting<bool> showPairsAvailable{"showPairsAvailable", true, true};
inline constexpr Setting<bool> showLinkCount{"showLinkCount", true, true};
inline constexpr Setting<AnimationSpeed> animation{"animation", AnimationSpeed::Normal, AnimationSpeed::Slow};
inline constexpr LanguageSetting language;
inline constexpr Setting<bool> sound{"sound", true, true};
inline constexpr Setting<int> volume{"volume", 80, 100};
inline constexpr Setting<bool> coach{"coach", false, true};
inline constexpr Setting<bool> pauseWhenAway{"pauseWhenAway", true, true};

} // namespace settings
} // namespace linkleap
