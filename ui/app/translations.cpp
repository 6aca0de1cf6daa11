#include "app/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace linkleap {

Translations::Translations(Language language) {
    const QLocale system = QLocale::system();
    const bool chinese = language == Language::System ? system.uiLanguages().value(0).startsWith(u"zh")
                                                      : language == Language::Chinese;
    if (!chinese) {
        // Dates follow the system's region, but not into a language that the rest of the window is not in.
        QLocale::setDefault(system.language() == QLocale::English
                                ? system
                                : QLocale(QLocale::English, QLocale::UnitedKingdom));
        return;
    }
    QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
    if (qt_.load(u"qtbase_zh_CN"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qt_);
    }
    if (program_.load(u":/translations/linkleap_zh_CN.qm"_s)) {
        QCoreApplication::installTranslator(&program_);
    }
}

} // namespace linkleap
