#pragma once

#include "linkup/rules/board.h"

#include <QImage>

// Every image file from outside the program is decoded here, so that none can exhaust the memory. Any thread
// may call these.
namespace linkleap {

enum class PhotoKinds : std::uint8_t { Readable, AlsoWithoutPlugin };
/// As "*.png".
QStringList photoPatterns(PhotoKinds wanted);

/// Upright, in sRGB, and no more than 1024 pixels to a side. Throws an InputError, which for a huge image
/// comes from its header alone.
QImage decodePhoto(const QByteArray& file);

/// Null if it is broken, is neither PNG nor JPEG, or is larger than a board may hold.
QImage decodePicture(const Picture& picture);

/// Of the same shape, and no more than `side` pixels to a side.
QSize shrunkTo(QSize size, int side);

} // namespace linkleap
