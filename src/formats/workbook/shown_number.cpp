#include "formats/workbook/shown_number.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString shownMoment(double days, const QString& format, bool countsFrom1904) {
    static const QRegularExpression ofDate(u"[yd]"_s);
    static const QRegularExpression ofTime(u"[hs]"_s);
    const bool hasTime = format.contains(ofTime);
    // Excel has a 29 February 1900, so its first sixty days are one off.
    const QDate start = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 61 ? 31 : 30);
    const QDateTime moment = start.startOfDay(QTimeZone::utc()).addSecs(std::llround(days * 86400));
    const QString time = !format.contains(u's')  ? u"h:mm"_s
                         : format.contains(u'h') ? u"h:mm:ss"_s
                                                 : u"mm:ss"_s;
    return moment.toString(!hasTime                  ? u"yyyy-MM-dd"_s
                           : format.contains(ofDate) ? u"yyyy-MM-dd "_s + time
                                                     : time);
}

/// The nearest one whose denominator is at most `most`.
QString shownFraction(double number, int most, bool hasWholePart) {
    const double size = std::abs(number);
    const auto errorOver = [size](int denominator) {
        return std::abs(std::round(size * denominator) / denominator - size);
    };
    int best = 1;
    for (int denominator = 2; denominator <= most && errorOver(best) > 1e-12; ++denominator) {
        best = errorOver(denominator) < errorOver(best) ? denominator : best;
    }
    const qint64 numerator = std::llround(size * best);
    const qint64 whole = hasWholePart || best == 1 ? numerator / best : 0;
    const QString part = u"%1/%2"_s.arg(numerator - whole * best).arg(best);
    return (number < 0 ? u"-"_s : u""_s) + (best == 1   ? QString::number(whole)
                                            : whole > 0 ? QString::number(whole) + u' ' + part
                                                        : part);
}

/// What a format writes before its digits and after them, such as a currency's sign or a unit.
std::array<QString, 2> textAroundDigits(const QString& format) {
    static const QRegularExpression token(
        uR"re("([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|([#0?@]|general)|(;)|([\p{Sc} ]|\P{ASCII}))re"_s,
        QRegularExpression::CaseInsensitiveOption);
    std::array<QString, 2> around;
    bool isPastDigits = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(format)) {
        if (match.hasCaptured(5)) {
            break;
        }
        if (match.hasCaptured(4)) {
            isPastDigits = true;
            around[1].clear();
        }
        around[isPastDigits ? 1 : 0] +=
            match.captured(1) + match.captured(2) + match.captured(3) + match.captured(6);
    }
    return around;
}

} // namespace

QString shownNumber(double number, QString format, bool countsFrom1904) {
    // Literal text, colours and locales say nothing of the digits. Nor do the sections for other signs.
    static const QRegularExpression literal(uR"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)"_s);
    static const QRegularExpression ofMoment(u"[ymdhs]"_s);
    static const QRegularExpression digits(uR"((0+)(?:\.(0+))?(?![.#0]|e[-+]))"_s);
    static const QRegularExpression fraction(uR"(([#0]\s*)?\?+/(\?{1,3}))"_s);
    const auto framed = [around = textAroundDigits(format.left(100))](const QString& text) {
        const qsizetype sign = text.startsWith(u'-') ? 1 : 0;
        return (text.first(sign) + around[0] + text.sliced(sign) + around[1]).trimmed();
    };
    format = format.left(100).toLower().remove(literal).section(u';', 0, 0);
    if (const auto parts = fraction.match(format); parts.hasMatch() && std::abs(number) < 1e9) {
        return framed(shownFraction(number, parts.captured(2).fill(u'9').toInt(), parts.hasCaptured(1)));
    }
    if (format.contains(ofMoment) && 0 <= number && number < 3e6) {
        return shownMoment(number, format, countsFrom1904);
    }
    const bool isPercent = format.contains(u'%');
    const double shown = isPercent ? 100 * number : number;
    QString text = QString::number(shown, 'g', 15);
    if (const auto places = digits.match(format);
        places.hasMatch() && !format.contains(u'e') && !format.contains(u".#") && std::abs(shown) < 1e15) {
        const auto decimals = static_cast<int>(places.capturedLength(2));
        text = u"%1"_s.arg(shown, static_cast<int>(places.capturedLength()), 'f', decimals, u'0');
        if (format.contains(u"#,#")) {
            text = QLocale(QLocale::English, QLocale::UnitedStates).toString(shown, 'f', decimals);
        }
    }
    return framed(isPercent ? text + u'%' : text);
}

// The numbers are those of ECMA-376, part 1, 18.8.30. From 27 on, they are East Asian dates and times.
QString builtInNumberFormat(int id) {
    const auto among = [id](int first, int last) { return first <= id && id <= last; };
    static const std::map<int, const char*> formats{
        {1, "0"},      {2, "0.00"},      {3, "#,##0"}, {4, "#,##0.00"}, {9, "0%"},  {10, "0.00%"},
        {12, "# ?/?"}, {13, "# ?\?/??"}, {18, "h"},    {19, "hs"},      {20, "h"},  {21, "hs"},
        {22, "dh"},    {32, "h"},        {33, "hs"},   {45, "s"},       {46, "hs"}, {47, "s"}};
    if (const auto found = formats.find(id); found != formats.end()) {
        return QString::fromLatin1(found->second);
    }
    if (among(37, 40)) {
        return id < 39 ? u"#,##0"_s : u"#,##0.00"_s;
    }
    return among(14, 17) || among(27, 36) || among(50, 58) ? u"d"_s : QString();
}

} // namespace linkleap
