#pragma once

#include "formats/text/text_decoding.h"
#include "linkup/ways/pack.h"

// Boards to be played in order, .linkpack. docs/files.md gives the layout.
namespace linkleap {

/// Whole or cut short.
bool isPackFile(const QByteArray& utf8);

/// Throws an InputError unless a pack can have that many.
void checkLevelCount(std::int64_t levels);

/// It has at least one level, and each of those has tiles. Throws an InputError.
Pack readPack(const DecodedText& text);
Pack readPack(const QByteArray& bytes);
QByteArray writePack(const Pack& pack);

} // namespace linkleap
