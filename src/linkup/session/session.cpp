#include "linkup/session/session.h"

#include "linkup/session/misses.h"
#include "linkup/session/peeking.h"
#include "linkup/solve/position/removable_pairs.h"

#include <utility>

namespace linkleap {

Session::Session(const Clock& clock, Listener listener) : clock_(clock), listener_(std::move(listener)) {}

void Session::tell(const news::Any& news) const {
    if (listener_) {
        listener_(news);
    }
}

void Session::start(SavedGame saved) {
    setClockRunning(false);
    if (hasGame()) {
        tell(news::Leaving{});
    }
    const Fingerprint deal = fingerprintOf(saved.game.start());
    if (!saved.isOver() && saved.way->rules().helpMarksDeal) {
        recallDeal(saved.tally, deal);
    }
    // Coming back to the attempt that is on the board never winds its clock back.
    const auto attemptOf = [](const SavedGame& game) {
        return std::tuple(game.origin(), game.fromFile, game.tally.pace, game.tally.attempt,
                          game.tally.isBegun());
    };
    if (deal == deal_ && attemptOf(saved) == attemptOf(now_) && !isOver() && !saved.isOver()) {
        saved.tally.elapsed = std::max(saved.tally.elapsed, now_.tally.elapsed);
    }

    now_ = std::move(saved);
    now_.tally.countsMisses = isWordBoard(now_.game.start());
    now_.tally.parPerTile = parPerTileOf(now_.game.start());
    now_.times = now_.moveTimes();
    now_.way->follow(now_.tally.elapsed);
    // A win that a file already holds was not made here.
    now_.tally.recorded = now_.tally.recorded || (now_.fromFile && now_.game.isWon());
    deal_ = deal;
    outlook_ = {};
    outlook_.follow(now_.game);
    for (auto& [step, moves] : std::exchange(now_.proofs, {})) {
        outlook_.learn(step, Verdict::Winnable, std::move(moves));
    }
    selected_.reset();
    solutionFrom_.reset();
    playIsNoted_ = now_.tally.isBegun();
    helpIsNoted_ = isOver();
    lossIsTold_ = now_.tally.isLost();
    lookingAway_ = false;
    timeIsLow_ = false;
    // Where seconds decide the game, the board stays covered until the player is ready.
    paused_ = isTimed() && !isOver();
    setClockRunning(hasGame() && !paused_ && !isOver());
    tell(news::Started{});
    followPosition();
}

void Session::recallDeal(Tally& tally, Fingerprint deal) const {
    if (!recall_) {
        return;
    }
    const DealNote note = recall_(deal);
    tally.helpedEarlier = tally.helpedEarlier || !note.helpedOn.empty();
    if (!tally.isBegun()) {
        tally.attempt = std::clamp(note.attempts + 1, tally.attempt, Tally::mostCounted);
    }
}

void Session::restart() {
    checkTime();
    if (mayRestart()) {
        start(saved().fromTheStart());
    }
}

SavedGame Session::saved() const {
    SavedGame saved = now_;
    saved.tally = tally();
    saved.proofs = outlook_.proofs();
    return saved;
}

// Moves

bool Session::mayMove() const {
    return hasGame() && !held_ && !paused_ && !isShowingSolution() && !now_.tally.isLost() &&
           !way().isDecided();
}

void Session::pick(TileId tile) {
    if (!checkTime() || !mayMove() || !now_.game.placeOf(tile)) {
        return;
    }
    const Board& board = now_.game.board();
    const Point cell = *now_.game.placeOf(tile);
    if (selected_ == tile) {
        deselect();
        return;
    }
    if (const Hold hold = Holds(board).on(cell); hold != Hold::None) {
        selected_ = isPickBinding() ? selected_ : std::nullopt;
        tell(news::TileHeld{cell, hold});
        return;
    }
    const std::optional<TileId> first = std::exchange(selected_, std::nullopt);
    const bool isBlind = first && (board.isHidden(*now_.game.placeOf(*first)) || board.isHidden(cell));
    const bool mustTry = isBlind && way().rules().takesTurns;
    if (!first || !(now_.tally.countsMisses || mustTry || board.mayPair(*now_.game.placeOf(*first), cell))) {
        selected_ = tile;
        tell(news::TileSelected{});
        return;
    }
    const Pair pair{*now_.game.placeOf(*first), cell};
    PairRuling ruling = judgePair(board, pair);
    if (ruling.kind == PairRuling::Kind::NotTwins && !isBlind) {
        now_.tally.noteMiss(now_.game.lookOf(*first), now_.game.lookOf(tile));
        notePlay();
        tell(news::TallyChanged{});
    }
    if (ruling.kind != PairRuling::Kind::Removable) {
        const bool isMiss = ruling.kind == PairRuling::Kind::NotTwins || !asksForPairs(now_.game.start());
        if (isMiss && now_.way->noteMiss(now_.tally.elapsed)) {
            tellOfWay({});
        }
        tell(news::PairRefused{pair, std::move(ruling)});
        return;
    }
    record(pair);
    tell(news::PairRemoved{});
    finishMove(std::move(ruling.link));
}

void Session::deselect() {
    selected_ = isPickBinding() ? selected_ : std::nullopt;
    tell(news::Updated{});
}

void Session::undo() {
    if (checkTime() && mayUndo()) {
        goTo(now_.game.step() - 1);
    }
}

void Session::redo() {
    if (checkTime() && mayRedo()) {
        perform(now_.game.actions()[now_.game.step()]);
    }
}

void Session::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        deselect();
    }
}

