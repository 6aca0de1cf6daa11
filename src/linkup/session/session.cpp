#include "linkup/session/session.h"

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
    if (!saved.isOver()) {
        recallDeal(saved.tally, deal);
    }
    // Coming back to the attempt that is on the board never winds its clock back.
    const auto attemptOf = [](const Tally& tally) {
        return std::tuple(tally.pace, tally.attempt, tally.isBegun());
    };
    if (deal == deal_ && saved.origin == origin_ && attemptOf(saved.tally) == attemptOf(tally_) &&
        !isOver() && !saved.isOver()) {
        saved.tally.elapsed = std::max(saved.tally.elapsed, tally_.elapsed);
    }

    times_ = saved.moveTimes();
    game_ = std::move(saved.game);
    tally_ = saved.tally;
    origin_ = std::move(saved.origin);
    difficulty_ = saved.difficulty;
    dealNumber_ = saved.dealNumber;
    shape_ = saved.shape;
    deal_ = deal;
    rival_ = std::move(saved.rival);
    rivalGame_ = rival_ ? Game(game_.start()) : Game();
    outlook_ = {};
    outlook_.follow(game_);
    for (auto& [step, moves] : saved.proofs) {
        outlook_.learn(step, Verdict::Winnable, std::move(moves));
    }
    selected_.reset();
    solutionFrom_.reset();
    playIsNoted_ = tally_.isBegun();
    helpIsNoted_ = isOver();
    lossIsTold_ = tally_.isLost();
    lookingAway_ = false;
    timeIsLow_ = false;
    // Where seconds decide the game, the board stays covered until the player is ready.
    paused_ = (tally_.pace == Pace::TimeAttack || rival_) && !isOver();
    setClockRunning(hasGame() && !paused_ && !isOver());
    tell(news::Started{});
    moveRival();
    followPosition();
}

void Session::recallDeal(Tally& tally, Fingerprint deal) const {
    if (!recall_ || tally.arcadeBoard > 0) {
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
    return {game_, tally(), origin_, difficulty_, outlook_.proofs(), times_, dealNumber_, shape_, rival_};
}

// Moves

bool Session::mayMove() const {
    return hasGame() && !held_ && !paused_ && !isShowingSolution() && !tally_.isLost();
}

void Session::pick(TileId tile) {
    if (!checkTime() || !mayMove() || !game_.placeOf(tile)) {
        return;
    }
    const std::optional<TileId> first = std::exchange(selected_, std::nullopt);
    if (first == tile) {
        tell(news::Updated{});
        return;
    }
    if (!first || game_.faceOf(*first) != game_.faceOf(tile)) {
        selected_ = tile;
        tell(news::TileSelected{});
        return;
    }
    const Pair pair{*game_.placeOf(*first), *game_.placeOf(tile)};
    PairRuling ruling = judgePair(game_.board(), pair);
    if (ruling.kind != PairRuling::Kind::Removable) {
        tell(news::PairRefused{pair, std::move(ruling)});
        return;
    }
    record(pair);
    tell(news::PairRemoved{});
    finishMove(std::move(ruling.link));
}

void Session::deselect() {
    selected_.reset();
    tell(news::Updated{});
}

void Session::undo() {
    if (checkTime() && mayUndo()) {
        goTo(game_.step() - 1);
    }
}

void Session::redo() {
    if (checkTime() && mayRedo()) {
        perform(game_.actions()[game_.step()]);
    }
}

void Session::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        deselect();
    }
}

void Session::record(Action action) {
    game_.perform(std::move(action));
    times_.resize(game_.actions().size());
    times_[game_.step() - 1] = tally().elapsed;
}

void Session::perform(Action action) {
    const auto* pair = std::get_if<Pair>(&action);
    std::optional<Route> link = pair != nullptr ? findLink(game_.board(), *pair) : std::nullopt;
    record(std::move(action));
    finishMove(std::move(link));
}

void Session::goTo(std::size_t step) {
    game_.goTo(step);
    finishMove();
}

void Session::finishMove(std::optional<Route> link) {
    setClockRunning(true);
    followPosition(std::move(link));
}

void Session::followPosition(std::optional<Route> link) {
    selected_.reset();
    hintIsCharged_ = tally_.hintedPosition != 0 && tally_.hintedPosition == fingerprintOf(game_.board());
    const std::optional<Reward> reward = tally_.notePair(game_.tilesLeft());
    timeIsLow_ = timeIsLow_ && tally_.isTimeLow();
    outlook_.follow(game_);
    if (!isOver() && !tally_.mayShuffle() && removablePairs(game_.board(), 1).empty()) {
        tally_.stuck = true;
    }
    if (isOver()) {
        setClockRunning(false);
        paused_ = false;
    }
    // Every deal starts winnable, so the coach gives nothing away until a move is made.
    tally_.coached = tally_.coached || (isCoached() && game_.step() > 0);
    notePlay();
    noteHelp();

    const bool isResult = game_.isWon() && !tally_.recorded && !tally_.solutionShown && !tally_.isLost();
    tally_.recorded = tally_.recorded || isResult;
    const Pair pair = link ? Pair{link->start(), link->end()} : Pair{};
    const bool scores = reward && link;
    tell(news::Moved{std::move(link)});
    if (scores) {
        tell(news::Scored{pair, *reward});
    }
    if (isResult && race() != Race::Lost) {
        const Record result = Record::of(saved(), clock_.today());
        tell(news::Noted{result});
        tell(news::Won{result});
    } else if (tally_.isLost() && !std::exchange(lossIsTold_, true)) {
        tellLoss();
    }
}

