#include "design/mirrored_piece.h"

namespace linkleap {
namespace {

/// In the same order for every cell.
std::vector<Point> imagesOf(Point cell, Rect bounds, Symmetry symmetry) {
    std::vector<Point> images = withImages(std::span(&cell, 1), bounds, symmetry);
    images.erase(images.begin());
    return images;
}

} // namespace

MirroredPiece MirroredPiece::lift(const Board& board, Rect area, Symmetry symmetry) {
    Board ground = board;
    std::vector opposites(imagesOf(area.min, board.bounds(), symmetry).size(),
                          Board(static_cast<int>(area.width()), static_cast<int>(area.height())));
    for (const Point cell : area) {
        if (board.at(cell).isEmpty()) {
            continue;
        }
        ground.set(cell, {});
        for (std::size_t index = 0; const Point image : imagesOf(cell, board.bounds(), symmetry)) {
            opposites[index++].set(cell - area.min + Point{1, 1}, board.at(image));
            ground.set(image, {});
        }
    }
    MirroredPiece lifted({std::move(ground), cropped(board, area), area.min}, symmetry);
    lifted.opposites_ = std::move(opposites);
    lifted.home_ = area;
    return lifted;
}

void MirroredPiece::turn(Turn turn) {
    piece_.turn(turn);
    for (Board& opposite : opposites_) {
        opposite = turned(opposite, turn);
    }
    home_.reset();
}

Board MirroredPiece::merged() const {
    Board board = piece_.merged();
    const Rect area = piece_.area();
    const auto withinPiece = [&](Point cell) { return cell - area.min + Point{1, 1}; };
    const auto isCovered = [&](Point cell) { return !piece_.piece().at(withinPiece(cell)).isEmpty(); };
    for (const Point cell : area) {
        if (!isCovered(cell)) {
            continue;
        }
        const Cell copy = area == home_ ? Cell() : board.at(cell);
        for (std::size_t index = 0; const Point image : imagesOf(cell, board.bounds(), symmetry_)) {
            const Cell opposite = opposites_.empty() ? Cell() : opposites_[index++].at(withinPiece(cell));
            if (!isCovered(image)) {
                board.set(image, opposite.isEmpty() ? copy : opposite);
            }
        }
    }
    return board;
}

} // namespace linkleap
