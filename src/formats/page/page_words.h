#pragma once

#include "linkup/rules/marks.h"
#include "linkup/rules/rules.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace linkleap {

/// Everything that the web page says. No sentence has a plural form, since the script only fills in numbers.
class PageWords {
    Q_DECLARE_TR_FUNCTIONS(PageWords)

public:
    /// By the names that page.html and the script use.
    static QJsonObject all();
    /// As HTML names it: "zh-CN".
    static QString language();
    /// The first sentence says how tiles link.
    static QStringList rulesOf(const Rules& rules);
    static QStringList marksOf(Specials specials);
    /// Why a tile that is held so cannot be picked.
    static QString refusalFor(Hold hold);
    static QString photoName(int number);
};

} // namespace linkleap
