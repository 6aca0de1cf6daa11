#include "knight/notation.h"
#include "solver/geometry.h"

#include <array>
#include <utility>

// Betza notation, with the direction prefixes meaning what they mean in Fairy-Stockfish.
namespace linkleap {
namespace {

using Kind = PieceError::Kind;

/// A letter's leaps, each as the long and the short side of it.
struct Atom {
    char letter;
    Point shape;
    bool slides = false;
    std::optional<Point> secondShape = std::nullopt;
};

constexpr auto atoms = std::to_array<Atom>({{'W', {1, 0}},
                                            {'F', {1, 1}},
                                            {'D', {2, 0}},
                                            {'N', {2, 1}},
                                            {'A', {2, 2}},
                                            {'H', {3, 0}},
                                            {'C', {3, 1}},
                                            {'L', {3, 1}},
                                            {'Z', {3, 2}},
                                            {'J', {3, 2}},
                                            {'G', {3, 3}},
                                            {'K', {1, 0}, false, Point{1, 1}},
                                            {'R', {1, 0}, true},
                                            {'B', {1, 1}, true},
                                            {'Q', {1, 0}, true, Point{1, 1}}});

struct Heading {
    char letter;
    char axis;
    Point unit;
};

/// Clockwise.
constexpr auto headings = std::to_array<Heading>(
    {{'f', 'v', {0, 1}}, {'r', 's', {1, 0}}, {'b', 'v', {0, -1}}, {'l', 's', {-1, 0}}});

/// A direction prefix as two letters: the `fr` of frN, or `ff` for the lone letter of fN.
using Prefix = std::array<char, 2>;

bool isAmong(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

bool pairUp(char first, char second) {
    return first == second || (isAmong(first, "fbvh") && isAmong(second, "lrsh")) ||
           (isAmong(first, "lrsh") && isAmong(second, "fbvh"));
}

/// Whether the prefix picks the leap that goes mostly `major` and a little `minor`.
bool picks(Prefix prefix, const Heading& major, const Heading& minor) {
    const auto [first, second] = prefix;
    const bool namesMajor = second == major.letter || second == major.axis;
    if (first == second) {
        return namesMajor;
    }
    if (first == 'h') { // the right-handed or the left-handed four
        return second == (cross(major.unit, minor.unit) < 0 ? 'r' : 'l');
    }
    if (second == 'h') { // a half of the board
        return first == major.letter || first == minor.letter;
    }
    return first == minor.letter && namesMajor;
}

void addMoves(Piece& piece, Point shape, bool slides, const std::vector<Prefix>& prefixes) {
    for (std::size_t turn = 0; turn < headings.size(); ++turn) {
        const Heading& major = headings[turn];
        for (const Heading& minor : {headings[(turn + 1) % 4], headings[(turn + 3) % 4]}) {
            if (prefixes.empty() ||
                std::ranges::any_of(prefixes, [&](Prefix p) { return picks(p, major, minor); })) {
                piece.moves.push_back({major.unit * shape.x + minor.unit * shape.y, slides});
            }
        }
    }
}

void addAtom(Piece& piece, const Atom& atom, bool slides, std::vector<Prefix> prefixes) {
    // A straight leap has no minor heading, so each letter of a pair speaks for itself: fsW is fW and sW.
    if (atom.shape.y == 0 && !atom.secondShape) {
        for (const Prefix pair : std::exchange(prefixes, {})) {
            prefixes.push_back({pair[0], pair[0]});
            prefixes.push_back({pair[1], pair[1]});
        }
    }
    addMoves(piece, atom.shape, slides, prefixes);
    if (atom.secondShape) {
        addMoves(piece, *atom.secondShape, slides, prefixes);
    }
}

/// The character that starts at `at`, with all of its bytes.
std::string characterAt(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && (text[end] & 0xC0) == 0x80) {
        ++end;
    }
    return std::string(text.substr(at, end - at));
}

} // namespace

ParsedPiece parseBetza(std::string_view text) {
    Piece piece;
    std::vector<Prefix> prefixes;
    std::size_t termStart = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const char next = at + 1 < text.size() ? text[at + 1] : '\0';
        const auto term = [&](std::size_t end) {
            return std::string(text.substr(termStart, end - termStart));
        };
        if (const auto atom = std::ranges::find(atoms, letter, &Atom::letter); atom != atoms.end()) {
            if (next >= '1' && next <= '9') {
                return PieceError{Kind::LimitedRange, term(at + 2)};
            }
            const bool doubled = next == letter || next == '0';
            at += doubled ? 1 : 0;
            const std::size_t before = piece.moves.size();
            addAtom(piece, *atom, atom->slides || doubled, std::exchange(prefixes, {}));
            if (piece.moves.size() == before) {
                return PieceError{Kind::NoSuchDirection, term(at + 1)};
            }
            piece = normalised(std::move(piece));
            termStart = at + 1;
        } else if (isAmong(letter, "fblrvsh")) {
            const bool paired = pairUp(letter, next);
            prefixes.push_back({letter, paired ? next : letter});
            at += paired ? 1 : 0;
        } else if (letter == ' ' && termStart == at) {
            ++termStart;
        } else if (letter != 'm') { // m is "without capturing", which is every move here
            return PieceError{isAmong(letter, "cpgniejaz") ? Kind::UnsupportedModifier : Kind::UnknownLetter,
                              characterAt(text, at)};
        }
    }
    if (termStart < text.size()) {
        return PieceError{Kind::MissingAtom, std::string(text.substr(termStart))};
    }
    return piece;
}

} // namespace linkleap
