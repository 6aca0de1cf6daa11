#pragma once

#include "formats/text/text_decoding.h"
#include "linkup/ways/pack.h"

#include <variant>

// A board or a pack as one web page that plays by itself. docs/web-page.md describes it.
namespace linkleap {

/// Of the boards `asShared`, in the language of the installed translator. Dealing and proving them may take
/// seconds. Throws an InputError if a board has no tiles or cannot be dealt.
QByteArray writePage(const Board& board);
QByteArray writePage(const Pack& pack);

/// Whole or cut short.
bool isPageFile(const QByteArray& utf8);
/// What the page was written from. Throws an InputError.
std::variant<Board, Pack> readPage(const DecodedText& text);

} // namespace linkleap
