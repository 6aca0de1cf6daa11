#include "shell/settings.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView languageKey("language");

} // namespace

SettingsNotifier* SettingsNotifier::instance() {
    static SettingsNotifier notifier;
    return &notifier;
}

QString LanguageSetting::get() const {
    const QString stored = QSettings().value(languageKey).toString();
    bool isNumber = false;
    const int number = stored.toInt(&isNumber); // as release 1.0 stored it
    return isNumber ? QStringList{QString(), u"en"_s, u"zh_CN"_s}.value(number) : stored;
}

void LanguageSetting::set(const QString& code) const {
    QSettings().setValue(languageKey, code);
    emit SettingsNotifier::instance()->changed();
}

} // namespace linkleap