void Session::notePlay() {
    if (!tally_.isBegun() || std::exchange(playIsNoted_, true)) {
        return;
    }
    if (tally_.arcadeBoard <= 1) {
        tell(news::Noted{GamesPlayed{Category::of(saved())}});
    }
    if (tally_.arcadeBoard == 0) {
        tell(news::Noted{DealNote{deal_, tally_.attempt, clock_.today()}});
    }
}

void Session::tellLoss() {
    if (tally_.arcadeBoard > 0 && tally_.score > 0) {
        tell(news::Noted{Record::of(saved(), clock_.today())});
    }
    tell(news::Lost{});
}

// Time

Tally Session::tally() const {
    Tally tally = tally_;
    if (runningSince_) {
        tally.elapsed += clock_.now() - *runningSince_;
    }
    return tally;
}

void Session::setClockRunning(bool running) {
    const Milliseconds now = clock_.now();
    tally_.elapsed += now - runningSince_.value_or(now);
    runningSince_ = running ? std::optional(now) : std::nullopt;
}

bool Session::checkTime() {
    if (!isClockRunning()) {
        return true;
    }
    setClockRunning(true);
    moveRival();
    if (!tally_.isOutOfTime()) {
        if (!std::exchange(timeIsLow_, tally_.isTimeLow()) && timeIsLow_) {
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
    if (isClockRunning() && tally_.pace != Pace::Relaxed && !isShowingSolution()) {
        setPaused(true);
        lookingAway_ = paused_;
    }
}

void Session::lookBack() {
    if (lookingAway_) {
        setPaused(false);
    }
}

// A race

std::optional<Milliseconds> Session::rivalTime() const {
    if (!rival_ || rival_->actions.empty()) {
        return std::nullopt;
    }
    const auto pairs = std::ranges::count_if(
        rival_->actions, [](const Action& action) { return std::holds_alternative<Pair>(action); });
    return 2 * pairs == game_.tileCount() ? std::optional(rival_->times.back()) : std::nullopt;
}

Session::Race Session::race() const {
    if (!rival_) {
        return Race::None;
    }
    if (rivalGame_.isWon() || tally_.solutionShown) {
        return Race::Lost;
    }
    return game_.isWon() ? Race::Won : Race::Running;
}

void Session::moveRival() {
    if (!rival_) {
        return;
    }
    const auto due = static_cast<std::size_t>(std::ranges::upper_bound(rival_->times, tally_.elapsed) -
                                              rival_->times.begin());
    if (due <= rivalGame_.step()) {
        return;
    }
    const auto* lonePair =
        due == rivalGame_.step() + 1 ? std::get_if<Pair>(&rival_->actions[due - 1]) : nullptr;
    std::optional<Route> link = lonePair != nullptr ? findLink(rivalGame_.board(), *lonePair) : std::nullopt;
    while (rivalGame_.step() < due) {
        rivalGame_.perform(rival_->actions[rivalGame_.step()]);
    }
    tell(news::RivalMoved{std::move(link)});
}

// Help

void Session::learn(Solution solution) {
    outlook_.learn(game_.step(), solution.verdict, std::move(solution.moves));
    tell(news::Updated{});
}

void Session::setCoach(bool on) {
    coachIsOn_ = on;
    if (isCoached() && game_.step() > 0) {
        noteCoaching();
    }
}

bool Session::isCoached() const {
    return coachIsOn_ && hasGame() && !isOver() && tally_.mayBeCoached();
}

void Session::noteCoaching() {
    if (!std::exchange(tally_.coached, true)) {
        noteHelp();
        tell(news::TallyChanged{});
    }
}

void Session::noteStudied(const Board& board) {
    if (hasGame() && !isOver() && !tally_.studied && givesAway(board, game_)) {
        tally_.studied = true;
        noteHelp();
        tell(news::TallyChanged{});
    }
}

// Help that only an earlier attempt had is not noted again, or the deal's mark would never lapse.
void Session::noteHelp() {
    if (tally_.help() > Help::Earlier && tally_.arcadeBoard == 0 && !std::exchange(helpIsNoted_, true)) {
        tell(news::Noted{DealNote{deal_, 0, clock_.today(), clock_.today()}});
    }
}

std::optional<Session::Hint> Session::takeHint() {
    if (!checkTime() || !mayHint()) {
        return std::nullopt;
    }
    std::optional<Hint> hint;
    if (verdict() == Verdict::Winnable) {
        hint = Hint{outlook_.winningMovesAt(game_.step()).front(), true};
    } else if (const auto pairs = removablePairs(game_.board(), 1); pairs.empty()) {
        return std::nullopt; // the player is told this anyway
    } else if (verdict() == Verdict::Undecided) {
        hint = Hint{pairs.front(), false};
    }
    if (!std::exchange(hintIsCharged_, true)) {
        ++tally_.hints;
        tally_.hintedPosition = fingerprintOf(game_.board());
        noteHelp();
        tell(news::TallyChanged{});
    }
    return hint;
}

void Session::shuffle(Deal deal) {
    if (!checkTime() || !mayShuffle()) {
        return;
    }
    ++tally_.shuffles;
    record(Shuffle::giving(deal.board));
    outlook_.follow(game_);
    outlook_.learn(game_.step(), Verdict::Winnable, std::move(deal.proof));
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
    if (found->step == game_.step()) {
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
        solutionFrom_ = game_.step();
        selected_.reset();
        tally_.solutionShown = true;
        noteHelp();
        tell(news::TallyChanged{});
    } else if (verdict() == Verdict::Unwinnable) {
        noteCoaching();
    }
}

void Session::stepSolutionForward() {
    if (const auto moves = outlook_.winningMovesAt(game_.step()); isShowingSolution() && !moves.empty()) {
        perform(moves.front());
    }
}

void Session::stepSolutionBack() {
    if (solutionMovesShown() > 0) {
        goTo(game_.step() - 1);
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
