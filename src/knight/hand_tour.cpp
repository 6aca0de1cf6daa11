#include "knight/hand_tour.h"

#include "solver/moves.h"

namespace linkleap {
namespace {

TourQuestion tourQuestionOf(const Scene& scene) {
    TourQuestion question{scene.piece, scene.terrain(), scene.tour, scene.tourIsClosed};
    question.begun.insert(question.begun.begin(), scene.start);
    return question;
}

} // namespace

HandTour::HandTour(const Scene& scene)
    : question_(tourQuestionOf(scene)), trail_(scene.squares(), question_.begun),
      squareCount_(openSquareCount(scene)), landings_(landingsFrom(end())) {}

std::vector<Point> HandTour::landingsFrom(Point square) const {
    std::vector<Point> landings = TerrainMoves(question_.piece, question_.terrain).landingsFrom(square);
    std::erase_if(landings,
                  [this](Point landing) { return trail_.placeOf(landing) != TourTrail::unvisited; });
    return landings;
}

std::int64_t HandTour::onwardCount(Point square) const {
    const auto [known, isNew] = onwardCounts_.try_emplace(square);
    if (isNew) {
        known->second = std::ssize(landingsFrom(square));
    }
    return known->second;
}

bool HandTour::closes(const TourTrail& tour) const {
    return tour.length() >= 3 && TerrainMoves(question_.piece, question_.terrain)
                                     .isOneMove(tour.path().back(), tour.path().front());
}

std::int64_t openSquareCount(const Scene& scene) {
    const Rect board = scene.squares();
    return board.width() * board.height() -
           std::ranges::count_if(scene.blocked, [&](Point square) { return board.contains(square); });
}

} // namespace linkleap
