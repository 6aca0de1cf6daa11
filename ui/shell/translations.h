#pragma once

#include <QTranslator>

#include <cstdint>

namespace linkleap {

/// Puts the program, and Qt's own dialogs, into a language for as long as it lives. A language is named by
/// its locale code, as "zh_CN". English has a translation too, which holds its plurals.
class Translations {
public:
    /// A code that is empty, or has no translation, stands for the system's language.
    explicit Translations(const QString& language);

    ~Translations();

    /// Those that resources/translations has.
    static QStringList languages();
    /// In that language, so that it can be found from any other.
    static QString nameOf(const QString& language);

private:
    QTranslator program_;
    QTranslator qt_;
};

/// `tr` chooses a plural by an int. This one ends as `count` does, which is all that any language asks of a
/// large number.
constexpr int pluralOf(std::int64_t count) {
    constexpr int million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace linkleap
