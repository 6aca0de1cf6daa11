#include "formats/import/foreign_files.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

struct ForeignKind {
    /// A regular expression for the file's start.
    const char* start;
    const char* advice;
};

// Each is long enough, or holds a byte odd enough, that no typed board starts with it.
constexpr std::array foreignBinaries{
    ForeignKind{R"(\xFF\xD8\xFF|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|\0...ftyp(hei|avif|mif))",
                QT_TRANSLATE_NOOP("FileText",
                                  "this is a picture, and only a PNG that Linkleap saved carries a "
                                  "board: ask for that file, or for the share code")},
    ForeignKind{R"(\xD0\xCF\x11\xE0)",
                QT_TRANSLATE_NOOP("FileText", "this is an old .xls workbook, or one with a password: save it "
                                              "as a plain .xlsx, or copy and paste its cells")},
    ForeignKind{R"(\x1F\x8B|7z\xBC\xAF|Rar!\x1A|\xFD7zXZ|\x28\xB5\x2F\xFD)",
                QT_TRANSLATE_NOOP("FileText", "this is an archive: unpack it, and open the board inside")},
    ForeignKind{R"(%PDF-\d)",
                QT_TRANSLATE_NOOP("FileText",
                                  "this is a PDF: copy the board's rows from it and paste them, or "
                                  "type them into a text file")}};

constexpr std::array foreignTexts{
    // Without a declaration, a tag must hold another, since <b>7</b> may be a label.
    ForeignKind{R"((?i)\s*<(\?xml|!doctype|!--|html\b|([a-z][\w:-]*+)[^<>]*+>\s*+<[a-z](?=.*</\2>\s*$)))",
                QT_TRANSLATE_NOOP("FileText", "this is XML or HTML, which Linkleap does not read: copy the "
                                              "board's rows and paste them, or save them as CSV")},
    ForeignKind{R"(\{\\rtf)",
                QT_TRANSLATE_NOOP("FileText", "this is rich text: save it again as plain text")},
    ForeignKind{R"((?i)Kyodai \d\.\d)",
                QT_TRANSLATE_NOOP("FileText", "this is a Kyodai layout, which Linkleap does not read: use a "
                                              "KMahjongg .layout, or draw the shape in Design mode")}};

/// The expressions are compiled once for each table.
template <const auto& Kinds>
void refuseAnyOf(const QString& content) {
    static const auto expressions = [] {
        std::vector<QRegularExpression> all;
        for (const ForeignKind& kind : Kinds) {
            all.emplace_back(u"\\A(?:%1)"_s.arg(QLatin1StringView(kind.start)),
                             QRegularExpression::DotMatchesEverythingOption);
        }
        return all;
    }();
    for (std::size_t index = 0; index < Kinds.size(); ++index) {
        if (expressions[index].match(content).hasMatch()) {
            throw InputError(0, FileText::tr(Kinds[index].advice));
        }
    }
}

} // namespace

void refuseForeignBinary(const QByteArray& bytes) {
    // A script may read thousands of our own files, and compiling the table takes longer than reading one.
    if (!bytes.startsWith("linkleap")) {
        refuseAnyOf<foreignBinaries>(
            QString::fromLatin1(bytes.data(), std::min<qsizetype>(bytes.size(), 16)));
    }
}

void refuseForeignText(const QString& text) {
    refuseAnyOf<foreignTexts>(text);
}

} // namespace linkleap
