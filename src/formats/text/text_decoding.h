#pragma once

#include "formats/text/input_error.h"

#include <QByteArray>
#include <QStringConverter>

// Bytes into text. Qt decodes, and uchardet or the user names an encoding that is not Unicode.
namespace linkleap {

struct DecodedText {
    /// Valid UTF-8, with no byte-order mark and no control characters but tabs and line ends.
    QByteArray utf8;
    /// What it was decoded from.
    QString encoding{};
    /// If uchardet named the encoding, the first line that is not UTF-8. Otherwise 0.
    std::int64_t firstGuessedLine = 0;

    std::string_view view() const { return {utf8.data(), static_cast<std::size_t>(utf8.size())}; }
};

/// The bytes may be text, but not in the encoding that was tried.
class EncodingError : public InputError {
public:
    using InputError::InputError;
};

inline constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

/// The form of Unicode that a file's first four bytes show, by a byte-order mark or by the zeros round a
/// plain first character. Nothing if they show none, as in most UTF-8.
std::optional<QStringConverter::Encoding> unicodeFormOf(QByteArrayView start);

/// Whether this Qt can decode it. One built without ICU knows only Unicode and Latin-1.
bool isKnownEncoding(const QString& name);

/// Decodes a whole file, from `encoding` if that is given and the file has no byte-order mark. Throws an
/// InputError if it is not text.
DecodedText decodeText(const QByteArray& bytes, const QString& encoding = {});

/// Throws unless the text was Unicode, as Linkleap's own formats are.
void requireUnicode(const DecodedText& text);

} // namespace linkleap
