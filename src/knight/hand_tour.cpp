#include "knight/hand_tour.h"

#include "solver/geometry.h"
#include "solver/moves.h"

namespace linkleap {
namespace {

TourQuestion tourQuestionOf(const Scene& scene) {
    TourQuestion question{scene.piece, scene.terrain(), scene.tour, scene.tourIsClosed};
    question.begun.insert(question.begun.begin(), scene.start);
    return question;
}

} // namespace

TourTrail::TourTrail(Rect board, std::vector<Point> path)
    : board_(board), path_(std::move(path)), places_(board.area(), unvisited) {
    for (std::int32_t place = 0; place < length(); ++place) {
        places_[board.indexOf(path_[place])] = place;
        longestJump_ = std::max(longestJump_, kingLength(path_[place] - path_[std::max(place - 1, 0)]));
    }
}

HandTour::HandTour(const Scene& scene)
    : question_(tourQuestionOf(scene)), trail_(scene.squares(), question_.begun),
      squareCount_(openSquareCount(scene)), landings_(landingsFrom(end())) {}

std::vector<Point> HandTour::landingsFrom(Point square) const {
    std::vector<Point> landings = TerrainMoves(question_.piece, question_.terrain).landingsFrom(square);
    std::erase_if(landings,
                  [this](Point landing) { return trail_.placeOf(landing) != TourTrail::unvisited; });
    return landings;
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

TourRemedy findRemedy(TourQuestion question, Effort& effort) {
    const std::vector<Point> made = question.begun;
    const auto keeping = [&](std::size_t squares) {
        question.begun = made;
        question.begun.resize(squares);
        return findTour(question, effort);
    };
    const TourVerdict fromStart = keeping(1).verdict;
    if (fromStart == TourVerdict::Undecided) {
        return {};
    }
    if (fromStart == TourVerdict::None) {
        TourRemedy remedy;
        const TourAnswer anywhere = keeping(0);
        if (anywhere.verdict == TourVerdict::Tour) {
            remedy.otherStart = anywhere.path.front();
        } else if (anywhere.verdict == TourVerdict::None) {
            remedy.hopeless = anywhere.obstacle;
        }
        return remedy;
    }
    // Whatever finishes a beginning also finishes a shorter one, so the last good square is found by halving.
    std::size_t good = 1;
    for (std::size_t bad = made.size(); bad - good > 1;) {
        const std::size_t middle = (good + bad) / 2;
        (keeping(middle).verdict == TourVerdict::Tour ? good : bad) = middle;
    }
    return {good - 1, std::nullopt, std::nullopt};
}

} // namespace linkleap