void Session::tellOfWay(const WayMove& move) {
    if (way().rules().takesTurns) {
        selected_.reset();
    }
    tell(move);
}

bool Session::isPickBinding() const {
    return way().rules().takesTurns && selected_ &&
           now_.game.board().isHidden(*now_.game.placeOf(*selected_));
}

void Session::record(Action action) {
    now_.game.perform(std::move(action));
    now_.times.resize(now_.game.actions().size());
    now_.times[now_.game.step() - 1] = tally().elapsed;
}

void Session::perform(Action action) {
    const auto* pair = std::get_if<Pair>(&action);
    std::optional<Route> link = pair != nullptr ? findLink(now_.game.board(), *pair) : std::nullopt;
    record(std::move(action));
    finishMove(std::move(link));
}

void Session::goTo(std::size_t step) {
    now_.game.goTo(step);
    finishMove();
}

void Session::finishMove(std::optional<Route> link) {
    setClockRunning(true);
    followPosition(std::move(link));
}

void Session::followPosition(std::optional<Route> link) {
    selected_.reset();
    hintIsCharged_ =
        now_.tally.hintedPosition != 0 && now_.tally.hintedPosition == fingerprintOf(now_.game.board());
    const std::optional<Reward> reward = now_.way->score(now_.tally, now_.game.tilesLeft());
    timeIsLow_ = timeIsLow_ && now_.tally.isTimeLow();
    outlook_.follow(now_.game);
    if (!isOver() && !now_.tally.mayShuffle() && removablePairs(now_.game.board(), 1).empty()) {
        now_.tally.stuck = true;
    }
    if (isOver()) {
        setClockRunning(false);
        paused_ = false;
    }
    // Every deal starts winnable, so the coach gives nothing away until a move is made.
    now_.tally.coached = now_.tally.coached || (isCoached() && now_.game.step() > 0);
    notePlay();
    noteHelp();

    const bool isResult =
        isOver() && !now_.tally.recorded && !now_.tally.solutionShown && !now_.tally.isLost();
    now_.tally.recorded = now_.tally.recorded || isResult;
    const Pair pair = link ? Pair{link->start(), link->end()} : Pair{};
    const bool scores = reward && link;
    tell(news::Moved{std::move(link)});
    if (scores) {
        tell(news::Scored{pair, *reward});
    }
    if (const std::optional<Record> result = isResult ? noteResult() : std::nullopt) {
        tell(news::Won{*result});
    } else if (now_.tally.isLost() && !std::exchange(lossIsTold_, true)) {
        noteResult();
        tell(news::Lost{});
    }
}

void Session::notePlay() {
    if (!now_.tally.isBegun() || std::exchange(playIsNoted_, true)) {
        return;
    }
    if (!way().hasEarlierBoards() && now_.entersRecords()) {
        tell(news::Noted{GamesPlayed{Category::of(now_)}});
    }
    if (way().rules().helpMarksDeal) {
        tell(news::Noted{DealNote{deal_, now_.tally.attempt, clock_.today()}});
    }
}

std::optional<Record> Session::noteResult() {
    std::optional<Record> result = way().resultOf(now_, clock_.today());
    if (result && now_.entersRecords()) {
        tell(news::Noted{*result});
    }
    return result;
}

// Time

Tally Session::tally() const {
    Tally tally = now_.tally;
    if (runningSince_) {
        tally.elapsed += clock_.now() - *runningSince_;
    }
    return tally;
}

void Session::setClockRunning(bool running) {
    const Milliseconds now = clock_.now();
    now_.tally.elapsed += now - runningSince_.value_or(now);
    runningSince_ = running ? std::optional(now) : std::nullopt;
}

bool Session::checkTime() {
    if (!isClockRunning()) {
        return true;
    }
    setClockRunning(true);
    if (const std::optional<WayMove> move = now_.way->follow(now_.tally.elapsed)) {
        tellOfWay(*move);
    }
    if (!now_.tally.isOutOfTime()) {
        if (!std::exchange(timeIsLow_, now_.tally.isTimeLow()) && timeIsLow_) {
            tell(news::TimeLow{});
        }
        return true;
    }
    followPosition();
    return false;
}

