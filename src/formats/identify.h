#pragma once

#include "formats/text/text_decoding.h"

#include <QStringList>

// Tells files apart by what they hold, never by their names.
namespace linkleap {

enum class Format : std::uint8_t {
    /// The standard form, .linkup.
    Board,
    Game,
    Records,
    Scene,
    Pack,
    ShareCode,
    /// A PNG, which may carry a share code.
    Picture,
    /// A web page that Linkleap wrote, of a board or a pack.
    Page,
    // The rest are not Linkleap's own.

    /// KMahjongg's.
    Layout,
    /// POJ 1101.
    LinkJudge,
    /// POJ 3985.
    KnightJudge,
    /// A chess position.
    Fen,
    /// Rows of numbers as programs write them: [[1, 2], [2, 1]].
    Brackets,
    /// A sheet of an .xlsx or .ods file.
    Workbook,
    /// Any other text.
    Grid,
};

struct Identified {
    Format format;
    /// Empty for a picture.
    DecodedText text{};
    /// For a workbook: the sheet that the text is of, and all that there are.
    QString sheet{};
    QStringList sheets{};
    /// The text is the game that a challenge code held.
    bool isChallenge = false;
};

/// Decodes the file and names its format. Throws an InputError if it is too large, is not text, or is of a
/// kind that Linkleap does not read, and then says what to do. `encoding` is as for decodeText, and `sheet`
/// as for readSheet.
Identified identify(const QByteArray& bytes, const QString& encoding = {}, const QString& sheet = {});

/// The most bytes in a file from elsewhere, and in one of Linkleap's own, which grows with every shuffle.
inline constexpr qsizetype largestImport = qsizetype{8} << 20;
inline constexpr qsizetype largestOwnFile = qsizetype{1} << 30;

/// How much of a file's start tells which of the two it is. A design's autosave has a path above its board.
inline constexpr qsizetype telltaleBytes = 1 << 14;

/// Each throws an InputError if `size` bytes are too many: for that limit, or for a file that starts so.
void requireSizeWithin(std::int64_t size, qsizetype limit);
void requireReadableSize(const QByteArray& start, std::int64_t size);

} // namespace linkleap
