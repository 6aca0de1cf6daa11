#pragma once

#include "formats/text/input_error.h"

#include <QByteArray>

#include <fstream>
#include <optional>

namespace linkleap {

/// Throws an InputError that says why, if the file cannot be opened.
std::ifstream openForReading(const QString& path);

/// The whole of a stream or file. Throws an InputError as soon as it is too large for its kind.
QByteArray readAll(std::istream& source);
QByteArray readFile(const QString& path);

/// Replaces the file in one step, so that a failure leaves the old one whole. Returns a failure's cause.
/// Content that would be too large to open again is one.
[[nodiscard]] std::optional<QString> writeFile(const QString& path, const QByteArray& content);
/// The same for a file of the program's own, whose folder is made if need be.
[[nodiscard]] std::optional<QString> writeFileAndFolder(const QString& path, const QByteArray& content);

} // namespace linkleap
