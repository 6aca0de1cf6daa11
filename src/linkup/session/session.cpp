#include "linkup/session/session.h"

#include "linkup/solve/removable_pairs.h"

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
    if (!game_.actions().empty() && !isOver()) {
        previous_ = this->saved();
    }
    game_ = std::move(saved.game);
    tally_ = saved.tally;
    origin_ = std::move(saved.origin);
    difficulty_ = saved.difficulty;
    outlook_ = {};
    outlook_.follow(game_);
    for (auto& [step, moves] : saved.proofs) {
        outlook_.learn(step, Verdict::Winnable, std::move(moves));
    }
    selected_.reset();
    solutionFrom_.reset();
    // A time attack starts covered, so that nobody studies the board for free.
    paused_ = tally_.pace == Pace::TimeAttack && !isOver();
    tell(news::Started{});
    followPosition();
}

void Session::restart() {
    SavedGame again = saved();
    again.game = Game(game_.start());
    again.tally = tally_.again();
    std::erase_if(again.proofs, [](const auto& proof) { return proof.first > 0; });
    start(std::move(again));
}

void Session::returnToPrevious() {
    if (auto previous = std::exchange(previous_, std::nullopt)) {
        start(std::move(*previous));
    }
}

SavedGame Session::saved() const {
    return {game_, tally(), origin_, difficulty_, outlook_.proofs()};
}

// Moves

bool Session::mayMove() const {
    return hasGame() && !held_ && !paused_ && !isShowingSolution() && !tally_.isOutOfTime();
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
        setClockRunning(true);
        tell(news::TileSelected{});
        return;
    }
    const Pair pair{*game_.placeOf(*first), *game_.placeOf(tile)};
    PairRuling ruling = judgePair(game_.board(), pair);
    if (ruling.kind != PairRuling::Kind::Removable) {
        tell(news::PairRefused{pair, std::move(ruling)});
        return;
    }
    game_.perform(pair);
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

void Session::perform(Action action) {
    const auto* pair = std::get_if<Pair>(&action);
    std::optional<Route> link = pair != nullptr ? findLink(game_.board(), *pair) : std::nullopt;
    game_.perform(std::move(action));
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
    hintIsCharged_ = false;
    tally_.notePair(game_.tilesLeft());
    outlook_.follow(game_);
    if (isOver()) {
        setClockRunning(false);
    }
    // Every deal starts winnable, so the coach gives nothing away until a move is made.
    tally_.coached = tally_.coached || (isCoached() && game_.step() > 0);

    std::optional<Record> result;
    if (game_.isWon() && !tally_.recorded && !tally_.solutionShown && !tally_.isOutOfTime()) {
        tally_.recorded = true;
        result = Record::of(saved(), clock_.today());
    }
    tell(news::Moved{std::move(link)});
    if (result) {
        tell(news::Won{std::move(*result)});
    }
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
    if (!tally_.isOutOfTime()) {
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
        setClockRunning(!paused);
        tell(news::PauseChanged{});
    }
}

void Session::lookAway() {
    if (isClockRunning() && tally_.pace != Pace::Relaxed && !isShowingSolution()) {
        setPaused(true);
    }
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
        tell(news::TallyChanged{});
    }
}

std::optional<Session::Hint> Session::takeHint() {
    if (!mayHint()) {
        return std::nullopt;
    }
    if (!std::exchange(hintIsCharged_, true)) {
        ++tally_.hints;
        tell(news::TallyChanged{});
    }
    if (verdict() == Verdict::Winnable) {
        return Hint{outlook_.winningMovesAt(game_.step()).front(), true};
    }
    const auto pairs =
        verdict() == Verdict::Undecided ? removablePairs(game_.board(), 1) : std::vector<Pair>();
    return pairs.empty() ? std::nullopt : std::optional(Hint{pairs.front(), false});
}

void Session::shuffle(Deal deal) {
    if (!checkTime() || !mayShuffle()) {
        return;
    }
    ++tally_.shuffles;
    game_.perform(Shuffle::giving(deal.board));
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