void Session::tick() {
    if (checkTime()) {
        tell(news::Updated{});
    }
}

void Session::setPaused(bool paused) {
    if (checkTime() && paused != paused_ && hasGame() && !isOver()) {
        paused_ = paused;
        lookingAway_ = false;
        setClockRunning(!paused);
        tell(news::PauseChanged{});
    }
}

void Session::lookAway() {
    if (isClockRunning() && now_.tally.pace != Pace::Relaxed && !isShowingSolution()) {
        setPaused(true);
        lookingAway_ = paused_;
    }
}

void Session::lookBack() {
    if (lookingAway_) {
        setPaused(false);
    }
}

// Help

void Session::learn(Solution solution) {
    outlook_.learn(now_.game.step(), solution.verdict, std::move(solution.moves));
    tell(news::Updated{});
}

void Session::setCoach(bool on) {
    coachIsOn_ = on;
    if (isCoached() && now_.game.step() > 0) {
        noteCoaching();
    }
}

bool Session::isCoached() const {
    return coachIsOn_ && hasGame() && !isOver() && mayBeCoached();
}

void Session::noteCoaching() {
    if (!std::exchange(now_.tally.coached, true)) {
        noteHelp();
        tell(news::TallyChanged{});
    }
}

void Session::noteStudied(const Board& board) {
    if (hasGame() && !isOver() && !now_.tally.studied && givesAway(board, now_.game)) {
        now_.tally.studied = true;
        noteHelp();
        tell(news::TallyChanged{});
    }
}

// Help that only an earlier attempt had is not noted again, or the deal's mark would never lapse.
void Session::noteHelp() {
    if (helpMark() > Help::Earlier && !std::exchange(helpIsNoted_, true)) {
        tell(news::Noted{DealNote{deal_, 0, clock_.today(), clock_.today()}});
    }
}

std::optional<Session::Hint> Session::takeHint() {
    if (!checkTime() || !mayHint()) {
        return std::nullopt;
    }
    std::optional<Hint> hint;
    if (verdict() == Verdict::Winnable) {
        hint = Hint{outlook_.winningMovesAt(now_.game.step()).front(), true};
    } else if (const auto pairs = removablePairs(now_.game.board(), 1); pairs.empty()) {
        return std::nullopt; // the player is told this anyway
    } else if (verdict() == Verdict::Undecided) {
        hint = Hint{pairs.front(), false};
    }
    if (!std::exchange(hintIsCharged_, true)) {
        ++now_.tally.hints;
        now_.tally.hintedPosition = fingerprintOf(now_.game.board());
        noteHelp();
        tell(news::TallyChanged{});
    }
    return hint;
}

void Session::shuffle(Deal deal) {
    if (!checkTime() || !mayShuffle()) {
        return;
    }
    ++now_.tally.shuffles;
    record(Shuffle::giving(deal.board));
    outlook_.follow(now_.game);
    outlook_.learn(now_.game.step(), Verdict::Winnable, std::move(deal.proof));
    finishMove();
}

void Session::rewind(const std::optional<Rewind>& found) {
    if (!mayRewind()) {
        return;
    }
    noteCoaching();
    if (!found) {
        return;
    }
    outlook_.learn(found->step, Verdict::Winnable, found->moves);
    if (found->nextMoveLoses) {
        outlook_.learn(found->step + 1, Verdict::Unwinnable);
    }
    if (found->step == now_.game.step()) {
        tell(news::Updated{});
    } else {
        goTo(found->step);
    }
}

void Session::showSolution() {
    if (!maySeeSolution()) {
        return;
    }
    if (verdict() == Verdict::Winnable) {
        solutionFrom_ = now_.game.step();
        selected_.reset();
        now_.tally.solutionShown = true;
        noteHelp();
        tell(news::TallyChanged{});
    } else if (verdict() == Verdict::Unwinnable) {
        noteCoaching();
    }
}

void Session::stepSolutionForward() {
    if (const auto moves = outlook_.winningMovesAt(now_.game.step()); isShowingSolution() && !moves.empty()) {
        perform(moves.front());
    }
}

void Session::stepSolutionBack() {
    if (solutionMovesShown() > 0) {
        goTo(now_.game.step() - 1);
    }
}

void Session::takeOverSolution() {
    solutionFrom_.reset();
    tell(news::Updated{});
}

void Session::leaveSolution() {
    if (const auto from = std::exchange(solutionFrom_, std::nullopt)) {
        goTo(*from);
    }
}

} // namespace linkleap
