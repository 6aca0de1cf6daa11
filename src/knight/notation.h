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
        LimitedRange,
        MissingAtom,
        NoSuchDirection,
    };

    Kind kind;
    /// The part of the text that is at fault.
    std::string part;
    /// For an unknown name, a known one that is spelled much like it.
    std::string_view suggestion = {};
};

using ParsedPiece = std::variant<Piece, PieceError>;

/// A name, "leaper:X,Y", "none", vectors (a rider's ends in *), or Betza notation.
ParsedPiece parsePiece(std::string_view text);
ParsedPiece parseBetza(std::string_view text);

/// "X,Y", with or without brackets and spaces. A number too large to hold gives one past every limit.
std::optional<Point> parsePoint(std::string_view text);
/// Any number of points, apart by spaces, semicolons or brackets. On failure, the text from the fault on.
std::variant<std::vector<Point>, std::string_view> parsePoints(std::string_view text);

std::string pointText(Point point);
/// The moves as vectors, or "none".
std::string vectorText(const Piece& piece);
/// The briefest text that `parsePiece` turns back into the piece: Betza notation if whole atoms make it up.
std::string briefText(const Piece& piece);
std::optional<std::string_view> nameOf(const Piece& piece);

} // namespace linkleap
