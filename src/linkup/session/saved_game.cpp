#include "linkup/session/saved_game.h"

namespace linkleap {

bool SavedGame::isSameGame(const SavedGame& other) const {
    return origin() == other.origin() && tally.pace == other.tally.pace && fromFile == other.fromFile &&
           (way->rules().afterWin == AfterWin::NextBoard || game.start() == other.game.start());
}

std::vector<Milliseconds> SavedGame::moveTimes() const {
    if (times.size() == game.actions().size()) {
        return times;
    }
    // Moves that have been undone get the time of the last one that stands.
    const auto standing = static_cast<double>(std::max<std::size_t>(game.step(), 1));
    std::vector<Milliseconds> even;
    while (even.size() < game.actions().size()) {
        const double share = std::min(1.0, static_cast<double>(even.size() + 1) / standing);
        even.push_back(std::chrono::round<Milliseconds>(tally.elapsed * share));
    }
    return even;
}

SavedGame SavedGame::fromTheStart() const {
    SavedGame again = *this;
    again.game = Game(game.start());
    again.tally = fromFile ? Tally::begin(tally.pace, tally.tiles) : tally.again();
    again.way->restart();
    again.fromFile = false;
    again.times.clear();
    std::erase_if(again.proofs, [](const auto& proof) { return proof.first > 0; });
    return again;
}

} // namespace linkleap
