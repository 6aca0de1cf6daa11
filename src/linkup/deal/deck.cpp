#include "linkup/deal/deck.h"

#include "linkup/deal/keys.h"
#include "linkup/rules/marks.h"
#include "linkup/solve/pairing_off.h"

#include <set>

namespace linkleap {
namespace {

/// For each tile that finds no partner, the look that matches it of which the board has fewest.
Deck missingPartners(const Board& shape) {
    std::vector<int> counts = shape.lookCounts();
    std::vector<Deck> looksOfFace(counts.size());
    for (Look look = 0; look < std::ssize(counts); ++look) {
        looksOfFace[shape.faceOf(look)].push_back(look);
    }
    Deck partners;
    for (const Look lone : pairOff(shape).leftOver) {
        const auto listed = shape.pairsOf(lone);
        partners.push_back(
            listed.empty() ? std::ranges::min(looksOfFace[shape.faceOf(lone)], {},
                                              [&](Look look) { return counts[look]; })
                           : std::ranges::min(listed, {}, [&](LookPair pair) { return counts[pair[1]]; })[1]);
        ++counts[partners.back()];
    }
    return partners;
}

} // namespace

bool hasOwnPairs(const Board& board) {
    return !board.pairs().empty() || !board.matches().empty() || !board.pictures.empty();
}

std::vector<LookPair> ownPairsOf(Board& board) {
    std::vector<LookPair> pairs;
    const LabelSet matched = board.matchedLabels();
    for (const Match& match : board.matches()) {
        for (std::size_t first = 0; first < match.size(); first += 2) {
            pairs.push_back({board.lookFor(match[first]), board.lookFor(match[(first + 1) % match.size()])});
        }
    }
    for (const ListedPair& pair : board.pairs()) {
        pairs.push_back({board.lookFor(pair[0]), board.lookFor(pair[1])});
    }
    for (const auto& [label, picture] : board.pictures) {
        if (!matched.contains(label)) {
            pairs.push_back({board.lookFor(label), board.lookFor(label)});
        }
    }
    return pairs;
}

Deck deckOfOwnPairs(Board& shape, std::optional<int> faces, Random& random) {
    std::vector<LookPair> pairs = ownPairsOf(shape);
    const std::vector<int> placed = shape.faceCounts();
    random.shuffle(pairs);
    std::ranges::stable_sort(pairs, {}, [&](LookPair pair) { return placed[shape.faceOf(pair[0])]; });
    if (faces) {
        std::set<Face> chosen;
        std::vector<LookPair> kept;
        for (const LookPair pair : pairs) {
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
    const auto hasAnyOf = [](const std::vector<Look>& looks) {
        return [looks](LookPair pair) { return std::ranges::find_first_of(pair, looks) != pair.end(); };
    };
    for (const Look key : missingKeys(shape)) {
        if (std::ranges::none_of(pairs, hasAnyOf({key}))) {
            pairs.push_back(shape.isListed(key) ? shape.pairsOf(key).front() : LookPair{key, key});
        }
    }
    std::ranges::stable_partition(pairs, hasAnyOf(missingKeys(shape)));
    for (const auto hasKey = hasAnyOf(keysOf(shape)); deck.size() + 2 <= blanks;) {
        for (auto next = pairs.begin(); next != pairs.end() && deck.size() + 2 <= blanks; ++next) {
            deck.insert(deck.end(), next->begin(), next->end());
        }
        // Keys must go before all that they lock, so they do not come round again with the list.
        if (!std::ranges::all_of(pairs, hasKey)) {
            std::erase_if(pairs, hasKey);
        }
    }
    return deck;
}

void giveListedLooks(Board& dealt, const Board& shape, const std::vector<Pair>& couples, Deck deck,
                     Random& random) {
    std::vector<Pair> blanks; // the couples of two `?`
    std::vector<Pair> halves; // those of a `?` and a tile that was placed by hand
    for (const Pair couple : couples) {
        if (shape.at(couple.first).isUndealt() && dealt.isListed(dealt.at(couple.first).look())) {
            (shape.at(couple.second).isUndealt() ? blanks : halves).push_back(couple);
        }
    }
    for (const Pair half : halves) {
        deck.push_back(shape.at(half.second).look());
    }
    std::multiset<LookPair> stock; // each pair either way round
    for (const auto& [first, second] : pairOff(dealt, deck).listed) {
        stock.insert({LookPair{first, second}, LookPair{second, first}});
    }
    for (const Pair half : halves) {
        const Look placed = shape.at(half.second).look();
        LookPair pair = dealt.pairsOf(placed).front();
        if (const auto found = stock.lower_bound({placed, 0});
            found != stock.end() && (*found)[0] == placed) {
            pair = stock.extract(found).value();
            stock.erase(stock.find({pair[1], pair[0]}));
        }
        dealt.set(half.first, Cell::tile(pair[1]));
    }
    std::map<Face, std::vector<LookPair>> pairsOfFace;
    while (!stock.empty()) {
        const LookPair pair = stock.extract(stock.begin()).value();
        stock.erase(stock.find({pair[1], pair[0]}));
        pairsOfFace[dealt.faceOf(pair[0])].push_back(pair);
    }
    random.shuffle(blanks);
    for (const Pair couple : blanks) {
        const Face face = dealt.at(couple.first).face();
        std::vector<LookPair>& pairs = pairsOfFace[face];
        LookPair pair = pairs.empty() ? dealt.pairsOf(face).front() : pairs.back();
        pairs.resize(pairs.empty() ? 0 : pairs.size() - 1);
        random.shuffle(pair); // or the questions would tend to one side of the board
        dealt.set(couple.first, Cell::tile(pair[0]));
        dealt.set(couple.second, Cell::tile(pair[1]));
    }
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
            shape.at(cell).isUndealt() && !looks.empty() && !dealt.isListed(face)) {
            dealt.set(cell, Cell::tile(looks[given[face]++ % looks.size()]));
        }
    }
}

} // namespace linkleap
