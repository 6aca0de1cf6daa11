#include "linkup/solve/position/piece_links.h"

#include "linkup/rules/traits.h"

#include <utility>

namespace linkleap {
namespace {

Rect frameFor(const Board& board) {
    return board.linkArea().grown(longestOf(stepsOf(linkPiece(board.rules))));
}

} // namespace

PieceLinks::PieceLinks(const Board& board)
    : mostMoves_(board.rules.segments), runsBothWays_(linksRunBothWays(board.rules)), frame_(frameFor(board)),
      footings_(frame_.area(), Footing::Outside),
      moves_{{{linkPiece(board.rules), {footings_.data(), frame_.width()}, Travel::Forward},
              {linkPiece(board.rules), {footings_.data(), frame_.width()}, Travel::Backward}}},
      marks_(frame_.area()) {
    for (const Point cell : board.linkArea()) {
        footings_[frame_.indexOf(cell)] = board.at(cell).isEmpty() ? Footing::Open : Footing::Blocked;
    }
    for (const Move& move : linkPiece(board.rules).moves) {
        const Point farthest = move.landing(std::min<Coord>(move.mostSteps(), Board::maxSide));
        widestSpan_ = std::max(widestSpan_, kingLength(farthest) * mostMoves_);
        longestSpan_ = std::max(longestSpan_, taxicabLength(farthest) * mostMoves_);
    }
}

bool PieceLinks::links(Point a, Point b, std::int64_t& work) {
    if (kingLength(b - a) > widestSpan_ || taxicabLength(b - a) > longestSpan_) {
        return false;
    }
    const auto first = static_cast<Place>(frame_.indexOf(a));
    const auto second = static_cast<Place>(frame_.indexOf(b));
    const auto asEnd = [&](Place place) {
        return std::exchange(footings_[place],
                             footings_[place] == Footing::Open ? Footing::Open : Footing::End);
    };
    const Footing onFirst = asEnd(first);
    const Footing onSecond = asEnd(second);
    const bool found = getsFromTo(first, second) || (!runsBothWays_ && getsFromTo(second, first));
    footings_[second] = onSecond;
    footings_[first] = onFirst;
    work += 1 + static_cast<std::int64_t>(std::exchange(steps_, 0) / 5);
    return found;
}

bool PieceLinks::getsFromTo(Place from, Place to) {
    searchMark_ += 2;
    marks_[from] = searchMark_;
    marks_[to] = searchMark_ + 1;
    frontiers_[0].assign(1, from);
    frontiers_[1].assign(1, to);
    for (int moves = 0; moves < mostMoves_; ++moves) {
        const std::size_t side = frontiers_[1].size() < frontiers_[0].size() ? 1 : 0;
        if (frontiers_[side].empty()) {
            return false;
        }
        if (advanceMeets(side)) {
            return true;
        }
    }
    return false;
}

/// Makes one more move on that side. True if it lands where the other side has been.
bool PieceLinks::advanceMeets(std::size_t side) {
    const std::uint64_t own = searchMark_ + side;
    bool meets = false;
    next_.clear();
    for (const Place from : frontiers_[side]) {
        for (const auto& move : moves_[side].moves()) {
            ++steps_;
            moves_[side].follow(from, move, [&](Place place) {
                ++steps_;
                if (marks_[place] < searchMark_) {
                    marks_[place] = own;
                    next_.push_back(place);
                }
                meets = marks_[place] != own;
                return !meets;
            });
            if (meets) {
                return true;
            }
        }
    }
    frontiers_[side].swap(next_);
    return false;
}

} // namespace linkleap
