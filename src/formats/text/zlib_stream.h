#pragma once

#include <QByteArray>

// A share code, and a PNG's longer texts, are zlib streams.
namespace linkleap {

QByteArray deflated(const QByteArray& bytes);

/// Empty if the stream is damaged or cut short. It stops soon after `mostBytes`, so a longer result means
/// that there is more. What follows the stream is ignored.
QByteArray inflated(QByteArray stream, qsizetype mostBytes);

} // namespace linkleap
