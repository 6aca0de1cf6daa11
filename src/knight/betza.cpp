#include "knight/notation.h"
#include "knight/scene.h"
#include "solver/geometry.h"

#include <array>
#include <map>
#include <tuple>
#include <utility>

// Betza notation, with its prefixes meaning what they mean in Fairy-Stockfish.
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

void addMoves(Piece& piece, Point shape, Move move, const std::vector<Prefix>& prefixes) {
    for (std::size_t turn = 0; turn < headings.size(); ++turn) {
        const Heading& major = headings[turn];
        for (const Heading& minor : {headings[(turn + 1) % 4], headings[(turn + 3) % 4]}) {
            if (prefixes.empty() ||
                std::ranges::any_of(prefixes, [&](Prefix p) { return picks(p, major, minor); })) {
                move.step = major.unit * shape.x + minor.unit * shape.y;
                piece.moves.push_back(move);
            }
        }
    }
}

void addAtom(Piece& piece, const Atom& atom, const Move& manner, std::vector<Prefix> prefixes) {
    // A straight leap has no minor heading, so each letter of a pair speaks for itself: fsW is fW and sW.
    if (atom.shape.y == 0 && !atom.secondShape) {
        for (const Prefix pair : std::exchange(prefixes, {})) {
            prefixes.push_back({pair[0], pair[0]});
            prefixes.push_back({pair[1], pair[1]});
        }
    }
    addMoves(piece, atom.shape, manner, prefixes);
    if (atom.secondShape) {
        addMoves(piece, *atom.secondShape, manner, prefixes);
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

/// An atom with what stands before and after it, such as the fmR3 of fmR3cB.
struct Term {
    std::vector<Prefix> directions;
    std::string modifiers;
    const Atom* atom = nullptr;
    bool rides = false;
    /// 0 for any number of steps.
    Coord range = 0;

    bool has(char modifier) const { return isAmong(modifier, modifiers); }
};

/// Takes a term from the front. It has no atom if the text ends first, or has a letter that is not known.
Term takeTerm(std::string_view& text) {
    Term term;
    while (!text.empty() && isAmong(text.front(), "fblrvshmciengp")) {
        const bool paired = text.size() > 1 && isAmong(text[0], "fblrvsh") && pairUp(text[0], text[1]);
        if (isAmong(text.front(), "fblrvsh")) {
            term.directions.push_back({text[0], text[paired ? 1 : 0]});
        } else {
            term.modifiers += text.front();
        }
        text.remove_prefix(paired ? 2 : 1);
    }
    const auto* const atom = std::ranges::find(atoms.data(), atoms.data() + atoms.size(),
                                               text.empty() ? '\0' : text.front(), &Atom::letter);
    if (atom == atoms.data() + atoms.size()) {
        return term;
    }
    term.atom = atom;
    text.remove_prefix(1);
    const bool doubled = text.starts_with(atom->letter);
    const std::size_t suffix = doubled ? 1 : std::min(text.find_first_not_of("0123456789"), text.size());
    for (const char digit : text.substr(0, doubled ? 0 : suffix)) {
        term.range = std::min(term.range * 10 + (digit - '0'), longestMove + 1);
    }
    term.rides = atom->slides || suffix > 0;
    text.remove_prefix(suffix);
    return term;
}

/// How the term's moves are made, whatever their steps. As in Fairy-Stockfish, a hop always rides, and one
/// of range 1 is a grasshopper's.
Move mannerOf(const Term& term) {
    const auto range = static_cast<std::uint8_t>(term.range);
    if (!term.has('p') && !term.has('g')) {
        return {{}, term.rides, range, term.has('n') && !term.rides};
    }
    return {{},
            true,
            range == 1 ? std::uint8_t{0} : range,
            false,
            term.has('g') || range == 1 ? Hop::Grasshopper : Hop::Cannon};
}

std::optional<PieceNote::Kind> noteOn(const Term& term) {
    using Note = PieceNote::Kind;
    const std::pair<bool, Note> checks[] = {{term.has('i'), Note::OnlyFirstMove},
                                            {term.has('c') && !term.has('m'), Note::OnlyCaptures},
                                            {term.has('e'), Note::EnPassant},
                                            {term.has('n') && mannerOf(term).slides, Note::LameRider}};
    for (const auto& [holds, note] : checks) {
        if (holds) {
            return note;
        }
    }
    return std::nullopt;
}

/// The term that makes the move in every direction, if its step has a letter.
std::string termFor(const Move& move, const Atom& atom) {
    const bool hasOwnLetter = move.slides && atom.shape.x == 1;
    const char letter = !hasOwnLetter ? atom.letter : atom.shape.y == 0 ? 'R' : 'B';
    std::string term(modifierOf(move));
    term.append(move.slides && !hasOwnLetter && move.range == 0 ? 2 : 1, letter);
    return move.range > 0 ? term + std::to_string(move.range) : term;
}

bool spells(const std::string& text, const Piece& piece) {
    const ParsedPiece parsed = parseBetza(text);
    const auto* const read = std::get_if<Piece>(&parsed);
    return read != nullptr && *read == piece;
}

} // namespace

ParsedPiece parseBetza(std::string_view text, std::vector<PieceNote>* notes) {
    Piece piece;
    while (text.find_first_not_of(' ') != std::string_view::npos) {
        text.remove_prefix(text.find_first_not_of(' '));
        const std::string_view before = text;
        const Term term = takeTerm(text);
        const std::string written(before.substr(0, before.size() - text.size()));
        if (term.atom == nullptr) {
            return text.empty() ? PieceError{Kind::MissingAtom, written}
                                : PieceError{isAmong(text.front(), "jaz") ? Kind::UnsupportedModifier
                                                                          : Kind::UnknownLetter,
                                             characterAt(text, 0)};
        }
        if (term.range * term.atom->shape.x > longestMove) {
            return PieceError{Kind::MoveTooLong, written};
        }
        Piece part;
        addAtom(part, *term.atom, mannerOf(term), term.directions);
        if (part.moves.empty()) {
            return PieceError{Kind::NoSuchDirection, written};
        }
        const auto note = noteOn(term);
        if (note && notes != nullptr) {
            notes->push_back({*note, written});
        }
        if (!note || note == PieceNote::Kind::LameRider) {
            piece.moves.insert(piece.moves.end(), part.moves.begin(), part.moves.end());
            piece = normalised(std::move(piece));
        }
    }
    return piece;
}

std::optional<std::string> betzaText(const Piece& piece) {
    // Rooks and bishops come first, and then the atoms in their order.
    std::map<std::tuple<bool, std::ptrdiff_t, std::string>, Piece> terms;
    for (const Move& move : piece.moves) {
        const Coord longer = kingLength(move.step);
        const Point shape{longer, taxicabLength(move.step) - longer};
        const auto rank = std::ranges::find(atoms, shape, &Atom::shape) - atoms.begin();
        if (rank == std::ssize(atoms)) {
            return std::nullopt;
        }
        terms[{!move.slides || longer > 1, rank, termFor(move, atoms[rank])}].moves.push_back(move);
    }
    // Any other choice of directions is easier to read as vectors.
    constexpr std::array prefixes{"", "f", "b", "v", "s", "fs", "bs", "fh", "bh", "hr", "hl"};
    std::string text;
    for (const auto& term : terms) {
        const auto& letters = std::get<std::string>(term.first);
        const auto* const prefix = std::ranges::find_if(
            prefixes.data(), prefixes.data() + prefixes.size(),
            [&](const char* directions) { return spells(directions + letters, term.second); });
        if (prefix == prefixes.data() + prefixes.size()) {
            return std::nullopt;
        }
        text += *prefix + letters;
    }
    return !text.empty() && spells(text, piece) ? std::optional(text) : std::nullopt;
}

} // namespace linkleap
