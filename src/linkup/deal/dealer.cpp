#include "linkup/deal/dealer.h"

#include "linkup/deal/face_pool.h"
#include "linkup/deal/keys.h"
#include "linkup/deal/refiner.h"
#include "linkup/deal/sprinkling.h"
#include "linkup/rules/gravity.h"
#include "linkup/solve/pairing_off.h"
#include "linkup/solve/proof.h"
#include "linkup/solve/search/order_search.h"

namespace linkleap {
namespace {

/// Where the faces come from. The deck is empty if they are numbers.
struct Stock {
    FacePool pool;
    /// Its keys are then among what is dealt.
    bool shapeHasLocks = false;
    Deck deck{};
};

/// The deal in which the tiles that these moves take together are twins. Undecided if the effort is spent, or
/// if the moves do not wait for the keys.
Deal dealAlong(const Board& shape, std::vector<Pair> moves, const Stock& stock, Random& random,
               Effort& effort) {
    const std::optional<std::vector<Pair>> couples = couplesOf(shape, moves, effort);
    if (!couples) {
        return {};
    }
    Deal deal{Verdict::Winnable, giveFaces(shape, *couples, stock.pool, random), std::move(moves)};
    giveListedLooks(deal.board, shape, *couples, stock.deck, random);
    if (!stock.shapeHasLocks) {
        return deal;
    }
    giveLooks(deal.board, shape, stock.deck, random); // a lock waits for a look, and not for a face
    return bringKeysForward(deal.board, shape, *couples, random) && clearsBoard(deal.board, deal.proof)
               ? deal
               : Deal();
}

/// For a shape whose locks were reached too soon. These games keep away from them until every key can have
/// gone.
Deal dealKeysFirst(const Board& shape, const Stock& stock, Random& random, Effort& effort) {
    int keyTiles = 0;
    for (const Look key : keysOf(shape)) {
        keyTiles += stock.pool[shape.faceOf(key)];
    }
    for (int tries = 0; tries < 40 && !effort.isSpent(); ++tries) {
        std::vector<Pair> moves = openingBeforeLocks(shape, (keyTiles + 1) / 2, random, effort);
        Board rest = shape;
        for (const Pair move : moves) {
            removePair(rest, move);
        }
        Effort part(effort, Effort::oneSecond / 4 + 2'000 * std::int64_t{shape.tileCount()});
        const Solution ending = searchOrders(rest, random.next(), part);
        if (ending.verdict != Verdict::Winnable) {
            continue;
        }
        moves.insert(moves.end(), ending.moves.begin(), ending.moves.end());
        if (Deal deal = dealAlong(shape, std::move(moves), stock, random, effort);
            deal.verdict == Verdict::Winnable) {
            return deal;
        }
    }
    return {};
}

/// Clears the shape with its `?` tiles blank, gives faces to the pairs that went, and refines that deal.
Deal dealFromStock(const Board& shape, const Stock& stock, DealStyle style, std::uint64_t seed,
                   Effort& effort) {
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
    Deal deal = dealAlong(shape, std::move(blankPlay.moves), stock, random, effort);
    if (deal.verdict != Verdict::Winnable && stock.shapeHasLocks) {
        deal = dealKeysFirst(shape, stock, random, clearing);
    }
    if (deal.verdict != Verdict::Winnable) {
        return deal;
    }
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
    const Stock stock{pool, Specials::on(shape).locks, deck};
    Deal deal = dealFromStock(shape, stock, style, seed, effort);
    if (deal.verdict == Verdict::Winnable && !stock.shapeHasLocks) {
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

/// One of the looks that the deal will have in any case.
Look keyToSprinkle(DealRequest& request, Random& random) {
    Board& shape = request.shape;
    if (!request.deck.empty()) {
        return random.pick(request.deck);
    }
    if (hasOwnPairs(shape)) {
        return random.pick(ownPairsOf(shape))[0];
    }
    const int faces =
        request.faces.value_or(shape.dealing.faces.value_or(defaultFaceCount(shape.tileCount())));
    return shape.lookFor(
        std::to_string(1 + random.below(std::clamp(faces, 1, defaultFaceCount(shape.tileCount())))));
}

Deal dealSprinkled(DealRequest request, Effort& effort) {
    const Specials wanted = std::exchange(request.sprinkles, {});
    Random random(request.seed);
    const Look key = keyToSprinkle(request, random);
    for (int thinning = 0; thinning < 3 && !effort.isSpent(); ++thinning) {
        DealRequest marked = request;
        marked.shape = sprinkled(request.shape, wanted, key, thinning, random);
        if (Deal deal = dealBoard(marked, effort); deal.verdict == Verdict::Winnable) {
            return deal;
        }
    }
    return dealBoard(request, effort);
}

} // namespace

int defaultFaceCount(int tiles) {
    return std::clamp((tiles + 2) / 4, 1, 42);
}

Deal dealBoard(const DealRequest& request, Effort& effort) {
    if (request.sprinkles.any() && request.shape.undealtCount() > 0) {
        return dealSprinkled(request, effort);
    }
    Board shape = request.shape;
    const DealChoices own = std::exchange(shape.dealing, {});
    const std::optional<int> faces = request.faces ? request.faces : own.faces;
    const std::optional<Difficulty> difficulty = request.difficulty ? request.difficulty : own.difficulty;
    const DealStyle style{request.luck || !difficulty ? request.luck : luckBand(*difficulty),
                          request.spreads};
    if (request.deck.empty() && !hasOwnPairs(shape)) {
        const FacePool pool =
            planFaces(shape, std::max(1, faces.value_or(defaultFaceCount(shape.tileCount()))));
        return dealFromStock(shape, {pool, Specials::on(shape).locks}, style, request.seed, effort);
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
