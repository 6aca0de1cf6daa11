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
    }
}

bool TourTrail::beginsWith(const TourTrail& other) const {
    return std::ranges::mismatch(path_, other.path_).in2 == other.path_.end();
}

std::vector<TourTrail::Thread> TourTrail::threadsIn(Rect view, std::int64_t shown, bool closes,
                                                    Wrap wrap) const {
    const auto shorter = [](Coord step, Coord side, bool isJoined) {
        return !isJoined || 2 * std::abs(step) <= side ? step : step + (step < 0 ? side : -side);
    };
    const auto wayTo = [&](Point from, Point to) {
        return from + Point{shorter(to.x - from.x, board_.width(), wrap.x),
                            shorter(to.y - from.y, board_.height(), wrap.y)};
    };
    std::vector<Thread> threads;
    for (const Point square : view) {
        const std::int32_t place = placeOf(square);
        if (place == unvisited || place >= shown) {
            continue;
        }
        if (place + 1 < shown || closes) {
            threads.emplace_back(square, wayTo(square, path_[place + 1 < shown ? place + 1 : 0]));
        }
        if (place > 0 || closes) {
            const Point before = path_[place > 0 ? place - 1 : shown - 1];
            if (const Point from = wayTo(square, before); from != before || !view.contains(before)) {
                threads.emplace_back(from, square);
            }
        }
    }
    return threads;
}

void TourTrail::sample(Rect samples, int level, std::int64_t shown, std::int64_t squareCount,
                       std::span<const std::uint32_t> shades, std::span<std::uint32_t> pixels) const {
    const double shadesToAPlace = static_cast<double>(shades.size() - 1) / static_cast<double>(squareCount);
    const Coord within = (Coord{1} << level) - 1;
    auto pixel = pixels.begin();
    for (Coord y = samples.max.y; y >= samples.min.y; --y) {
        for (Coord x = samples.min.x; x <= samples.max.x; ++x) {
            // Tours repeat a pattern, so a fixed corner of each sample would show only one of their strands.
            const auto scatter = static_cast<Coord>(
                (static_cast<std::uint64_t>((x * 7919) ^ (y * 104'729)) * 0x9E3779B97F4A7C15U) >> 32);
            const Point square{(x << level) + (scatter & within), (y << level) + (scatter >> 16 & within)};
            const std::int32_t place = places_[board_.indexOf(clamped(square, board_))];
            const bool isShown = place != unvisited && place < shown;
            *pixel++ = shades[isShown ? 1 + static_cast<std::size_t>(place * shadesToAPlace) : 0];
        }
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
