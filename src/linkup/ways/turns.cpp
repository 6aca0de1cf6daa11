#include "linkup/ways/turns.h"

#include <algorithm>

namespace linkleap {

TurnsWay::TurnsWay(const Contest& contest, Milliseconds length)
    : TurnsWay(contest, length, {.player = (contest.board - 1) % static_cast<int>(contest.players.size())},
               false) {}

TurnsWay::TurnsWay(Contest contest, Milliseconds length, Turn turn, bool isStuck)
    : ContestWay(Origin::Kind::Turns, std::move(contest)), length_(length), turn_(turn), isStuck_(isStuck) {}

Milliseconds TurnsWay::timeLeft(Milliseconds elapsed) const {
    return std::clamp(turn_.began + handover + length_ - elapsed, Milliseconds(), length_);
}

void TurnsWay::pass(Milliseconds elapsed) {
    turn_ = {(turn_.player + 1) % static_cast<int>(contest().players.size()), elapsed};
}

std::optional<WayMove> TurnsWay::follow(Milliseconds elapsed) {
    const Milliseconds whole = handover + length_;
    const std::int64_t turnsOver = length_ > Milliseconds() ? (elapsed - turn_.began) / whole : 0;
    if (turnsOver <= 0) {
        return std::nullopt;
    }
    turn_ = {static_cast<int>((turn_.player + turnsOver) % std::ssize(contest().players)),
             turn_.began + turnsOver * whole};
    return WayMove{};
}

std::optional<Reward> TurnsWay::score(Tally& tally, int tilesLeft) {
    if (tilesLeft < tally.fewestTiles) {
        addPoint(turn_.player);
        if (++turn_.pairs >= mostPairsWithNoClock && length_ == Milliseconds()) {
            pass(tally.elapsed);
        }
    }
    return Way::score(tally, tilesLeft);
}

bool TurnsWay::noteMiss(Milliseconds elapsed) {
    pass(elapsed);
    return true;
}

SavedGame TurnsWay::game(const Contest& contest, const DealRequest& request, Deal deal) const {
    return freshGame(request, std::move(deal), Pace::Classic, TurnsWay(contest, length_));
}

Contest TurnsWay::rematch() const {
    Contest next{contest().number, contest().players, std::min(contest().board + 1, Tally::mostCounted)};
    for (Player& player : next.players) {
        player.score = 0;
    }
    return next;
}

} // namespace linkleap
