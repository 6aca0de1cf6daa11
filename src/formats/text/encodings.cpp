#include "formats/text/encodings.h"

#include "formats/text/text_decoding.h"

#include <array>

namespace linkleap {
namespace {

struct EncodingRow {
    const char* name;
    const char* title;
    /// Codes of languages or of scripts. The first row that has the locale's is its likeliest.
    const char* codes;
};

constexpr std::array encodingTable{
    EncodingRow{"windows-1252", QT_TRANSLATE_NOOP("Encodings", "Western"), ""},
    EncodingRow{"macintosh", QT_TRANSLATE_NOOP("Encodings", "Western"), ""},
    EncodingRow{"GB18030", QT_TRANSLATE_NOOP("Encodings", "Simplified Chinese"), "Hans"},
    EncodingRow{"Big5", QT_TRANSLATE_NOOP("Encodings", "Traditional Chinese"), "Hant"},
    EncodingRow{"Shift_JIS", QT_TRANSLATE_NOOP("Encodings", "Japanese"), "ja"},
    EncodingRow{"windows-949", QT_TRANSLATE_NOOP("Encodings", "Korean"), "ko"},
    EncodingRow{"windows-1251", QT_TRANSLATE_NOOP("Encodings", "Cyrillic"), "Cyrl"},
    EncodingRow{"windows-1250", QT_TRANSLATE_NOOP("Encodings", "Central European"),
                "bs cs hr hu pl ro sk sl sq sr"},
    EncodingRow{"windows-1257", QT_TRANSLATE_NOOP("Encodings", "Baltic"), "et lt lv"},
    EncodingRow{"windows-1253", QT_TRANSLATE_NOOP("Encodings", "Greek"), "Grek"},
    EncodingRow{"windows-1254", QT_TRANSLATE_NOOP("Encodings", "Turkish"), "az tr uz"},
    EncodingRow{"windows-1255", QT_TRANSLATE_NOOP("Encodings", "Hebrew"), "Hebr"},
    EncodingRow{"windows-1256", QT_TRANSLATE_NOOP("Encodings", "Arabic"), "Arab"},
    EncodingRow{"windows-874", QT_TRANSLATE_NOOP("Encodings", "Thai"), "Thai"},
    EncodingRow{"windows-1258", QT_TRANSLATE_NOOP("Encodings", "Vietnamese"), "vi"},
    EncodingRow{"UTF-16LE", QT_TRANSLATE_NOOP("Encodings", "Unicode"), ""},
    EncodingRow{"UTF-16BE", QT_TRANSLATE_NOOP("Encodings", "Unicode"), ""}};

} // namespace

std::vector<Encoding> offeredEncodings() {
    std::vector<Encoding> encodings;
#ifdef Q_OS_WIN
    encodings.push_back(
        {systemEncoding, QCoreApplication::translate("Encodings", "This computer's language")});
#endif
    for (const EncodingRow& row : encodingTable) {
        if (const QString name = QLatin1StringView(row.name); isKnownEncoding(name)) {
            encodings.push_back({name, QCoreApplication::translate("Encodings", row.title)});
        }
    }
    return encodings;
}

QString likeliestEncoding(const QLocale& locale) {
    const auto row = std::ranges::find_if(encodingTable, [&](const EncodingRow& candidate) {
        const QStringList codes = QString::fromLatin1(candidate.codes).split(u' ', Qt::SkipEmptyParts);
        return codes.contains(QLocale::languageToCode(locale.language())) ||
               codes.contains(QLocale::scriptToCode(locale.script()));
    });
    const QLatin1StringView name((row == encodingTable.end() ? encodingTable.front() : *row).name);
    return isKnownEncoding(name) ? name : systemEncoding;
}

} // namespace linkleap
