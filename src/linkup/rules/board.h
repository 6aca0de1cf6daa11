#pragma once

#include "linkup/rules/rules.h"
#include "solver/point.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace linkleap {

/// An index into a board's labels.
using Face = std::int32_t;

class Cell {
public:
    /// An empty cell.
    constexpr Cell() = default;
    static constexpr Cell wall() { return Cell(wallCode); }
    /// A tile whose face is dealt when play starts: `?` in a file.
    static constexpr Cell undealt() { return Cell(undealtCode); }
    static constexpr Cell tile(Face face) { return Cell(face); }

    constexpr bool isEmpty() const { return code_ == emptyCode; }
    constexpr bool isWall() const { return code_ == wallCode; }
    constexpr bool isUndealt() const { return code_ == undealtCode; }
    /// With a face or without.
    constexpr bool isTile() const { return code_ >= undealtCode; }
    constexpr bool hasFace() const { return code_ >= 0; }
    constexpr Face face() const { return code_; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr std::int32_t undealtCode = -1;
    static constexpr std::int32_t wallCode = -2;
    static constexpr std::int32_t emptyCode = -3;

    explicit constexpr Cell(std::int32_t code) : code_(code) {}

    std::int32_t code_ = emptyCode;
};

/// Two tiles, named by the cells where they stand.
struct Pair {
    Point first;
    Point second;

    friend constexpr auto operator<=>(const Pair&, const Pair&) = default;
};

/// A link-up position with its name and rules. The top left cell is 1,1.
class Board {
public:
    static constexpr int maxSide = 256;

    Board() = default;
    Board(int width, int height, Cell fill = {});

    /// Plain text, in UTF-8, as the labels are.
    std::string name;
    Rules rules;

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {{1, 1}, {width_, height_}}; }
    /// The cells that a link may cross when they are empty: with an open border, also the ring round them.
    Rect linkArea() const { return bounds().grown(rules.border == Border::Open ? 1 : 0); }

    /// Cells outside the board read as empty.
    Cell at(Point cell) const { return bounds().contains(cell) ? cells_[bounds().indexOf(cell)] : Cell(); }
    void set(Point cell, Cell content) { cells_[bounds().indexOf(cell)] = content; }

    /// The face with this label, which is added if it is new.
    Face faceFor(std::string_view label);
    const std::string& label(Face face) const { return labels_[face]; }
    /// Indexed by face. A label stays when its last tile goes.
    const std::vector<std::string>& labels() const { return labels_; }

    /// Row by row.
    std::vector<Point> tiles() const;
    int tileCount() const;
    int undealtCount() const;
    /// The number of tiles of each face.
    std::vector<int> faceCounts() const;

    /// Faces are compared by label, so the order in which they were added does not matter.
    friend bool operator==(const Board& a, const Board& b);

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Cell> cells_;
    std::vector<std::string> labels_;
    std::map<std::string, Face, std::less<>> faces_;
};

} // namespace linkleap
