#include "linkup/solve/position/link_grid.h"

#include "linkup/rules/traits.h"

namespace linkleap {

LinkGrid::LinkGrid(const Board& board)
    : width_(board.width() + 4), height_(board.height() + 4), segments_(board.rules.segments),
      isSmall_(std::max(width_, height_) <= 64),
      hasQuickTest_(isSmall_ && segments_ <= 3 && linksByRook(board.rules)),
      linksBySight_(hasQuickTest_ && segments_ == 3), rows_(height_, width_), columns_(width_, height_) {
    const Rect usable = board.linkArea();
    for (const Point cell : board.bounds().grown(2)) {
        if (!usable.contains(cell) || !board.at(cell).isEmpty()) {
            toggle(Spot::of(cell));
        }
    }
    if (!linksByRook(board.rules)) {
        piece_ = std::make_unique<PieceLinks>(board);
    }
}

bool LinkGrid::linksInFull(const Reach& a, const Reach& b) {
    if (piece_) {
        return piece_->links(a.spot.cell(), b.spot.cell(), work_);
    }
    return bridges(rows_, a.across, b.across, a.spot.x, b.spot.x, a.spot.y, b.spot.y) ||
           bridges(columns_, a.along, b.along, a.spot.y, b.spot.y, a.spot.x, b.spot.x) ||
           (segments_ > 3 && floods(a, b));
}

bool LinkGrid::floods(const Reach& a, const Reach& b) {
    if (a.isShutIn() || b.isShutIn()) {
        return false;
    }
    if (floodSource_ != a.spot) {
        flood(a);
    }
    return floodedSpots_[indexOf(b.spot)] == floodNumber_;
}

std::uint32_t& LinkGrid::floodMark(const Stretch& stretch) {
    const Spot first =
        stretch.isRow ? Spot{stretch.span.low, stretch.line} : Spot{stretch.line, stretch.span.low};
    return floodedStretches_[indexOf(first) * 2 + (stretch.isRow ? 1 : 0)];
}

// Breadth-first over stretches. It marks their spots, and the blocked spot at each end.
void LinkGrid::flood(const Reach& source) {
    if (floodedSpots_.empty() || ++floodNumber_ == 0) {
        floodedStretches_.assign(spotCount() * 2, 0);
        floodedSpots_.assign(spotCount(), 0);
        floodNumber_ = 1;
    }
    floodSource_ = source.spot;
    floodQueue_ = {{source.across, source.spot.y, true}, {source.along, source.spot.x, false}};
    std::size_t next = 0;
    for (int segment = 1; next < floodQueue_.size(); ++segment) {
        for (const std::size_t layerEnd = floodQueue_.size(); next < layerEnd; ++next) {
            const auto [span, line, isRow] = floodQueue_[next];
            work_ += (span.high - span.low) / 2 + 1;
            for (auto at = static_cast<std::int16_t>(span.low - 1); at <= span.high + 1; ++at) {
                floodedSpots_[indexOf(isRow ? Spot{at, line} : Spot{line, at})] = floodNumber_;
                if (segment == segments_ || at < span.low || at > span.high) {
                    continue;
                }
                const Stretch turn{(isRow ? columns_ : rows_).spanAround(at, line), at, !isRow};
                if (std::exchange(floodMark(turn), floodNumber_) != floodNumber_) {
                    floodQueue_.push_back(turn);
                }
            }
        }
    }
}

} // namespace linkleap
