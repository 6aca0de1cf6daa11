#include "linkup/rules/board.h"

#include <cassert>
#include <numeric>
#include <utility>

namespace linkleap {

Board::Board(int width, int height, Cell fill)
    : width_(width), height_(height), cells_(bounds().area(), fill) {
    assert(0 <= width && width <= maxSide && 0 <= height && height <= maxSide);
}

Board Board::emptied(int width, int height) const {
    assert(0 <= width && width <= maxSide && 0 <= height && height <= maxSide);
    Board board = *this;
    board.width_ = width;
    board.height_ = height;
    board.cells_.assign(board.bounds().area(), {});
    return board;
}

Board Board::bareShape() const {
    Board shape(width_, height_);
    for (const Point cell : bounds()) {
        shape.set(cell, at(cell).isTile() ? Cell::undealt() : at(cell));
    }
    return shape;
}

LabelSet Board::matchedLabels() const {
    LabelSet labels;
    for (const Match& match : matches_) {
        labels.insert(match.begin(), match.end());
    }
    return labels;
}

Look Board::lookFor(std::string_view label) {
    if (const auto known = looks_.find(label); known != looks_.end()) {
        return known->second;
    }
    const auto look = static_cast<Look>(labels_.size());
    labels_.emplace_back(label);
    looks_.emplace(label, look);
    return look;
}

void Board::setMatches(std::vector<Match> matches) {
    matches_ = std::move(matches);
    for (const Match& match : matches_) {
        for (const std::string& label : match) {
            lookFor(label);
        }
    }
    // Union-find, in which a look always points at a lesser one.
    faceOfLook_.resize(labels_.size());
    std::iota(faceOfLook_.begin(), faceOfLook_.end(), 0);
    const auto rootOf = [this](Look look) {
        while (faceOfLook_[look] != look) {
            look = faceOfLook_[look] = faceOfLook_[faceOfLook_[look]];
        }
        return look;
    };
    for (const Match& match : matches_) {
        for (const std::string& label : match) {
            const Face first = rootOf(lookFor(match.front()));
            const Face other = rootOf(lookFor(label));
            faceOfLook_[std::max(first, other)] = std::min(first, other);
        }
    }
    for (Face& face : faceOfLook_) {
        face = faceOfLook_[face];
    }
    for (const Point cell : bounds()) {
        set(cell, at(cell));
    }
}

std::vector<Point> Board::tiles() const {
    std::vector<Point> tiles;
    for (const Point cell : bounds()) {
        if (at(cell).isTile()) {
            tiles.push_back(cell);
        }
    }
    return tiles;
}

int Board::tileCount() const {
    return static_cast<int>(std::ranges::count_if(cells_, &Cell::isTile));
}

int Board::undealtCount() const {
    return static_cast<int>(std::ranges::count_if(cells_, &Cell::isUndealt));
}

std::vector<int> Board::lookCounts() const {
    std::vector<int> counts(labels_.size());
    for (const Cell cell : cells_) {
        if (cell.hasFace()) {
            ++counts[cell.look()];
        }
    }
    return counts;
}

std::vector<int> Board::faceCounts() const {
    std::vector<int> counts = lookCounts();
    for (Look look = 0; look < std::ssize(faceOfLook_); ++look) {
        counts[faceOfLook_[look]] += std::exchange(counts[look], 0);
    }
    return counts;
}

bool operator==(const Board& a, const Board& b) {
    const auto sameCell = [&](Cell inA, Cell inB) {
        return inA.hasFace() && inB.hasFace() ? a.label(inA.look()) == b.label(inB.look()) : inA == inB;
    };
    return a.name == b.name && a.rules == b.rules && a.show == b.show && a.pictures == b.pictures &&
           a.dealing == b.dealing && a.matches_ == b.matches_ && a.bounds() == b.bounds() &&
           std::ranges::equal(a.cells_, b.cells_, sameCell);
}

} // namespace linkleap
