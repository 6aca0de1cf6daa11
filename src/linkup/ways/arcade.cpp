#include "linkup/ways/arcade.h"

#include "linkup/session/game_setup.h"
#include "solver/random.h"

#include <charconv>

namespace linkleap {
namespace {

/// One board in so many is linked by another piece.
constexpr std::size_t boardsPerGuest = 4;

/// Small, and with no gravity, as such links take longer to see.
Board guestBoard(std::size_t index, const std::vector<LinkPiece>& guests) {
    Board shape(index < 2 ? 6 : 8, 4, Cell::undealt());
    shape.rules.link = guests[index % guests.size()];
    return shape;
}

/// From the third of the rook's boards, every other one has ice, locks or face-down tiles, in turn.
Specials arcadeSpecials(std::size_t index) {
    return {index % 6 == 2, index % 6 == 4, index % 6 == 0 && index > 0};
}

Board arcadeRookBoard(std::size_t index, const std::vector<Gravity>& pulls) {
    constexpr std::array<std::pair<int, int>, 9> sizes{
        {{8, 4}, {8, 5}, {10, 5}, {10, 6}, {12, 6}, {12, 7}, {14, 7}, {14, 8}, {16, 8}}};
    const auto [width, height] = sizes[std::min(index, sizes.size() - 1)];
    Board shape(width, height, Cell::undealt());
    if (index > 0 && !arcadeSpecials(index).ice) { // ice needs tiles that stay put
        const std::size_t icedBefore = (index + 3) / 6;
        shape.rules.gravity = pulls[(index - 1 - icedBefore) % pulls.size()];
    }
    return shape;
}

} // namespace

std::uint64_t ArcadeWay::seed() const {
    const std::string& digits = origin().id;
    std::uint64_t number = 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return std::max<std::uint64_t>(number, 1);
}

std::optional<Reward> ArcadeWay::score(Tally& tally, int tilesLeft) {
    // A pair puts back less on each board, so that every run ends.
    const Milliseconds less = Milliseconds(100) * (board_ - 1);
    auto reward = tally.notePair(tilesLeft, std::max(Tally::usualTimeForPair - less, Milliseconds()));
    if (reward && tally.chain % chainForPrize == 0) {
        const bool isShufflesTurn = tally.chain % (2 * chainForPrize) == 0;
        reward->hint = !isShufflesTurn && tally.hintsLeft() < mostHintsHeld;
        reward->shuffle = isShufflesTurn && tally.shufflesLeft() < mostShufflesHeld;
        tally.hintsGiven += reward->hint ? 1 : 0;
        tally.shufflesGiven += reward->shuffle ? 1 : 0;
    }
    return reward;
}

std::optional<Record> ArcadeWay::resultOf(const SavedGame& saved, const std::string& today) const {
    Record result = Record::of(saved, today);
    result.helped = false;
    result.deal = seed();
    result.boards = board_ - (saved.game.isWon() ? 0 : 1);
    return result.score > 0 ? std::optional(result) : std::nullopt;
}

std::vector<LinkPiece> arcadeGuests(const Records& records) {
    std::vector guests{LinkPiece::rider({1, 1}), LinkPiece::leaper({1, 2})};
    std::erase_if(guests, [&](const LinkPiece& guest) {
        return std::ranges::none_of(records.all(),
                                    [&](const Record& win) { return win.category.rules.link == guest; });
    });
    return guests;
}

int bestArcadeScore(const Records& records) {
    int best = 0;
    for (const Record& run : records.all()) {
        if (run.category.origin.kind == Origin::Kind::Arcade) {
            best = std::max(best, run.score);
        }
    }
    return best;
}

std::optional<ArcadeRun> ArcadeRun::after(const SavedGame& saved) {
    const Tally& tally = saved.tally;
    const auto* way = saved.way->as<ArcadeWay>();
    if (way == nullptr || !saved.game.isWon() || tally.isLost()) {
        return std::nullopt;
    }
    return ArcadeRun{way->seed(),          std::min(way->board() + 1, Tally::mostCounted),
                     tally.score,          tally.hintsLeft(),
                     tally.shufflesLeft(), saved.fromFile};
}

DealRequest ArcadeRun::request() const {
    const auto index = static_cast<std::size_t>(board - 1);
    Random random(seed);
    std::vector<Gravity> pulls(allGravities.begin() + 1, allGravities.end());
    random.shuffle(std::span(pulls).subspan(1)); // plain falling is the first that the player meets
    const std::uint64_t dealNumber = 1 + Random(random.next() + index).below(9'999'999U);

    const std::size_t guestsSoFar = guests.empty() ? 0 : (index + 1) / boardsPerGuest;
    Board shape = !guests.empty() && (index + 1) % boardsPerGuest == 0
                      ? guestBoard(guestsSoFar - 1, guests)
                      : arcadeRookBoard(index - guestsSoFar, pulls);
    // Easy, because a board that sticks can end the run.
    DealRequest request{std::move(shape), dealNumber, std::nullopt, Difficulty::Easy};
    request.sprinkles = request.shape.rules.link.isRook() ? arcadeSpecials(index - guestsSoFar) : Specials();
    return request;
}

SavedGame ArcadeRun::game(Deal deal) const {
    SavedGame saved = freshGame(request(), std::move(deal), Pace::TimeAttack,
                                ArcadeWay({Origin::Kind::Arcade, std::to_string(seed)}, board));
    saved.fromFile = fromFile;
    saved.tally.score = score;
    saved.tally.hintsGiven = hints;
    saved.tally.shufflesGiven = shuffles;
    return saved;
}

} // namespace linkleap
