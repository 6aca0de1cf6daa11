#pragma once

#include "knight/piece_editing.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

// The ways to write a piece. Every piece made here has its moves sorted, with none repeated or null.
namespace linkleap {

struct NamedPiece {
    std::string_view name;
    /// Betza notation, or "leaper:X,Y" where that has no letter.
    std::string_view definition;
};

std::span<const NamedPiece> namedPieces();

struct PieceError {
    enum class Kind : std::uint8_t {
        Empty,
        UnknownName,
        BadVector,
        MoveTooLong,
        TooManyMoves,
        UnknownLetter,
        UnsupportedModifier,
        MissingAtom,
        NoSuchDirection,
        BadBend,
    };

    Kind kind;
    /// The part of the text that is at fault.
    std::string part;
    /// For an unknown name, a known one that is spelled much like it.
    std::string_view suggestion = {};
};

using ParsedPiece = std::variant<Piece, PieceError>;

/// A part of a piece's Betza notation that makes no difference here.
struct PieceNote {
    enum class Kind : std::uint8_t { OnlyCaptures, OnlyFirstMove, EnPassant, LameRider };

    Kind kind;
    std::string term;
};

/// A name, "leaper:X,Y", "none", vectors, or Betza notation. A vector takes Betza's n, p or g before it, and
/// after it a star if it rides, with any range: n1,2 or p1,0* or 1,1*3. A bent move has its corner first:
/// 1,1>1,0*. Before all of that, m marks a move that cannot capture, and c one that only captures.
ParsedPiece parsePiece(std::string_view text, std::vector<PieceNote>* notes = nullptr);
ParsedPiece parseBetza(std::string_view text, std::vector<PieceNote>* notes = nullptr);
/// The moves by which the piece captures, if its text says that they are not those that `parsePiece` gives.
std::optional<Piece> otherCapturesOf(std::string_view text);
/// The same as `parseBetza`, for the moves that can capture.
ParsedPiece parseBetzaCaptures(std::string_view text);

/// "X,Y", with or without brackets and spaces. A number too large to hold gives one past every limit.
std::optional<Point> parsePoint(std::string_view text);
/// As in chess: e2 or E2 is 5,2, and aa1 is 27,1.
std::optional<Point> parseChessSquare(std::string_view text);
/// Either way of writing a square.
std::optional<Point> parseSquare(std::string_view text);
/// Any number of squares, apart by spaces, semicolons or brackets. On failure, the text from the fault on.
std::variant<std::vector<Point>, std::string_view> parsePoints(std::string_view text);

std::string pointText(Point point);
/// The letters of a column from 1 on: a to z, then aa, ab and so on.
std::string fileName(Coord x);
/// Betza's n, p or g, or nothing.
std::string_view modifierOf(const Move& move);
/// Nothing unless atoms make the piece up, each in all its directions or in a simple choice of them, as in
/// fhN. Each term begins with `use`, which is Betza's m or c, or nothing.
std::optional<std::string> betzaText(const Piece& piece, const std::string& use = {});
/// The moves as vectors, each after `use`, or "none".
std::string vectorText(const Piece& piece, const std::string& use = {});
/// The briefest text that `parsePiece` turns back into the piece: Betza notation if `betzaText` has any.
std::string briefText(const Piece& piece);
/// The same for a piece that captures by other moves, which `otherCapturesOf` gives back.
std::string briefText(const Piece& piece, const Piece& captures);
std::optional<std::string_view> nameOf(const Piece& piece);

} // namespace linkleap
