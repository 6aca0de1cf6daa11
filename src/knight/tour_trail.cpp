#include "knight/tour_trail.h"

#include "solver/geometry.h"

#include <algorithm>

namespace linkleap {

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
            // A large tour repeats a pattern. Reading the same corner of every sample would show only one
            // strand of it, so a hash picks the square.
            const auto scatter = static_cast<Coord>(
                (static_cast<std::uint64_t>((x * 7919) ^ (y * 104'729)) * 0x9E3779B97F4A7C15U) >> 32);
            const Point square{(x << level) + (scatter & within), (y << level) + (scatter >> 16 & within)};
            const std::int32_t place = places_[board_.indexOf(clamped(square, board_))];
            const bool isShown = place != unvisited && place < shown;
            *pixel++ = shades[isShown ? 1 + static_cast<std::size_t>(place * shadesToAPlace) : 0];
        }
    }
}

} // namespace linkleap
