#include "design/floating_piece.h"

#include "design/word_list.h"
#include "linkup/rules/marks.h"

namespace linkleap {
namespace {

/// In the same order for every cell.
std::vector<Point> imagesOf(Point cell, Rect bounds, Symmetry symmetry) {
    std::vector<Point> images = withImages(std::span(&cell, 1), bounds, symmetry);
    images.erase(images.begin());
    return images;
}

} // namespace

FloatingPiece FloatingPiece::lift(const Board& board, Rect area, Symmetry symmetry) {
    Board ground = board;
    std::vector opposites(imagesOf(area.min, board.bounds(), symmetry).size(),
                          board.emptied(static_cast<int>(area.width()), static_cast<int>(area.height())));
    for (const Point cell : area) {
        if (board.at(cell).isEmpty()) {
            continue;
        }
        ground.set(cell, {});
        for (std::size_t index = 0; const Point image : imagesOf(cell, board.bounds(), symmetry)) {
            Board& opposite = opposites[index++];
            opposite.set(cell - area.min + Point{1, 1}, board.at(image));
            opposite.setMarks(cell - area.min + Point{1, 1}, board.marksAt(image));
            ground.set(image, {});
        }
    }
    FloatingPiece lifted(std::move(ground), cropped(board, area), area.min, symmetry);
    lifted.opposites_ = std::move(opposites);
    lifted.home_ = area;
    return lifted;
}

FloatingPiece::FloatingPiece(Board ground, const Board& piece, Point corner, Symmetry symmetry)
    : ground_(std::move(ground)), piece_(bringPairs(ground_, piece)), symmetry_(symmetry) {
    if (piece.show == Show::Text && ground_.tileCount() == 0) {
        ground_.show = Show::Text;
    }
    moveTo(corner);
}

void FloatingPiece::moveTo(Point corner) {
    if (piece_.width() > ground_.width() || piece_.height() > ground_.height()) {
        ground_ = resized(ground_, std::max(piece_.width(), ground_.width()),
                          std::max(piece_.height(), ground_.height()));
    }
    corner_ = {std::clamp<Coord>(corner.x, 1, ground_.width() - piece_.width() + 1),
               std::clamp<Coord>(corner.y, 1, ground_.height() - piece_.height() + 1)};
}

void FloatingPiece::turn(Turn turn) {
    const Point before = piece_.bounds().max;
    piece_ = turned(piece_, turn);
    // Rounded toward zero, so that a second quarter turn takes back the first one's half cell.
    moveTo(corner_ + Point{(before.x - piece_.width()) / 2, (before.y - piece_.height()) / 2});
    for (Board& opposite : opposites_) {
        opposite = turned(opposite, turn);
    }
    home_.reset();
}

Board FloatingPiece::merged() const {
    Board board = ground_;
    const auto withinPiece = [this](Point cell) { return cell - corner_ + Point{1, 1}; };
    std::vector<Cell> onBoard(piece_.labels().size()); // by the piece's look
    for (const Point at : area()) {
        Cell cell = piece_.at(withinPiece(at));
        if (cell.isEmpty()) {
            continue;
        }
        if (cell.hasFace()) {
            Cell& known = onBoard[cell.look()];
            cell = known = known.isEmpty() ? Cell::tile(board.lookFor(piece_.label(cell.look()))) : known;
        }
        const Marks marks = marksFor(board, piece_, withinPiece(at));
        board.set(at, cell);
        board.setMarks(at, marks);
        for (std::size_t index = 0; const Point image : imagesOf(at, board.bounds(), symmetry_)) {
            const Board* opposite = opposites_.empty() ? nullptr : &opposites_[index++];
            const bool hadOpposite =
                opposite != nullptr && (area() == home_ || !opposite->at(withinPiece(at)).isEmpty());
            if (piece_.at(withinPiece(image)).isEmpty()) {
                board.set(image, hadOpposite ? opposite->at(withinPiece(at)) : cell);
                board.setMarks(image, hadOpposite ? opposite->marksAt(withinPiece(at)) : marks);
            }
        }
    }
    return board;
}

} // namespace linkleap
