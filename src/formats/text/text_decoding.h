#pragma once

#include "formats/text/input_error.h"

#include <QByteArray>

// Bytes into text: by their byte-order mark, or else in the encoding that the user names, or else as UTF-8.
// Nothing is guessed, since a few words fit many encodings.
namespace linkleap {

struct DecodedText {
    /// Valid UTF-8, with no byte-order mark and no control characters but tabs and line ends.
    QByteArray utf8;

    std::string_view view() const { return {utf8.data(), static_cast<std::size_t>(utf8.size())}; }
};

/// The bytes may be text, but not in the encoding that was tried.
class EncodingError : public InputError {
public:
    using InputError::InputError;
};

inline constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

/// Qt's name for the system's code page on Windows. Elsewhere it is UTF-8.
inline constexpr QLatin1StringView systemEncoding("Locale");

/// Whether this Qt can decode it. One built without ICU, as on Windows, knows only that, Unicode and Latin-1.
bool isKnownEncoding(const QString& name);

/// Decodes a whole file. `encoding` is empty or known. Throws an InputError if it is not text.
DecodedText decodeText(const QByteArray& bytes, const QString& encoding = {});

} // namespace linkleap
