#pragma once

#include "solver/random.h"
#include "solver/tours/tour.h"
#include "support/plain_moves.h"

#include <map>
#include <set>

// Questions about tours, and plain answers to them.
namespace linkleap {

/// Tries every order of the squares, by the plain rules of movement.
class PlainTours {
public:
    explicit PlainTours(const TourQuestion& question) : question_(question), path_(question.begun) {
        for (const Point from : plain::openCells(question.terrain)) {
            std::set<Point>& landings = next_[from];
            for (const Point to : plain::openCells(question.terrain)) {
                if (plain::isOneMove(question.piece, question.terrain, from, to)) {
                    landings.insert(to);
                }
            }
        }
        extend();
    }

    std::set<std::vector<Point>> found;

private:
    void extend() {
        if (path_.size() == next_.size() && !path_.empty()) {
            note(path_);
        }
        for (const auto& [square, landings] : next_) {
            if ((path_.empty() || next_[path_.back()].contains(square)) &&
                std::ranges::count(path_, square) == 0) {
                path_.push_back(square);
                extend();
                path_.pop_back();
            }
        }
    }

    void note(std::vector<Point> tour) {
        if (question_.isClosed && (tour.size() < 3 || !next_[tour.back()].contains(tour.front()))) {
            return;
        }
        if (question_.isClosed &&
            question_.begun.size() <= 1) { // one spelling for all starts and both directions
            std::ranges::rotate(tour, std::ranges::min_element(tour));
            if (tour[1] > tour.back()) {
                std::reverse(tour.begin() + 1, tour.end());
            }
        }
        found.insert(tour);
    }

    const TourQuestion& question_;
    std::map<Point, std::set<Point>> next_;
    std::vector<Point> path_;
};

inline Piece tourLeaper(Coord a, Coord b) {
    std::set<Move> moves;
    for (const Point sign : {Point{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        moves.insert({{{a * sign.x, b * sign.y}}, {{b * sign.x, a * sign.y}}});
    }
    return {{moves.begin(), moves.end()}};
}

inline TourQuestion knightOn(Coord width, Coord height, bool isClosed, std::vector<Point> begun = {}) {
    return {tourLeaper(1, 2), Terrain(Rect{{1, 1}, {width, height}}), std::move(begun), isClosed};
}

inline Move anyTourMove(Random& random) {
    Move move{{random.between(-2, 2), random.between(-2, 2)}};
    const int kind = random.below(12);
    move.slides = kind < 4;
    move.range = kind == 1 ? 2 : 0;
    move.hop = kind == 2 ? Hop::Cannon : kind == 3 ? Hop::Grasshopper : Hop::None;
    move.lame = kind == 4;
    if (kind == 5) { // one of a gryphon's rides
        const Point corner{random.pick(std::array{-1, 1}), random.pick(std::array{-1, 1})};
        move = {.step = {corner.x, 0}, .slides = true, .corner = corner};
    }
    return move;
}

/// Any piece on a board of at most `mostSquares` open squares, perhaps with some moves made.
inline TourQuestion anyTourQuestion(Random& random, std::size_t mostSquares) {
    const Rect board{{1, 1}, {random.between(1, 5), random.between(2, 5)}};
    TourQuestion question{
        {}, Terrain(board, {random.below(4) == 0, random.below(4) == 0}), {}, random.below(3) == 0};
    if (random.below(2) == 0) {
        question.piece = tourLeaper(random.between(0, 2), 1);
    }
    const bool goesBothWays = random.below(2) == 0;
    for (auto left = question.piece.moves.empty() ? random.between(3, 6) : random.between(0, 2); left > 0;
         --left) {
        Move move = anyTourMove(random);
        question.piece.moves.push_back(move);
        move.step = goesBothWays ? -move.step : move.step;
        move.corner = goesBothWays ? -move.corner : move.corner;
        question.piece.moves.push_back(move);
    }
    while (plain::openCells(question.terrain).size() > mostSquares || random.below(3) == 0) {
        question.terrain.block(board.pointAt(random.below(board.area())));
    }
    const std::set<Point> open = plain::openCells(question.terrain);
    std::vector<Point> squares(open.begin(), open.end());
    const std::size_t begun = random.below(2) == 0 ? random.below(2) : random.below(open.size() + 1);
    for (std::size_t tries = 0; tries < 50 && question.begun.size() < std::min(begun, open.size()); ++tries) {
        const Point next = random.pick(squares);
        if (std::ranges::count(question.begun, next) == 0 &&
            (question.begun.empty() ||
             plain::isOneMove(question.piece, question.terrain, question.begun.back(), next))) {
            question.begun.push_back(next);
        }
    }
    return question;
}

inline bool isTourFor(const TourQuestion& question, std::vector<Point> path) {
    const std::set<Point> open = plain::openCells(question.terrain);
    if (path.size() != open.size() || std::set(path.begin(), path.end()) != open ||
        !std::equal(question.begun.begin(), question.begun.end(), path.begin())) {
        return false;
    }
    if (question.isClosed) {
        path.push_back(path.front());
    }
    return std::ranges::adjacent_find(path, [&](Point from, Point to) {
               return !plain::isOneMove(question.piece, question.terrain, from, to);
           }) == path.end();
}

inline TourAnswer tourOf(const TourQuestion& question) {
    Effort effort(20 * Effort::oneSecond);
    return findTour(question, effort);
}

} // namespace linkleap
