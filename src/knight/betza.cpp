#include "knight/notation.h"
#include "knight/scene.h"
#include "solver/geometry.h"

#include <array>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

// Betza notation, with its prefixes meaning what they mean in Fairy-Stockfish, and H. G. Muller's brackets
// for bent moves.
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
    /// In a bent term such as [F?R], the atom is the R, and this is the F.
    const Atom* firstLeap = nullptr;
    bool mayStopAtCorner = false;

    bool has(char modifier) const { return isAmong(modifier, modifiers); }
};

/// Takes a letter from the front if it is one of `letters`, and an atom's.
const Atom* takeAtom(std::string_view& text, std::string_view letters = "WFDNAHCLZJGKRBQ") {
    if (text.empty() || !isAmong(text.front(), letters)) {
        return nullptr;
    }
    const Atom* const atom = &*std::ranges::find(atoms, text.front(), &Atom::letter);
    text.remove_prefix(1);
    return atom;
}

/// Takes the doubled letter or the range that follows the term's atom.
void takeSuffix(std::string_view& text, Term& term) {
    const bool doubled = text.starts_with(term.atom->letter);
    const std::size_t suffix = doubled ? 1 : std::min(text.find_first_not_of("0123456789"), text.size());
    for (const char digit : text.substr(0, doubled ? 0 : suffix)) {
        term.range = std::min(term.range * 10 + (digit - '0'), longestMove + 1);
    }
    term.rides = term.atom->slides || suffix > 0;
    text.remove_prefix(suffix);
}

/// Takes the brackets of a bent term. If they hold anything else, the text and the term stay as they are.
void takeBend(std::string_view& text, Term& term) {
    std::string_view rest = text.substr(1);
    Term bent = term;
    bent.firstLeap = takeAtom(rest, "WFDA");
    bent.mayStopAtCorner = rest.starts_with('?');
    if (bent.firstLeap == nullptr || !(bent.mayStopAtCorner || rest.starts_with('-'))) {
        return;
    }
    rest.remove_prefix(1);
    bent.atom = takeAtom(rest, "WFRB");
    if (bent.atom == nullptr) {
        return;
    }
    takeSuffix(rest, bent);
    if (rest.starts_with(']') && !bent.has('n') && !bent.has('p') && !bent.has('g')) {
        term = bent;
        text = rest.substr(1);
    }
}

/// Takes a term from the front. It has no atom if the text ends first, or goes on in a way that is not known.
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
    if (text.starts_with('[')) {
        takeBend(text, term);
    } else if (term.atom = takeAtom(text); term.atom != nullptr) {
        takeSuffix(text, term);
    }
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

