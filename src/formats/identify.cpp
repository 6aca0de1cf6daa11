#include "formats/identify.h"

#include "formats/import/board_import.h"
#include "formats/import/foreign_files.h"
#include "formats/judge/judge_file.h"
#include "formats/judge/knight_judge.h"
#include "formats/own/challenge_code.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/picture_file.h"
#include "formats/own/records_file.h"
#include "formats/own/scene_file.h"
#include "formats/own/share_code.h"
#include "formats/page/page_file.h"
#include "formats/text/fen_text.h"
#include "formats/workbook/workbook.h"

namespace linkleap {
namespace {

std::optional<Format> ownFormatOf(const DecodedText& text) {
    if (isStandardBoard(text.view())) {
        return Format::Board;
    }
    if (isPageFile(text.utf8)) {
        return Format::Page;
    }
    if (isSceneFile(text.utf8)) {
        return Format::Scene;
    }
    if (isPackFile(text.utf8)) {
        return Format::Pack;
    }
    if (isGameFile(text.utf8)) {
        return Format::Game;
    }
    return isRecordsFile(text.utf8) ? std::optional(Format::Records) : std::nullopt;
}

Format importedFormatOf(const DecodedText& text) {
    const QString wide = QString::fromUtf8(text.utf8);
    if (countShareCodes(wide) > 0) {
        return Format::ShareCode;
    }
    refuseForeignText(wide);
    if (isLayout(text.view())) {
        return Format::Layout;
    }
    if (isJudgeInput(text.view())) {
        return Format::LinkJudge;
    }
    if (looksLikeKnightCases(text.utf8)) {
        return Format::KnightJudge;
    }
    if (FenPosition::isFile(wide)) {
        return Format::Fen;
    }
    return isBracketed(text.view()) ? Format::Brackets : Format::Grid;
}

/// Whether it starts as something that Linkleap writes does.
bool startsAsOwnFile(const QByteArray& content) {
    const QByteArray start = content.left(telltaleBytes);
    return isPng(start) ? startsAsSharedPicture(start)
                        : ownFormatOf({start}).has_value() || countShareCodes(QString::fromUtf8(start)) > 0;
}

} // namespace

Identified identify(const QByteArray& bytes, const QString& encoding, const QString& sheet) {
    requireReadableSize(bytes, bytes.size());
    if (isPng(bytes)) {
        return {Format::Picture};
    }
    if (isZipFile(bytes)) {
        const Sheet read = readSheet(bytes, sheet);
        return {Format::Workbook, decodeText(read.cells), read.name, read.allNames};
    }
    refuseForeignBinary(bytes);
    DecodedText text = decodeText(bytes, encoding);
    const std::optional<Format> own = ownFormatOf(text);
    if (const QString wide = own ? QString() : QString::fromUtf8(text.utf8); hasChallengeCode(wide)) {
        return {.format = Format::Game, .text = decodeText(unpackChallengeCode(wide)), .isChallenge = true};
    }
    const Format format = own ? *own : importedFormatOf(text);
    return {format, std::move(text)};
}

void requireSizeWithin(std::int64_t size, qsizetype limit) {
    if (size > limit) {
        throw InputError(0, FileText::tr("the file is larger than %1 MB").arg(limit >> 20));
    }
}

void requireReadableSize(const QByteArray& start, std::int64_t size) {
    if (size > largestImport) {
        refuseForeignBinary(start);
        requireSizeWithin(size, startsAsOwnFile(start) ? largestOwnFile : largestImport);
    }
}

} // namespace linkleap
