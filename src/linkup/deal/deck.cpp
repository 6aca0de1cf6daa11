#include "linkup/deal/deck.h"

#include <cmath>
#include <set>

namespace linkleap {
namespace {

using OwnPair = std::array<Look, 2>;

/// A match of three labels, a b c, gives a-b and c-a. A picture that has no match pairs with itself.
std::vector<OwnPair> ownPairsOf(Board& board) {
    std::vector<OwnPair> pairs;
    const LabelSet matched = board.matchedLabels();
    for (const Match& match : board.matches()) {
        for (std::size_t first = 0; first < match.size(); first += 2) {
            pairs.push_back({board.lookFor(match[first]), board.lookFor(match[(first + 1) % match.size()])});
        }
    }
    for (const auto& [label, picture] : board.pictures) {
        if (!matched.contains(label)) {
            pairs.push_back({board.lookFor(label), board.lookFor(label)});
        }
    }
    return pairs;
}

/// For each face with an odd count, the look of its group that the board has fewest of.
Deck missingPartners(const Board& shape) {
    const std::vector<int> ofLook = shape.lookCounts();
    const std::vector<int> ofFace = shape.faceCounts();
    std::map<Face, Look> rarest;
    for (Look look = 0; look < std::ssize(ofLook); ++look) {
        if (const Face face = shape.faceOf(look); ofFace[face] % 2 == 1) {
            Look& known = rarest.emplace(face, look).first->second;
            known = ofLook[look] < ofLook[known] ? look : known;
        }
    }
    Deck partners;
    for (const auto& [face, look] : rarest) {
        partners.push_back(look);
    }
    return partners;
}

} // namespace

bool hasOwnPairs(const Board& board) {
    return !board.matches().empty() || !board.pictures.empty();
}

Deck deckOfOwnPairs(Board& shape, std::optional<int> faces, Random& random) {
    std::vector<OwnPair> pairs = ownPairsOf(shape);
    const std::vector<int> placed = shape.faceCounts();
    random.shuffle(pairs);
    std::ranges::stable_sort(pairs, {}, [&](OwnPair pair) { return placed[shape.faceOf(pair[0])]; });
    if (faces) {
        std::set<Face> chosen;
        std::vector<OwnPair> kept;
        for (const OwnPair pair : pairs) {
            if (const Face face = shape.faceOf(pair[0]);
                chosen.contains(face) || std::ssize(chosen) < std::max(1, *faces)) {
                chosen.insert(face);
                kept.push_back(pair);
            }
        }
        pairs = std::move(kept);
    }
    Deck deck = missingPartners(shape);
    const std::size_t blanks = shape.undealtCount();
    for (std::size_t next = 0; deck.size() + 2 <= blanks; next = (next + 1) % pairs.size()) {
        deck.insert(deck.end(), pairs[next].begin(), pairs[next].end());
    }
    return deck;
}

Board shapeForPairs(int pairs) {
    const int tiles = 2 * pairs;
    const int square = static_cast<int>(std::sqrt(tiles));
    for (int height = square; 5 * height * height >= 2 * tiles; --height) {
        if (tiles % height == 0 && tiles / height <= Board::maxSide) {
            return {tiles / height, height, Cell::undealt()};
        }
    }
    const int width = std::min(square + 1, Board::maxSide);
    Board shape(width, (tiles + width - 1) / width, Cell::undealt());
    const int spare = width * shape.height() - tiles;
    for (int gap = 0; gap < spare; ++gap) { // from the two ends in turn
        shape.set({gap % 2 == 0 ? width - gap / 2 : 1 + gap / 2, shape.height()}, {});
    }
    return shape;
}

void giveLooks(Board& dealt, const Board& shape, Deck deck, Random& random) {
    random.shuffle(deck);
    std::vector<std::vector<Look>> looksOfFace(dealt.labels().size());
    for (const Look look : deck) {
        looksOfFace[dealt.faceOf(look)].push_back(look);
    }
    // A face that was placed by hand may have been dealt more tiles than the deck has for it.
    std::vector<std::size_t> given(looksOfFace.size());
    for (const Point cell : shape.tiles()) {
        const Face face = dealt.at(cell).face();
        if (const std::vector<Look>& looks = looksOfFace[face];
            shape.at(cell).isUndealt() && !looks.empty()) {
            dealt.set(cell, Cell::tile(looks[given[face]++ % looks.size()]));
        }
    }
}

} // namespace linkleap
