#pragma once

#include <QByteArray>

// Share codes of version 2, and a PNG's longer texts, are zlib streams.
namespace linkleap {

QByteArray deflated(const QByteArray& bytes);

/// Empty if the stream is damaged or cut short, or holds more than `mostBytes`. What follows it is ignored.
QByteArray inflated(QByteArray stream, qsizetype mostBytes);

} // namespace linkleap
