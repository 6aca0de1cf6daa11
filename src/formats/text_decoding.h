#pragma once

#include "formats/input_error.h"

#include <QByteArray>
#include <QLocale>

namespace linkleap {

struct DecodedText {
    /// Valid UTF-8, with no byte-order mark and no control characters but tabs and line ends.
    QByteArray utf8;
    /// For text that was not Unicode: the code page that was guessed, and the first line that needed it.
    QString guessedEncoding{};
    std::int64_t firstGuessedLine = 0;
};

/// Decodes a whole text file. One that is not Unicode is taken to be in a Windows code page, as Excel
/// saves CSV: that of `language`, or of this computer's. Throws an InputError if it is not text.
DecodedText decodeText(const QByteArray& bytes, std::optional<QLocale::Language> language = std::nullopt);

} // namespace linkleap
