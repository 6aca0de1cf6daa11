#pragma once

#include "formats/text/wording.h"

#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace linkleap {

/// Why a file or a text cannot be read. Every reader throws this, and nothing else.
class InputError : public std::runtime_error {
public:
    /// `line` counts from 1, and is 0 when the fault is not on one line.
    InputError(std::int64_t line, const QString& cause)
        : std::runtime_error(cause.toStdString()), line_(line) {}

    std::int64_t line() const { return line_; }
    QString cause() const { return QString::fromUtf8(what()); }

    /// "FILE:LINE: cause", as compilers write it.
    QString describe(const QString& fileName) const;

private:
    std::int64_t line_;
};

/// A piece of the input for a message: in quotes, cut short, and with no control characters.
QString excerpt(QStringView text);
QString excerpt(std::string_view utf8);

} // namespace linkleap