/// A bent term's directions pick among its first leaps.
Piece movesOf(const Term& term) {
    Piece piece;
    if (term.firstLeap == nullptr) {
        addAtom(piece, *term.atom, mannerOf(term), term.directions);
        return piece;
    }
    Piece leaps;
    addAtom(leaps, *term.firstLeap, {}, term.directions);
    Move onward = mannerOf(term);
    onward.step = term.atom->shape;
    for (const Move& leap : leaps.moves) {
        std::ranges::copy(bentMoves(leap.step, onward), std::back_inserter(piece.moves));
        if (term.mayStopAtCorner) {
            piece.moves.push_back(leap);
        }
    }
    return piece;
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

/// For a term with no atom. `rest` is the text that it stopped at.
PieceError faultAt(const std::string& written, std::string_view rest) {
    if (rest.empty()) {
        return {Kind::MissingAtom, written};
    }
    if (rest.starts_with('[')) {
        return {Kind::BadBend,
                written + std::string(rest.substr(0, std::min(rest.find(']'), rest.size()) + 1))};
    }
    return {isAmong(rest.front(), "jaz") ? Kind::UnsupportedModifier : Kind::UnknownLetter,
            characterAt(rest, 0)};
}

/// The moves of the terms that `keeps` accepts. It is also given each term as it is written.
ParsedPiece parseTerms(std::string_view text,
                       const std::function<bool(const Term&, const std::string&)>& keeps) {
    Piece piece;
    while (text.find_first_not_of(' ') != std::string_view::npos) {
        text.remove_prefix(text.find_first_not_of(' '));
        const std::string_view before = text;
        const Term term = takeTerm(text);
        const std::string written(before.substr(0, before.size() - text.size()));
        if (term.atom == nullptr) {
            return faultAt(written, text);
        }
        const Piece part = movesOf(term);
        if (part.moves.empty()) {
            return PieceError{Kind::NoSuchDirection, written};
        }
        if (term.range * term.atom->shape.x + kingLength(part.moves.front().corner) > longestMove) {
            return PieceError{Kind::MoveTooLong, written};
        }
        if (keeps(term, written)) {
            piece.moves.insert(piece.moves.end(), part.moves.begin(), part.moves.end());
            piece = normalised(std::move(piece));
        }
    }
    return piece;
}

/// Null if no letter has that step.
const Atom* atomOf(Point step) {
    const Coord longer = kingLength(step);
    const auto index =
        std::ranges::find(atoms, Point{longer, taxicabLength(step) - longer}, &Atom::shape) - atoms.begin();
    return index < std::ssize(atoms) ? &atoms[index] : nullptr;
}

/// The directions that make the term spell those moves. Any other choice is easier to read as vectors.
std::optional<std::string> directionsFor(const std::string& term, const Piece& moves) {
    for (const char* prefix : {"", "f", "b", "v", "s", "fs", "bs", "fh", "bh", "hr", "hl"}) {
        if (spells(prefix + term, moves)) {
            return prefix;
        }
    }
    return std::nullopt;
}

} // namespace

ParsedPiece parseBetza(std::string_view text, std::vector<PieceNote>* notes) {
    return parseTerms(text, [notes](const Term& term, const std::string& written) {
        const auto note = noteOn(term);
        if (note && notes != nullptr) {
            notes->push_back({*note, written});
        }
        return !note || note == PieceNote::Kind::LameRider;
    });
}

ParsedPiece parseBetzaCaptures(std::string_view text) {
    return parseTerms(text, [](const Term& term, const std::string& /*written*/) {
        return !term.has('i') && (term.has('c') || !(term.has('m') || term.has('e')));
    });
}

std::optional<std::string> betzaText(const Piece& piece, const std::string& use) {
    // Bent moves come first, then rooks and bishops, and then the atoms in their order.
    std::map<std::tuple<int, const Atom*, std::string>, Piece> terms;
    for (const Move& move : piece.moves) {
        const Atom* const atom = atomOf(padSquareOf(move));
        if (atom == nullptr) {
            return std::nullopt;
        }
        std::string letters = termFor(move, *atomOf(move.step));
        if (move.bends()) {
            letters = std::string{'[', atom->letter, '-'}.append(letters).append("]");
        }
        const int rank = move.bends() ? 0 : move.slides && atom->shape.x == 1 ? 1 : 2;
        terms[{rank, atom, letters}].moves.push_back(move);
    }
    std::vector<std::string> words;
    for (const auto& [key, moves] : terms) {
        const auto& letters = std::get<std::string>(key);
        const auto directions = directionsFor(letters, moves);
        if (!directions) {
            return std::nullopt;
        }
        // A leap to the corner of a bent term is written within it: [F-R] and F make [F?R].
        const std::string opening = *directions + '[' + letters;
        const auto bend =
            std::ranges::find_if(words, [&](const std::string& word) { return word.starts_with(opening); });
        if (bend != words.end()) {
            (*bend)[opening.size()] = '?';
        } else {
            words.push_back(*directions + letters);
        }
    }
    const auto joined = [&words](const std::string& prefix) {
        std::string text;
        for (const std::string& word : words) {
            text += prefix + word;
        }
        return text;
    };
    return !words.empty() && spells(joined({}), piece) ? std::optional(joined(use)) : std::nullopt;
}

} // namespace linkleap
