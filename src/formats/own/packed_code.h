#pragma once

#include "formats/own/unpacking_limit.h"

#include <QRegularExpression>

namespace linkleap {

/// A share code or a challenge code, as it is found in a message: a name, a version, a colon, and Base64.
struct PackedCode {
    /// `start` and then the content as a zlib stream, which has its own checksum and end. Empty if it would
    /// unpack to more than any code may.
    static QString write(const QString& start, const QByteArray& content);

    /// White space and a mail's quote marks may interrupt a code. What follows its end is ignored.
    static QRegularExpression patternFor(const QString& name);
    /// From a match of that pattern in the text.
    PackedCode(const QRegularExpressionMatch& found, const QString& text);

    /// What `write` was given. Empty if the stream is damaged. Throws an InputError unless it has that
    /// version and is within the limit.
    QByteArray unpacked(int knownVersion, UnpackingLimit& limit) const;
    InputError damaged() const;

    std::int64_t line;
    QString version;
    QByteArray bytes;
};

} // namespace linkleap
