#include "knight/notation.h"

#include "knight/scene.h"
#include "solver/geometry.h"

#include <array>
#include <charconv>
#include <map>
#include <numeric>

namespace linkleap {
namespace {

using Kind = PieceError::Kind;

constexpr auto names = std::to_array<NamedPiece>({{"knight", "N"},
                                                  {"wazir", "W"},
                                                  {"ferz", "F"},
                                                  {"dabbaba", "D"},
                                                  {"alfil", "A"},
                                                  {"threeleaper", "H"},
                                                  {"camel", "C"},
                                                  {"zebra", "Z"},
                                                  {"tripper", "G"},
                                                  {"giraffe", "leaper:1,4"},
                                                  {"antelope", "leaper:3,4"},
                                                  {"flamingo", "leaper:1,6"},
                                                  {"king", "K"},
                                                  {"gnu", "NC"},
                                                  {"squirrel", "DNA"},
                                                  {"shogi-knight", "fN"},
                                                  {"silver", "FfW"},
                                                  {"gold", "WfF"},
                                                  {"rook", "R"},
                                                  {"bishop", "B"},
                                                  {"queen", "Q"},
                                                  {"nightrider", "NN"},
                                                  {"archbishop", "BN"},
                                                  {"chancellor", "RN"},
                                                  {"amazon", "QN"},
                                                  {"xiangqi-horse", "nN"},
                                                  {"xiangqi-elephant", "nA"},
                                                  {"janggi-elephant", "nZ"},
                                                  {"janggi-cannon", "pR"},
                                                  {"grasshopper", "gQ"},
                                                  {"gryphon", "[F?R]"},
                                                  {"manticore", "[W?B]"},
                                                  {"moa", "[F-W]"}});

constexpr std::string_view spaces = " \t\r\n";

void skip(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// 1 for a or A, 26 for z or Z, and 0 for what is not a letter.
Coord letterNumber(char letter) {
    return letter >= 'a' && letter <= 'z'   ? letter - 'a' + 1
           : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 1
                                            : 0;
}

constexpr Coord alphabet = 26;
constexpr Coord pastEveryLimit = 10 * farthestSquare;

std::optional<Coord> takeDigits(std::string_view& text) {
    std::uint64_t size = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), size);
    if (fault == std::errc::invalid_argument) {
        return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    return fault == std::errc() && size < pastEveryLimit ? static_cast<Coord>(size) : pastEveryLimit;
}

/// Far coordinates are easier to get right as 3e12 or 10^12 than as a row of noughts.
std::optional<Coord> takeNumber(std::string_view& text) {
    skip(text, spaces);
    const bool negative = take(text, "-") || take(text, "\u2212");
    if (!negative) {
        take(text, "+");
    }
    const bool isPower = take(text, "10^");
    auto size = isPower ? 1 : takeDigits(text);
    const auto noughts = isPower || take(text, "e") || take(text, "E") ? takeDigits(text) : 0;
    if (!size || !noughts) {
        return std::nullopt;
    }
    for (Coord left = *noughts; left > 0 && *size > 0 && *size < pastEveryLimit; --left) {
        *size *= 10;
    }
    return negative ? -*size : *size;
}

std::optional<Point> takePoint(std::string_view& text) {
    skip(text, " \t\r\n([");
    const auto x = takeNumber(text);
    skip(text, spaces);
    const auto y = x && (take(text, ",") || take(text, "\uFF0C")) ? takeNumber(text) : std::nullopt;
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

/// The number after a star, unless it begins the next move, as in 1,0*2,1.
std::uint8_t takeRange(std::string_view& text) {
    std::string_view ahead = text;
    return static_cast<std::uint8_t>(
        takePoint(ahead) ? 0 : std::min(takeDigits(text).value_or(0), longestMove + 1));
}

/// Takes a move and what sets it apart from the next.
std::optional<Move> takeVector(std::string_view& text) {
    std::string_view rest = text;
    skip(rest, spaces);
    Move move;
    move.lame = take(rest, "n");
    move.hop = take(rest, "p") ? Hop::Cannon : take(rest, "g") ? Hop::Grasshopper : Hop::None;
    auto step = takePoint(rest);
    if (step && take(rest, ">")) {
        move.corner = *step;
        step = takePoint(rest);
        if (!step || kingLength(*step) != 1 || dot(move.corner, *step) <= 0 || move.lame || move.hops()) {
            return std::nullopt;
        }
    }
    if (!step) {
        return std::nullopt;
    }
    move.step = *step;
    const std::size_t afterNumber = rest.size();
    skip(rest, " \t)]");
    move.slides = take(rest, "*");
    move.range = move.slides ? takeRange(rest) : std::uint8_t{0};
    const bool setApart = rest.size() < afterNumber;
    skip(rest, setApart ? " \t\r\n;," : " \t\r\n;");
    if ((!rest.empty() && rest.size() == afterNumber) || (move.lame && (move.slides || move.hops()))) {
        return std::nullopt;
    }
    text = rest;
    return move;
}

/// Takes a square, written either way, and what sets it apart from the next.
std::optional<Point> takeSquare(std::string_view& text) {
    constexpr std::string_view separators = " \t\r\n;,";
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    if (const auto square = parseChessSquare(word)) {
        text.remove_prefix(word.size());
        skip(text, separators);
        return square;
    }
    const auto move = takeVector(text);
    return move && *move == Move{move->step} ? std::optional(move->step) : std::nullopt;
}

/// Without the vectors that are marked `leftOut`, which is m or c.
ParsedPiece parseVectors(std::string_view text, char leftOut, std::vector<PieceNote>* notes = nullptr) {
    Piece piece;
    std::string omitted;
    while (!text.empty()) {
        const std::string_view before = text;
        const bool isMarked = take(text, "m") || take(text, "c");
        const auto move = takeVector(text);
        if (!move) {
            return PieceError{Kind::BadVector, std::string(before)};
        }
        std::string_view written = before.substr(0, before.size() - text.size());
        written = written.substr(0, written.find_last_not_of(" \t;,") + 1);
        if (!isShortEnough(*move)) {
            return PieceError{Kind::MoveTooLong, std::string(written)};
        }
        if (isMarked && written.front() == leftOut) {
            omitted.append(omitted.empty() ? "" : " ").append(written);
        } else {
            piece.moves.push_back(*move);
        }
    }
    if (notes != nullptr && !omitted.empty()) {
        notes->push_back({PieceNote::Kind::OnlyCaptures, omitted});
    }
    return normalised(std::move(piece));
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (letter == b[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

std::string spelledAsName(std::string_view text) {
    std::string name(text);
    for (char& letter : name) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a')
                 : letter == ' '                ? '-'
                                                : letter;
    }
    return name;
}

ParsedPiece parseTrimmed(std::string_view text, std::vector<PieceNote>* notes = nullptr) {
    const std::string name = spelledAsName(text);
    if (name == "none") {
        return Piece{};
    }
    if (const auto named = std::ranges::find(names, name, &NamedPiece::name); named != names.end()) {
        return parseTrimmed(named->definition);
    }
    if (constexpr std::string_view prefix = "leaper:"; name.starts_with(prefix)) {
        const auto step = parsePoint(text.substr(prefix.size()));
        if (!step || !allSteps.contains(*step)) {
            return PieceError{step ? Kind::MoveTooLong : Kind::BadVector,
                              std::string(text.substr(prefix.size()))};
        }
        return leaper(*step);
    }
    if (text.find(',') != std::string_view::npos || text.find_first_of("0123456789+-(") == 0) {
        return parseVectors(text, 'c', notes);
    }
    ParsedPiece parsed = parseBetza(text, notes);
    if (const auto* error = std::get_if<PieceError>(&parsed);
        error != nullptr && error->kind != Kind::MissingAtom && error->kind != Kind::BadBend) {
        // A word with no capital after its first letter is more likely a name than broken notation.
        const NamedPiece nearest =
            std::ranges::min(names, {}, [&](const NamedPiece& n) { return editDistance(name, n.name); });
        const bool isClose = name.size() > 3 && editDistance(name, nearest.name) <= 2;
        if (isClose || (text.size() > 2 && text.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 1) ==
                                               std::string_view::npos)) {
            return PieceError{Kind::UnknownName, std::string(text),
                              isClose ? nearest.name : std::string_view()};
        }
    }
    return parsed;
}

/// Without the spaces round it, or the piece's letter that a line of variants.ini begins with.
std::string_view definitionIn(std::string_view text) {
    skip(text, spaces);
    if (text.size() > 1 && text[1] == ':' && letterNumber(text[0]) > 0) {
        text.remove_prefix(2);
        skip(text, spaces);
    }
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

} // namespace

std::span<const NamedPiece> namedPieces() {
    return names;
}

ParsedPiece parsePiece(std::string_view text, std::vector<PieceNote>* notes) {
    text = definitionIn(text);
    if (text.empty()) {
        return PieceError{Kind::Empty, {}};
    }
    ParsedPiece parsed = parseTrimmed(text, notes);
    if (const auto* piece = std::get_if<Piece>(&parsed);
        piece != nullptr && piece->moves.size() > mostMoves) {
        return PieceError{Kind::TooManyMoves, std::to_string(piece->moves.size())};
    }
    return parsed;
}

std::optional<Piece> otherCapturesOf(std::string_view text) {
    text = definitionIn(text);
    const bool hasVectors = text.find(',') != std::string_view::npos;
    const ParsedPiece moves = hasVectors ? parseVectors(text, 'c') : parseBetza(text);
    const ParsedPiece captures = hasVectors ? parseVectors(text, 'm') : parseBetzaCaptures(text);
    const auto* const piece = std::get_if<Piece>(&captures);
    return piece != nullptr && *piece != std::get<Piece>(moves) ? std::optional(*piece) : std::nullopt;
}

std::optional<Point> parsePoint(std::string_view text) {
    const auto move = takeVector(text);
    return move && *move == Move{move->step} && text.empty() ? std::optional(move->step) : std::nullopt;
}

std::optional<Point> parseChessSquare(std::string_view text) {
    skip(text, spaces);
    Coord file = 0;
    for (; !text.empty() && letterNumber(text.front()) > 0 && file <= widestKnightBoard;
         text.remove_prefix(1)) {
        file = file * alphabet + letterNumber(text.front());
    }
    const auto rank = takeDigits(text);
    skip(text, spaces);
    return file > 0 && rank && text.empty() ? std::optional(Point{file, *rank}) : std::nullopt;
}

std::optional<Point> parseSquare(std::string_view text) {
    const auto square = parseChessSquare(text);
    return square ? square : parsePoint(text);
}

std::variant<std::vector<Point>, std::string_view> parsePoints(std::string_view text) {
    std::vector<Point> points;
    for (skip(text, spaces); !text.empty();) {
        const std::string_view before = text;
        const auto square = takeSquare(text);
        if (!square) {
            return before;
        }
        points.push_back(*square);
    }
    return points;
}

std::string pointText(Point point) {
    return std::to_string(point.x) + ',' + std::to_string(point.y);
}

std::string fileName(Coord x) {
    std::string name;
    for (; x > 0; x = (x - 1) / alphabet) {
        name += static_cast<char>('a' + (x - 1) % alphabet);
    }
    std::ranges::reverse(name);
    return name;
}

std::string_view modifierOf(const Move& move) {
    if (move.hops()) {
        return move.hop == Hop::Cannon ? "p" : "g";
    }
    return move.lame ? "n" : "";
}

std::string vectorText(const Piece& piece, const std::string& use) {
    std::string text;
    for (const Move& move : piece.moves) {
        text.append(text.empty() ? "" : " ").append(use).append(modifierOf(move));
        text.append(move.bends() ? pointText(move.corner) + '>' : "").append(pointText(move.step));
        text.append(move.slides ? "*" : "").append(move.range > 0 ? std::to_string(move.range) : "");
    }
    return text.empty() ? "none" : text;
}

std::string briefText(const Piece& piece) {
    if (const auto name = nameOf(piece)) {
        return std::string(std::ranges::find(names, *name, &NamedPiece::name)->definition);
    }
    if (const auto betza = betzaText(piece)) {
        return *betza;
    }
    if (!piece.moves.empty() && piece == leaper(piece.moves.back().step)) {
        const Point step = piece.moves.back().step;
        return std::string("leaper:").append(pointText({step.y, step.x}));
    }
    return vectorText(piece);
}

std::string briefText(const Piece& piece, const Piece& captures) {
    std::map<std::string, Piece> byUse;
    for (const Move& move : piece.moves) {
        byUse[std::ranges::binary_search(captures.moves, move) ? "" : "m"].moves.push_back(move);
    }
    for (const Move& move : captures.moves) {
        if (!std::ranges::binary_search(piece.moves, move)) {
            byUse["c"].moves.push_back(move);
        }
    }
    std::string betza;
    std::string vectors;
    bool isSpelled = true;
    for (const char* use : {"", "m", "c"}) {
        if (const auto part = byUse.find(use); part != byUse.end()) {
            const std::optional<std::string> terms = betzaText(part->second, use);
            isSpelled = isSpelled && terms;
            betza += terms.value_or("");
            vectors.append(vectors.empty() ? "" : " ").append(vectorText(part->second, use));
        }
    }
    return isSpelled ? betza : vectors;
}

std::optional<std::string_view> nameOf(const Piece& piece) {
    for (const NamedPiece& named : names) {
        if (std::get<Piece>(parseTrimmed(named.definition)) == piece) {
            return named.name;
        }
    }
    return std::nullopt;
}

} // namespace linkleap
