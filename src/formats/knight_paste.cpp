#include "formats/knight_paste.h"

#include "formats/identify.h"
#include "formats/import/matrix_import.h"
#include "formats/own/scene_file.h"
#include "knight/notation.h"

namespace linkleap {
namespace {

/// One line, which may be a whole setting of a variants.ini.
std::optional<PastedPiece> pieceIn(const QString& text) {
    constexpr qsizetype longest = 1000;
    const QString line = text.trimmed().section(u'=', -1).simplified();
    const bool isOneLine = !text.trimmed().contains(u'\n') && line.size() <= longest;
    return isOneLine && std::holds_alternative<Piece>(parsePiece(line.toStdString()))
               ? std::optional(PastedPiece{line})
               : std::nullopt;
}

KnightPaste readGuessedText(const Identified& input) {
    if (auto matrix = tourMatrixIn(input)) {
        return *std::move(matrix);
    }
    const QString text = QString::fromUtf8(input.text.utf8);
    if (auto position = FenPosition::in(text)) {
        return *std::move(position);
    }
    if (auto piece = pieceIn(text)) {
        return *std::move(piece);
    }
    return PastedOther{};
}

} // namespace

KnightPaste readKnightPaste(const QString& text) {
    try {
        const QByteArray bytes = text.toUtf8();
        const Identified identified = identify(bytes);
        switch (identified.format) {
        case Format::Scene:
            return readScene(bytes);
        case Format::KnightJudge:
            return readKnightCases(bytes);
        case Format::Fen:
        case Format::Grid:
        case Format::Brackets:
            return readGuessedText(identified);
        default:
            return PastedOther{true};
        }
    } catch (const InputError& error) {
        return error;
    }
}

} // namespace linkleap
