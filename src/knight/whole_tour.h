#pragma once

#include "knight/tour_trail.h"
#include "solver/piece.h"

namespace linkleap {

/// Every open square of a board in some order, and what there is to say of that order as a piece's tour.
class WholeTour : public TourTrail {
public:
    /// The sums of the squares' numbers, which count from 1.
    struct Sums {
        /// From the bottom, and from the left.
        std::vector<std::int64_t> rows{};
        std::vector<std::int64_t> columns{};
        /// The falling one and the rising one, on a square board.
        std::vector<std::int64_t> diagonals{};
    };

    /// `path` has at least one square.
    WholeTour(const Piece& piece, const Terrain& terrain, std::vector<Point> path);
    /// For a path that is known to be a tour, which saves trying each of its moves.
    static WholeTour ofFound(const Piece& piece, const Terrain& terrain, std::vector<Point> path);

    /// The places of the squares that the one before does not reach. With any, it is no tour.
    const std::vector<std::int32_t>& badSteps() const { return badSteps_; }
    bool isBroken() const { return !badSteps_.empty(); }

    /// Whether it has three squares or more, and the last is one move from the first.
    bool closes() const { return closes_; }
    /// Whether its lines, with any that closes it, stay as they were after a half turn of the board; after a
    /// quarter turn; or in a mirror, held any way.
    bool isSymmetric() const { return isSymmetric_; }
    bool hasQuarterTurn() const { return hasQuarterTurn_; }
    bool hasMirror() const { return hasMirror_; }

    const Sums& sums() const { return sums_; }
    /// All rows have one sum, and so have all columns.
    bool isMagic() const;

private:
    WholeTour(const Piece& piece, const Terrain& terrain, std::vector<Point> path, bool triesMoves);

    bool keepsLinesUnder(bool flipsX, bool flipsY, bool swapsAxes) const;

    std::vector<std::int32_t> badSteps_;
    bool closes_;
    bool isSymmetric_;
    bool hasQuarterTurn_;
    bool hasMirror_;
    Sums sums_;
};

} // namespace linkleap
