#pragma once

#include "linkup/records/records.h"
#include "linkup/session/saved_game.h"
#include "solver/effort.h"

// A race is a classic game with a rival's run beside it. Both follow one clock, so a pause stops both.
namespace linkleap {

/// The computer at three paces, a game that was played here, and one that came as a challenge.
enum class Rival : std::uint8_t { Easygoing, Steady, Quick, Ghost, Friend };

constexpr bool isReplay(Rival rival) {
    return rival >= Rival::Ghost;
}

/// What a race's origin holds, in the order of `Rival`.
inline constexpr std::array<std::string_view, 5> rivalNames{"easygoing", "steady", "quick", "ghost",
                                                            "friend"};
/// Nothing unless it is a race.
std::optional<Rival> rivalOf(const Origin& origin);

/// A rival's whole game, known before the race starts.
struct RivalRun {
    Game game;
    /// When each action is made, in rising order.
    std::vector<Milliseconds> times{};
};

class RaceWay : public Way {
public:
    /// After a lost race the player may still clear the board.
    enum class Outcome : std::uint8_t { Running, Won, Lost };

    /// Every action of `run` stands.
    RaceWay(Rival rival, RivalRun run);
    std::unique_ptr<Way> clone() const override { return std::make_unique<RaceWay>(*this); }

    Rival rival() const { return *rivalOf(origin()); }
    /// Its game stands where the clock has brought it.
    const RivalRun& run() const { return run_; }
    /// When the rival clears its board. Nothing if it never does.
    std::optional<Milliseconds> timeToBeat() const { return timeToBeat_; }
    /// For the player, whose game and tally these are.
    Outcome outcome(const Game& game, const Tally& tally) const;

    void restart() override { run_.game.goTo(0); }
    std::optional<WayMove> follow(Milliseconds elapsed) override;
    std::optional<Record> resultOf(const SavedGame& saved, const std::string& today) const override;

private:
    RivalRun run_;
    std::optional<Milliseconds> timeToBeat_;
};

struct RaceCount {
    int played = 0;
    int won = 0;
};
/// Against that rival, or against any, on every kind of board.
RaceCount countRaces(const Records& records, std::optional<Rival> rival = {});

/// The computer plans its whole game beforehand, which is too slow on larger boards.
inline constexpr int mostRaceTiles = 1000;

/// Turns a fresh game into a race against the computer, at one of its paces. It searches, so call it in
/// the background. Nothing if the board has too many tiles, or the effort is stopped.
std::optional<SavedGame> raceAgainst(Rival rival, SavedGame fresh, std::uint64_t seed, Effort& effort);

/// A fresh race on the deal of `run`, against the moves that stand in it. A ghost of an unfinished game stops
/// where that did. Nothing if `run` has no moves.
std::optional<SavedGame> raceAgainstGhost(const SavedGame& run, Rival rival = Rival::Ghost);

/// Whether `run` makes a better ghost of a deal than `other`: without help rather than with it, then faster.
bool isBetterRun(const SavedGame& run, const SavedGame& other);

} // namespace linkleap
