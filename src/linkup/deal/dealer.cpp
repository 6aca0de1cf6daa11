#include "linkup/deal/dealer.h"

#include "linkup/deal/face_pool.h"
#include "linkup/deal/refiner.h"
#include "linkup/solve/pairing_off.h"
#include "linkup/solve/search/order_search.h"

namespace linkleap {
namespace {

/// Clears the shape with its `?` tiles blank, gives faces to the pairs that went, and refines that deal.
Deal dealFromPool(const Board& shape, const FacePool& pool, const Deck& deck, DealStyle style,
                  std::uint64_t seed, Effort& effort) {
    Random random(seed);
    Effort clearing(effort, Effort::oneSecond * 8);
    const bool hasBlanks = shape.undealtCount() > 0;
    Solution blankPlay;
    if (!hasBlanks) {
        blankPlay = solveBoard(shape, clearing);
    } else if (auto stuck = provablyStuckTiles(shape, clearing); !stuck.empty()) {
        blankPlay = {Verdict::Unwinnable, {}, std::move(stuck)};
    } else {
        blankPlay = searchOrders(shape, random.next(), clearing);
    }
    if (blankPlay.verdict == Verdict::Unwinnable) {
        return {.verdict = Verdict::Unwinnable,
                .stuck = std::move(blankPlay.stuck),
                .flaw = flawOf(shape, clearing)};
    }
    if (blankPlay.verdict == Verdict::Undecided) {
        return {};
    }
    const std::optional<std::vector<Pair>> couples = couplesOf(shape, blankPlay.moves, effort);
    if (!couples) {
        return {};
    }
    Deal deal{Verdict::Winnable, giveFaces(shape, *couples, pool, random), blankPlay.moves};
    giveListedLooks(deal.board, shape, *couples, deck, random);
    if (!hasBlanks) {
        deal.luck = style.luck ? measureLuck(deal.board, clearing) : std::nullopt;
        return deal;
    }
    if (style.luck && !RandomPlayer::canPlay(deal.board)) {
        style.luck.reset();
    }
    effort.spend(10 * static_cast<std::int64_t>(shape.bounds().area()));
    return refineDeal(shape, std::move(deal), style, random.next(), effort);
}

Deal dealFromDeck(const Board& shape, const Deck& deck, DealStyle style, std::uint64_t seed, Effort& effort) {
    FacePool pool(shape.labels().size());
    for (const Look look : deck) {
        ++pool[shape.faceOf(look)];
    }
    Deal deal = dealFromPool(shape, pool, deck, style, seed, effort);
    if (deal.verdict == Verdict::Winnable) {
        Random random(seed);
        giveLooks(deal.board, shape, deck, random);
    }
    return deal;
}

/// Takes every tile's look into the deck, and leaves a `?`.
Deck gatherDeck(Board& board) {
    Deck deck;
    for (const Point cell : board.tiles()) {
        deck.push_back(board.at(cell).look());
        board.set(cell, Cell::undealt());
    }
    return deck;
}

bool hasPairsLeftOut(const Board& board) {
    const std::vector<int> counts = board.lookCounts();
    LabelSet own = board.matchedLabels();
    for (const auto& [label, picture] : board.pictures) {
        own.insert(label);
    }
    for (Look look = 0; look < std::ssize(counts); ++look) {
        if (counts[look] > 0 && own.erase(board.label(look)) == 0) {
            return false; // a word from outside the list, which a fresh draw would lose
        }
    }
    return !own.empty();
}

} // namespace

int defaultFaceCount(int tiles) {
    return std::clamp((tiles + 2) / 4, 1, 42);
}

Deal dealBoard(const DealRequest& request, Effort& effort) {
    Board shape = request.shape;
    const DealChoices own = std::exchange(shape.dealing, {});
    const std::optional<int> faces = request.faces ? request.faces : own.faces;
    const std::optional<Difficulty> difficulty = request.difficulty ? request.difficulty : own.difficulty;
    const DealStyle style{request.luck || !difficulty ? request.luck : luckBand(*difficulty),
                          request.spreads};
    if (request.deck.empty() && !hasOwnPairs(shape)) {
        const FacePool pool =
            planFaces(shape, std::max(1, faces.value_or(defaultFaceCount(shape.tileCount()))));
        return dealFromPool(shape, pool, {}, style, request.seed, effort);
    }
    Random random(request.seed);
    const Deck deck = request.deck.empty() ? deckOfOwnPairs(shape, faces, random) : request.deck;
    return dealFromDeck(shape, deck, style, random.next(), effort);
}

DealRequest requestToDealAgain(const Board& board, std::uint64_t seed) {
    DealRequest request{board, seed};
    if (board.undealtCount() > 0) {
        return request;
    }
    request.deck = gatherDeck(request.shape);
    if (hasPairsLeftOut(board)) {
        request.deck.clear();
    }
    // Where two faces have odd counts, a tile of the one becomes a twin of the other.
    std::vector<int> counts = board.faceCounts();
    std::optional<Look> lone;
    for (Look& look : request.deck) {
        if (std::exchange(counts[board.faceOf(look)], 0) % 2 == 1) {
            look = lone.value_or(look);
            lone = lone ? std::nullopt : std::optional(look);
        }
    }
    return request;
}

Deal reshuffle(const Board& position, std::uint64_t seed, Effort& effort) {
    if (std::vector<Point> stuck = tilesOfUnevenFaces(position); !stuck.empty()) {
        return {.verdict = Verdict::Unwinnable, .stuck = std::move(stuck)};
    }
    if (!pairOff(position).isSettled) {
        return {};
    }
    Board shape = position;
    const Deck deck = gatherDeck(shape);
    return dealFromDeck(shape, deck, {}, seed, effort);
}

} // namespace linkleap
