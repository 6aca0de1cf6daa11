#include "linkup/rules/board.h"

#include "linkup/rules/visible_form.h"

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
    board.marks_.clear();
    return board;
}

Board Board::bareShape() const {
    Board shape(width_, height_);
    for (const Point cell : bounds()) {
        shape.set(cell, at(cell).isTile() ? Cell::undealt() : at(cell));
    }
    return shape;
}

void Board::takeSettingsOf(const Board& other) {
    name = other.name;
    message = other.message;
    rules = other.rules;
    show = other.show;
    pictures = other.pictures;
    dealing = other.dealing;
    hidesAll = other.hidesAll;
}

void Board::swap(Point a, Point b) {
    std::swap(cells_[bounds().indexOf(a)], cells_[bounds().indexOf(b)]);
    if (mayHaveMarks() && at(a).isTile() != at(b).isTile()) {
        std::swap(marks_[bounds().indexOf(a)], marks_[bounds().indexOf(b)]);
    }
}

std::vector<Point> Board::markedTiles() const {
    std::vector<Point> marked;
    for (std::size_t index = 0; index < marks_.size(); ++index) {
        if (marks_[index] != Marks()) {
            marked.push_back(bounds().pointAt(index));
        }
    }
    return marked;
}

const Marks& Board::marksAt(Point cell) const {
    static const Marks none;
    return mayHaveMarks() && bounds().contains(cell) ? marks_[bounds().indexOf(cell)] : none;
}

void Board::setMarks(Point cell, Marks marks) {
    if (!at(cell).isTile() || marks == marksAt(cell)) {
        return;
    }
    // By label, so that equal boards list them alike.
    std::ranges::sort(marks.keys, {}, [this](Look key) -> const std::string& { return labels_[key]; });
    marks.keys.erase(std::unique(marks.keys.begin(), marks.keys.end()), marks.keys.end());
    marks_.resize(cells_.size());
    marks_[bounds().indexOf(cell)] = std::move(marks);
}

LabelSet Board::matchedLabels() const {
    LabelSet labels;
    for (const Match& match : matches_) {
        labels.insert(match.begin(), match.end());
    }
    for (const ListedPair& pair : pairs_) {
        labels.insert(pair.begin(), pair.end());
    }
    return labels;
}

Look Board::lookFor(std::string_view label) {
    auto known = looks_.find(label);
    if (known == looks_.end()) {
        known = looks_.find(visibleFormOf(label));
    }
    const auto isDrawnLike = [&](std::string_view other) {
        return label == other || (!pictures.contains(label) && !pictures.contains(other) &&
                                  (show == Show::Text || isSpelledOut(label) == isSpelledOut(other)));
    };
    return known != looks_.end() && isDrawnLike(labels_[known->second]) ? known->second : exactLookFor(label);
}

Look Board::exactLookFor(std::string_view label) {
    if (const auto known = looks_.find(label); known != looks_.end() && labels_[known->second] == label) {
        return known->second;
    }
    const auto look = static_cast<Look>(labels_.size());
    looks_[labels_.emplace_back(label)] = look;
    looks_.emplace(visibleFormOf(labels_.back()), look);
    return look;
}

void Board::setMatches(std::vector<Match> matches, std::vector<ListedPair> pairs) {
    matches_ = std::move(matches);
    pairs_ = std::move(pairs);
    const auto respell = [this](std::string& label) {
        const Look look = lookFor(label);
        label = labels_[look];
        return look;
    };
    std::vector<LookPair> joined;
    for (Match& match : matches_) {
        for (std::string& label : match) {
            joined.push_back({respell(match.front()), respell(label)});
        }
    }
    lookPairs_.clear();
    for (ListedPair& pair : pairs_) {
        const auto [first, second] = joined.emplace_back(LookPair{respell(pair[0]), respell(pair[1])});
        lookPairs_.insert(lookPairs_.end(), {{first, second}, {second, first}});
    }
    std::ranges::sort(lookPairs_);
    lookPairs_.erase(std::unique(lookPairs_.begin(), lookPairs_.end()), lookPairs_.end());

    // Union-find, in which a look always points at a lesser one.
    faceOfLook_.resize(labels_.size());
    std::iota(faceOfLook_.begin(), faceOfLook_.end(), 0);
    const auto rootOf = [this](Look look) {
        while (faceOfLook_[look] != look) {
            look = faceOfLook_[look] = faceOfLook_[faceOfLook_[look]];
        }
        return look;
    };
    for (const LookPair& looks : joined) {
        const Face first = rootOf(looks[0]);
        const Face other = rootOf(looks[1]);
        faceOfLook_[std::max(first, other)] = std::min(first, other);
    }
    for (Face& face : faceOfLook_) {
        face = faceOfLook_[face];
    }
    for (const Point cell : bounds()) {
        set(cell, at(cell));
    }
}

std::span<const LookPair> Board::pairsOf(Look look) const {
    return std::ranges::equal_range(lookPairs_, look, {}, [](const LookPair& pair) { return pair[0]; });
}

bool Board::mayPair(Point first, Point second) const {
    const Cell a = at(first);
    const Cell b = at(second);
    return first != second && a.hasFace() && a.face() == b.face() &&
           (!isListed(a.look()) || std::ranges::binary_search(lookPairs_, LookPair{a.look(), b.look()}));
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
    const auto sameLook = [&](Look inA, Look inB) { return a.label(inA) == b.label(inB); };
    const auto sameCell = [&](Cell inA, Cell inB) {
        return inA.hasFace() && inB.hasFace() ? sameLook(inA.look(), inB.look()) : inA == inB;
    };
    const auto sameMarks = [&](Point cell) {
        return a.isIced(cell) == b.isIced(cell) && a.isHidden(cell) == b.isHidden(cell) &&
               std::ranges::equal(a.marksAt(cell).keys, b.marksAt(cell).keys, sameLook);
    };
    return a.name == b.name && a.message == b.message && a.rules == b.rules && a.show == b.show &&
           a.pictures == b.pictures && a.dealing == b.dealing && a.matches_ == b.matches_ &&
           a.pairs_ == b.pairs_ && a.bounds() == b.bounds() && a.hidesAll == b.hidesAll &&
           std::ranges::equal(a.cells_, b.cells_, sameCell) &&
           std::ranges::all_of(a.markedTiles(), sameMarks) && std::ranges::all_of(b.markedTiles(), sameMarks);
}

} // namespace linkleap
