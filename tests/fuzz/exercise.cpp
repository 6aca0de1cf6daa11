#include "fuzz/exercise.h"

#include "board/tiles/tile_painter.h"
#include "design/word_list.h"
#include "formats/own/board_file.h"
#include "formats/own/game_file.h"
#include "formats/own/scene_file.h"
#include "formats/own/share_code.h"
#include "formats/page/page_file.h"
#include "knight/distance_sampler.h"
#include "knight/hand_tour.h"
#include "knight/profile.h"
#include "knight/route_web.h"
#include "linkup/deal/dealer.h"
#include "linkup/records/records.h"
#include "linkup/rules/link.h"
#include "linkup/rules/shared_board.h"
#include "linkup/session/session.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/ways/race.h"
#include "solver/move_trace.h"
#include "solver/tours/tour_counting.h"
#include "support/manual_clock.h"

#include <future>
#include <set>

namespace linkleap::fuzz {
namespace {

constexpr std::int64_t smallEffort = Effort::oneSecond / 5000;

void playSomePairs(Game& game) {
    const Board before = game.board();
    const std::size_t step = game.step();
    for (int turn = 0; turn < 3; ++turn) {
        for (const Pair pair : removablePairs(game.board(), 1)) {
            require(judgePair(game.board(), pair).kind == PairRuling::Kind::Removable, "a hint is legal");
            game.perform(pair);
        }
    }
    game.goTo(step);
    require(game.board() == before, "undo gives the position back");
}

void solveAndPlay(const Board& board) {
    Effort effort(smallEffort);
    const Solution solution = solveBoard(board, effort);
    require(solution.verdict != Verdict::Winnable || clearsBoard(board, solution.moves), "a solution wins");
    Game game(board);
    playSomePairs(game);
}

/// The knight's searches have no budget of their own, so they are stopped as the window would stop them.
template <class Search>
auto briefly(Search search) {
    std::stop_source source;
    auto answer = std::async(std::launch::async, search, source.get_token());
    if (searchLimit) {
        answer.wait_for(*searchLimit);
        source.request_stop();
    }
    return answer.get();
}

void checkRoute(const Route& route, const Scene& scene, const Terrain& terrain) {
    require(route.start() == scene.start && route.end() == scene.target, "a route joins its ends");
    Point corner = route.start();
    for (const Route::Leg& leg : route.legs()) {
        const auto trace = traceBetween(scene.piece, terrain, corner, corner + leg.step);
        require(trace && trace->isOpen(), "a route makes the piece's moves");
        corner += leg.step * leg.count;
    }
    if (route.moveCount() <= 1000) {
        require(std::ranges::all_of(route.stops(), [&](Point stop) { return terrain.isOpen(stop); }),
                "a route lands on open squares");
    }
}

void tourAndMeasure(const Scene& scene, const Terrain& terrain) {
    Effort effort(smallEffort);
    const HandTour begun(scene);
    const TourAnswer tour = findTour(begun.question(), effort);
    require(tour.verdict != TourVerdict::Tour ||
                (std::ssize(tour.path) == begun.squareCount() &&
                 std::set(tour.path.begin(), tour.path.end()).size() == tour.path.size()),
            "a tour lands once on each square");
    const TourCount count = countTours(begun.question(), 16 << 20, effort);
    require(count.kind != TourCount::Kind::Exact || tour.verdict == TourVerdict::Undecided ||
                (count.tours != 0) == (tour.verdict == TourVerdict::Tour),
            "tours are counted just where one is found");
    require(profileOf(scene.piece, terrain).value().squares == begun.squareCount(),
            "a profile counts the squares");
}

/// Lets time pass in it, so that a rival moves and a bar runs out.
void resume(const SavedGame& saved) {
    ManualClock manual;
    Session session(manual.clock);
    session.start(saved);
    session.setPaused(false);
    for (const int seconds : {1, 10, 10'000}) {
        manual.time += std::chrono::seconds(seconds);
        session.tick();
    }
    require(readGame(writeGame(session.saved())).game.board() == saved.game.board(), "time moves no tile");
}

} // namespace

void exercise(const Board& board) {
    const BoardFile again = readBoard(writeBoard(board));
    require(again.format == Format::Board && again.board == board, "a board survives its file");
    require(readShareCode(writeShareCode(board)) == asShared(board), "a board survives its share code");
    require(!boardThumbnail(board, {96, 96}, 1).isNull(), "a board can be drawn");
    require(std::ssize(listInCells(board)) <= (board.width() * board.height() + 1) / 2,
            "any board can be read as a stored list");
    if (board.undealtCount() == 0) {
        // Writing a page proves the board, with no small limit.
        require(board.tileCount() == 0 || board.width() * board.height() > 16 ||
                    readBoard(writePage(board)).board == asShared(board),
                "a board survives its web page");
        solveAndPlay(board);
        return;
    }
    Effort effort(smallEffort);
    if (const Deal deal = dealBoard({.shape = board}, effort); deal.verdict == Verdict::Winnable) {
        require(deal.board.undealtCount() == 0 && clearsBoard(deal.board, deal.proof), "a deal's proof wins");
        solveAndPlay(deal.board);
    }
}

void exercise(SavedGame saved) {
    const QByteArray written = writeGame(saved);
    const SavedGame again = readGame(written);
    require(writeGame(again) == written && again.game.board() == saved.game.board() &&
                again.tally == saved.tally,
            "a game survives its file");
    exercise(saved.game.board());
    resume(saved);
    if (const auto race = raceAgainstGhost(saved)) {
        resume(*race);
    }

    const std::size_t step = saved.game.step();
    for (const std::size_t other : {saved.game.actions().size(), std::size_t{0}, step}) {
        saved.game.goTo(other);
        require(saved.game.tilesLeft() == saved.game.board().tileCount(), "the history keeps count of tiles");
    }
    playSomePairs(saved.game);
    saved.tally.notePair(std::max(0, saved.game.tilesLeft() - 2));
    require(Record::of(saved, "2000-01-01").stars >= 1 || saved.tally.solutionShown, "a win earns a star");
}

void exercise(const Scene& scene) {
    require(!scene.fault(), "a scene has no fault");
    require(readScene(writeScene(scene)) == scene, "a scene survives its file");
    const Terrain terrain = scene.terrain();
    for (const Point landing : scene.landings()) {
        require(terrain.isOpen(landing), "a walk goes on to open squares");
    }
    const RouteAnswer answer = briefly([&](const std::stop_token& stop) {
        DistanceSampler(scene).sample(Rect{scene.start, scene.start}.grown(2), 0, stop);
        return findRoute(scene.piece, terrain, scene.start, scene.target, stop);
    });
    if (answer.route) {
        checkRoute(*answer.route, scene, terrain);
    }
    if (scene.board && kingLength(*scene.board) <= 12) {
        tourAndMeasure(scene, terrain);
        if (const auto web =
                answer.route ? RouteWeb::around(*answer.route, scene.piece, terrain) : std::nullopt) {
            checkRoute(web->route(web->size() - 1), scene, terrain);
        }
    }
}

} // namespace linkleap::fuzz
