#pragma once

#include "formats/text/input_error.h"
#include "linkup/rules/board.h"

// A shared picture is a PNG with the board's share code in a text chunk.
namespace linkleap {

inline constexpr QLatin1StringView pictureChunkName("linkleap");

bool isPng(const QByteArray& bytes);
/// Whether the chunk is among a PNG's first bytes, where Linkleap puts it.
bool startsAsSharedPicture(const QByteArray& start);
/// Qt unpacks all of a PNG's texts before it tells the size, and they can grow a thousandfold.
QByteArray withoutPngTexts(const QByteArray& png);

/// The pixels are never decoded, so a huge picture costs nothing. Throws an InputError if there is no board.
Board readBoardPicture(const QByteArray& png);

} // namespace linkleap
