#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace linkleap {

/// What has come of a puzzle. They are stored by number, and each outranks those before it.
enum class PuzzleMark : std::uint8_t { Fresh, OverPar, Hinted, AnswerSeen, Solved };

/// How the puzzles of one difficulty have gone.
struct PuzzleRecord {
    static constexpr std::size_t mostRemembered = 500;

    /// The puzzles solved at par with no help.
    int solved = 0;
    /// Those in a row that were solved the first time that the flag was reached. Help, or reaching the flag
    /// over par, ends it.
    int streak = 0;
    int bestStreak = 0;
    /// The latest puzzles by number, so that none counts twice.
    std::vector<std::pair<std::uint32_t, PuzzleMark>> marks;

    PuzzleMark markOf(std::uint32_t seed) const;
    /// `Solved` stands for reaching the flag at par, and changes nothing after help.
    void note(std::uint32_t seed, PuzzleMark mark);

    friend bool operator==(const PuzzleRecord&, const PuzzleRecord&) = default;
};

/// A puzzle's mark after something more has come of it.
constexpr PuzzleMark markAfter(PuzzleMark before, PuzzleMark event) {
    const bool wasHelped = before == PuzzleMark::Hinted || before == PuzzleMark::AnswerSeen;
    return event < before || (event == PuzzleMark::Solved && wasHelped) ? before : event;
}

} // namespace linkleap
