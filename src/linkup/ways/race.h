#pragma once

#include "linkup/records/records.h"
#include "linkup/session/saved_game.h"
#include "solver/effort.h"

// A race is a classic game with a rival's run beside it. Both follow one clock, so a pause stops both.
namespace linkleap {

/// The computer at three paces, and a game that somebody played.
enum class Rival : std::uint8_t { Easygoing, Steady, Quick, Ghost };

/// What a race's origin holds, in the order of `Rival`.
inline constexpr std::array<std::string_view, 4> rivalNames{"easygoing", "steady", "quick", "ghost"};
/// Nothing unless it is a race.
std::optional<Rival> rivalOf(const Origin& origin);

struct RaceCount {
    int played = 0;
    int won = 0;
};
/// Against that rival, or against any, on every kind of board.
RaceCount countRaces(const Records& records, std::optional<Rival> rival = {});

/// The computer plans its whole game beforehand, which is too slow on larger boards.
inline constexpr int mostRaceTiles = 1000;

/// Turns a fresh game into a race against the computer, at any pace but `Ghost`. It searches, so call it in
/// the background. Nothing if the board has too many tiles, or the effort is stopped.
std::optional<SavedGame> raceAgainst(Rival rival, SavedGame fresh, std::uint64_t seed, Effort& effort);

/// A fresh race on the deal of `run`, against the moves that stand in it. A ghost of an unfinished game stops
/// where that did. Nothing if `run` has no moves.
std::optional<SavedGame> raceAgainstGhost(const SavedGame& run);

/// Whether `run` makes a better ghost of a deal than `other`: without help rather than with it, then faster.
bool isBetterRun(const SavedGame& run, const SavedGame& other);

} // namespace linkleap
