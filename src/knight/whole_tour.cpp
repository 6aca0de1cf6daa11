#include "knight/whole_tour.h"

#include "solver/moves.h"

#include <functional>

namespace linkleap {

WholeTour::WholeTour(const Piece& piece, const Terrain& terrain, std::vector<Point> path)
    : WholeTour(piece, terrain, std::move(path), true) {}

WholeTour WholeTour::ofFound(const Piece& piece, const Terrain& terrain, std::vector<Point> path) {
    return {piece, terrain, std::move(path), false};
}

WholeTour::WholeTour(const Piece& piece, const Terrain& terrain, std::vector<Point> path, bool triesMoves)
    : TourTrail(*terrain.bounds(), std::move(path)) {
    const std::vector<Point>& squares = this->path();
    const TerrainMoves moves(piece, terrain);
    for (std::int32_t place = 1; triesMoves && place < length(); ++place) {
        if (!moves.isOneMove(squares[place - 1], squares[place])) {
            badSteps_.push_back(place);
        }
    }
    closes_ = length() >= 3 && moves.isOneMove(squares.back(), squares.front());
    isSymmetric_ = keepsLinesUnder(true, true, false);
    hasQuarterTurn_ = keepsLinesUnder(true, false, true);
    hasMirror_ = keepsLinesUnder(true, false, false) || keepsLinesUnder(false, true, false) ||
                 keepsLinesUnder(false, false, true) || keepsLinesUnder(true, true, true);

    const Coord side = board().width();
    sums_.rows.resize(board().height());
    sums_.columns.resize(side);
    sums_.diagonals.resize(side == board().height() ? 2 : 0);
    for (std::int64_t number = 1; const Point square : squares) {
        const auto [x, y] = square - board().min;
        sums_.rows[y] += number;
        sums_.columns[x] += number;
        if (!sums_.diagonals.empty()) {
            sums_.diagonals[1] += x == y ? number : 0;
            sums_.diagonals[0] += x + y == side - 1 ? number : 0;
        }
        ++number;
    }
}

bool WholeTour::keepsLinesUnder(bool flipsX, bool flipsY, bool swapsAxes) const {
    const Point low = board().min;
    const Point high = board().max;
    const auto placeOfImage = [&](Point square) {
        const Point offset{flipsX ? high.x - square.x : square.x - low.x,
                           flipsY ? high.y - square.y : square.y - low.y};
        return placeOf(low + (swapsAxes ? Point{offset.y, offset.x} : offset));
    };
    if (swapsAxes && board().width() != board().height()) {
        return false;
    }
    for (std::int64_t place = closes_ ? 0 : 1; place < length(); ++place) {
        const std::int32_t from = placeOfImage(path()[(place > 0 ? place : length()) - 1]);
        const std::int32_t to = placeOfImage(path()[place]);
        const std::int32_t apart = std::abs(to - from);
        if (from == unvisited || to == unvisited || (apart != 1 && !(closes_ && apart == length() - 1))) {
            return false;
        }
    }
    return true;
}

bool WholeTour::isMagic() const {
    const auto areAlike = [](const std::vector<std::int64_t>& sums) {
        return std::ranges::adjacent_find(sums, std::not_equal_to()) == sums.end();
    };
    return areAlike(sums_.rows) && areAlike(sums_.columns);
}

} // namespace linkleap
