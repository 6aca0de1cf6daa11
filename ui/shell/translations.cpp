#include "shell/translations.h"

#include "store/open_pack.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView sourceLanguage("en");

QString translationFile(const QString& language) {
    return u":/translations/linkleap_%1.qm"_s.arg(language);
}

/// The first that the user reads. Any region will do if theirs is missing: Taiwan gets zh_CN.
QString systemLanguage() {
    const QStringList languages = Translations::languages();
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        if (languages.contains(wanted.name())) {
            return wanted.name();
        }
        for (const QString& language : languages) {
            if (QLocale(language).language() == wanted.language()) {
                return language;
            }
        }
    }
    return sourceLanguage;
}

/// Dates follow the system's region, but not into a language that the rest of the window is not in.
QLocale localeFor(const QString& language) {
    const QLocale own(language == sourceLanguage ? u"en_GB"_s : language);
    const QLocale system = QLocale::system();
    return system.language() == own.language() && system.script() == own.script() ? system : own;
}

} // namespace

Translations::Translations(const QString& language) {
    const QString chosen = languages().contains(language) ? language : systemLanguage();
    OpenPack::language = chosen.toStdString();
    QLocale::setDefault(localeFor(chosen));
    if (qt_.load(u"qtbase_"_s + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qt_);
    }
    if (program_.load(translationFile(chosen))) {
        QCoreApplication::installTranslator(&program_);
    }
}

Translations::~Translations() {
    OpenPack::language.clear();
}

QStringList Translations::languages() {
    QStringList languages = QDir(u":/translations"_s).entryList();
    for (QString& file : languages) {
        file = file.section(u'.', 0, 0).section(u'_', 1);
    }
    return languages;
}

QString Translations::nameOf(const QString& language) {
    //: The name of your language, in your language
    constexpr const char* name = QT_TRANSLATE_NOOP("Translations", "English");
    QTranslator translator;
    const QString own =
        translator.load(translationFile(language)) ? translator.translate("Translations", name) : QString();
    return own.isEmpty() ? QLatin1StringView(name) : own;
}

} // namespace linkleap
