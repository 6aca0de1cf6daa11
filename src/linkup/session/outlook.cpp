#include "linkup/session/outlook.h"

namespace linkleap {

void Outlook::follow(const Game& game) {
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(actions_, game.actions()).in1 - actions_.begin());
    if (shared == actions_.size() && shared == game.actions().size()) {
        return;
    }
    actions_ = game.actions();
    steps_.resize(shared + 1);
    steps_.resize(actions_.size() + 1);
    carryForward(shared);
}

void Outlook::learn(std::size_t step, Verdict verdict, std::vector<Pair> moves) {
    if (step < steps_.size() && verdict != Verdict::Undecided) {
        steps_[step] = {verdict, std::make_shared<const std::vector<Pair>>(std::move(moves))};
        carryForward(step);
    }
}

void Outlook::carryForward(std::size_t from) {
    for (std::size_t step = from; step < actions_.size(); ++step) {
        const auto* pair = std::get_if<Pair>(&actions_[step]);
        const std::span<const Pair> line = winningMovesAt(step);
        if (pair != nullptr && verdictAt(step) == Verdict::Unwinnable) {
            steps_[step + 1] = steps_[step];
        } else if (pair != nullptr && !line.empty() &&
                   std::minmax(pair->first, pair->second) == std::minmax(line[0].first, line[0].second)) {
            steps_[step + 1] = steps_[step];
            ++steps_[step + 1].movesMade;
        } else {
            return;
        }
    }
}

std::span<const Pair> Outlook::winningMovesAt(std::size_t step) const {
    if (verdictAt(step) != Verdict::Winnable) {
        return {};
    }
    return std::span(*steps_[step].line).subspan(steps_[step].movesMade);
}

std::map<std::size_t, std::vector<Pair>> Outlook::proofs() const {
    std::map<std::size_t, std::vector<Pair>> proofs;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        const std::span<const Pair> line = winningMovesAt(step);
        if (!line.empty() && (step == 0 || std::holds_alternative<Shuffle>(actions_[step - 1]))) {
            proofs[step].assign(line.begin(), line.end());
        }
    }
    return proofs;
}

std::optional<Rewind> findLastWinnable(Game game, Outlook outlook, Effort& effort) {
    const auto decide = [&](std::size_t step) {
        if (outlook.verdictAt(step) == Verdict::Undecided) {
            game.goTo(step);
            Effort part(effort, Effort::oneSecond * 2);
            Solution solution = solveBoard(game.board(), part);
            outlook.learn(step, solution.verdict, std::move(solution.moves));
        }
        return outlook.verdictAt(step);
    };
    const std::size_t now = game.step();
    std::size_t low = now;
    if (decide(now) != Verdict::Winnable) {
        while (low > 0 && outlook.verdictAt(low) != Verdict::Winnable &&
               std::holds_alternative<Pair>(game.actions()[low - 1])) {
            --low;
        }
        if (low == now || decide(low) != Verdict::Winnable) {
            return std::nullopt;
        }
        // Between shuffles, a game once lost stays lost, so the boundary is found by halving.
        for (std::size_t high = now; high - low > 1;) {
            const std::size_t middle = low + (high - low) / 2;
            (decide(middle) == Verdict::Winnable ? low : high) = middle;
        }
    }
    const std::span<const Pair> moves = outlook.winningMovesAt(low);
    return Rewind{
        low, {moves.begin(), moves.end()}, low < now && outlook.verdictAt(low + 1) == Verdict::Unwinnable};
}

} // namespace linkleap
