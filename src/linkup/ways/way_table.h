#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace linkleap {

/// What files and records know a way to play by.
struct Origin {
    enum class Kind : std::uint8_t { Free, Daily, Level, Arcade, Race, Turns, Duel };

    Kind kind = Kind::Free;
    /// A daily board's date as 2026-12-31, a level's id, an arcade run's seed, one of `rivalNames`, or a
    /// contest's number.
    std::string id{};

    friend auto operator<=>(const Origin&, const Origin&) = default;
};

/// Which results are compared with one another.
enum class Ranking : std::uint8_t {
    /// Those on boards of one size, shape, rules and difficulty.
    ByBoard,
    /// Those of one origin, which always has the same board.
    ByOrigin,
    /// Those whose origins are dates of the same weekday.
    ByWeekday,
    /// All of them. A result is that of a run of boards, and replaces the run's earlier one.
    ByRun,
};

enum class AfterWin : std::uint8_t {
    MayUndo,
    /// The win has decided a contest, so it cannot be undone.
    Settled,
    /// Settled, and the game stays unfinished if another board follows.
    NextBoard,
};

/// What is fixed about a way to play. What depends on the game in hand is asked of its `Way`.
struct WayRules {
    /// In files. Neither of these two may ever change.
    std::string_view name;
    /// Of the autosave that keeps its unfinished game.
    std::string_view suffix;
    Ranking ranking = Ranking::ByBoard;
    AfterWin afterWin = AfterWin::MayUndo;
    bool mayRestart = true;
    /// Otherwise hints and shuffles are part of the game, and the board cannot be copied until it is over.
    bool helpMarksDeal = true;
    /// Something other than the player moves as the clock runs.
    bool movesByItself = false;
    /// Otherwise people play one another: nothing is recorded, no move is taken back and nobody is coached.
    bool isSolo = true;
    bool offersHints = true;
    /// Each move of the way passes the turn. As in a memory game, a face-down tile that has been turned must
    /// be tried with the next.
    bool takesTurns = false;
};

/// In the order of `Origin::Kind`.
inline constexpr std::array wayTable{
    WayRules{"free", "linkgame"},
    WayRules{"daily", "daily-linkgame", Ranking::ByWeekday},
    WayRules{"level", "level-linkgame", Ranking::ByOrigin},
    WayRules{.name = "arcade",
             .suffix = "arcade-linkgame",
             .ranking = Ranking::ByRun,
             .afterWin = AfterWin::NextBoard,
             .mayRestart = false,
             .helpMarksDeal = false},
    WayRules{.name = "race", .suffix = "race-linkgame", .afterWin = AfterWin::Settled, .movesByItself = true},
    WayRules{.name = "turns",
             .suffix = "turns-linkgame",
             .afterWin = AfterWin::NextBoard,
             .mayRestart = false,
             .helpMarksDeal = false,
             .movesByItself = true,
             .isSolo = false,
             .takesTurns = true},
    WayRules{.name = "duel",
             .suffix = "duel-linkgame",
             .afterWin = AfterWin::NextBoard,
             .mayRestart = false,
             .helpMarksDeal = false,
             .movesByItself = true,
             .isSolo = false,
             .offersHints = false},
};

constexpr const WayRules& rulesOf(Origin::Kind kind) {
    return wayTable[static_cast<std::size_t>(kind)];
}

} // namespace linkleap
