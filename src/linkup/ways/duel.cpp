#include "linkup/ways/duel.h"

#include <algorithm>
#include <span>

namespace linkleap {
namespace {

/// The pairs go in the proof's order, so what is left can still be won.
Game afterHeadStart(const Deal& deal, int percent) {
    Game game(deal.board);
    for (const Pair pair : std::span(deal.proof).first(deal.proof.size() * percent / 100)) {
        game.perform(pair);
    }
    return game;
}

} // namespace

DuelWay::DuelWay(Contest contest, HeadStarts headStarts, Game leftGame, std::optional<int> winner,
                 bool isStuck)
    : ContestWay(Origin::Kind::Duel, std::move(contest)), headStarts_(headStarts),
      leftGame_(std::move(leftGame)), winner_(winner), isStuck_(isStuck) {}

void DuelWay::award(int player) {
    if (!winner_) {
        winner_ = player;
        addPoint(player);
    }
}

void DuelWay::noteStuck(int player, Verdict verdict) {
    isStuck_ = true;
    if (verdict == Verdict::Unwinnable) {
        award(player == left ? right : left);
    }
}

void DuelWay::followLeft(const Game& game) {
    leftGame_ = game;
    if (game.isWon()) {
        award(left);
    }
}

std::optional<Reward> DuelWay::score(Tally& tally, int tilesLeft) {
    if (tilesLeft == 0) {
        award(right);
    }
    return Way::score(tally, tilesLeft);
}

SavedGame DuelWay::game(const Contest& contest, const DealRequest& request, Deal deal) const {
    const DuelWay way(contest, headStarts_, afterHeadStart(deal, headStarts_[left]));
    Game rightGame = afterHeadStart(deal, headStarts_[right]);
    SavedGame saved = freshGame(request, std::move(deal), Pace::Classic, way);
    saved.game = std::move(rightGame);
    return saved;
}

Contest DuelWay::rematch() const {
    return {contest().number, contest().players, std::min(contest().board + 1, Tally::mostCounted)};
}

} // namespace linkleap
