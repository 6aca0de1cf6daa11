#pragma once

#include "shell/settings.h"

#include <QTranslator>

namespace linkleap {

/// Puts the program, and Qt's own dialogs, into a language for as long as it lives.
class Translations {
public:
    explicit Translations(Language language);

private:
    QTranslator program_;
    QTranslator qt_;
};

} // namespace linkleap
