#pragma once

#include "linkup/rules/game.h"
#include "linkup/solve/winnability.h"

#include <memory>

namespace linkleap {

/// What is known about winning from each step of a game. It carries a winning line along while the player
/// follows it, and a loss along until the next shuffle.
class Outlook {
public:
    /// Call after every change. It forgets the steps past where the history has branched.
    void follow(const Game& game);
    void learn(std::size_t step, Verdict verdict, std::vector<Pair> moves = {});

    Verdict verdictAt(std::size_t step) const {
        return step < steps_.size() ? steps_[step].verdict : Verdict::Undecided;
    }
    /// Empty unless the step is known to be winnable.
    std::span<const Pair> winningMovesAt(std::size_t step) const;
    /// The winning moves of the start and of each shuffle, which are the ones worth saving.
    std::map<std::size_t, std::vector<Pair>> proofs() const;

private:
    struct Knowledge {
        Verdict verdict = Verdict::Undecided;
        std::shared_ptr<const std::vector<Pair>> line{};
        std::size_t movesMade = 0;
    };

    void carryForward(std::size_t from);

    std::vector<Action> actions_;
    std::vector<Knowledge> steps_{1};
};

struct Rewind {
    /// The latest step found winnable, and how to win from it.
    std::size_t step = 0;
    std::vector<Pair> moves{};
    /// Whether the move made there is proved to lose, and is not just past what the solver could decide.
    bool nextMoveLoses = false;
};

/// Searches back from the game's current step, which is returned if it is winnable itself. Nothing if no
/// step since the last shuffle is found winnable.
std::optional<Rewind> findLastWinnable(Game game, Outlook outlook, Effort& effort);

} // namespace linkleap
