#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace linkleap {

using Coord = std::int64_t;

/// A cell, or the vector between two cells.
struct Point {
    Coord x = 0;
    Coord y = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, Coord times) { return {a.x * times, a.y * times}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

/// To the four cells that share an edge with a cell. What a seed deals depends on their order.
inline constexpr std::array<Point, 4> edgeSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr Coord dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// The length of a vector along the grid lines.
constexpr Coord taxicabLength(Point vector) {
    return std::max(vector.x, -vector.x) + std::max(vector.y, -vector.y);
}

struct PointHash {
    constexpr std::size_t operator()(Point point) const {
        const std::uint64_t mixed = static_cast<std::uint64_t>(point.x) * 0x9E3779B97F4A7C15U +
                                    static_cast<std::uint64_t>(point.y) * 0xC2B2AE3D27D4EB4FU;
        return static_cast<std::size_t>(mixed ^ (mixed >> 32));
    }
};

/// A rectangle of cells. Both corners belong to it.
struct Rect {
    Point min;
    Point max;

    static constexpr Rect spanning(Point a, Point b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr Coord width() const { return max.x - min.x + 1; }
    constexpr Coord height() const { return max.y - min.y + 1; }
    constexpr bool isEmpty() const { return max.x < min.x || max.y < min.y; }
    constexpr bool contains(Point p) const {
        return min.x <= p.x && p.x <= max.x && min.y <= p.y && p.y <= max.y;
    }
    constexpr Rect grown(Coord margin) const {
        return {min - Point{margin, margin}, max + Point{margin, margin}};
    }
    constexpr Rect intersected(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }

    /// Cells are numbered row by row, for rectangles small enough to store.
    constexpr std::size_t area() const {
        return isEmpty() ? 0 : static_cast<std::size_t>(width() * height());
    }
    constexpr std::size_t indexOf(Point p) const {
        return static_cast<std::size_t>((p.y - min.y) * width() + (p.x - min.x));
    }
    constexpr Point pointAt(std::size_t index) const {
        return min + Point{static_cast<Coord>(index) % width(), static_cast<Coord>(index) / width()};
    }

    /// Visits the cells row by row.
    class Iterator {
    public:
        constexpr Iterator(Point at, Coord left, Coord right) : at_(at), left_(left), right_(right) {}
        constexpr Point operator*() const { return at_; }
        constexpr Iterator& operator++() {
            at_ = at_.x == right_ ? Point{left_, at_.y + 1} : Point{at_.x + 1, at_.y};
            return *this;
        }
        constexpr bool operator==(const Iterator& other) const { return at_ == other.at_; }

    private:
        Point at_;
        Coord left_;
        Coord right_;
    };
    constexpr Iterator begin() const { return {min, min.x, max.x}; }
    constexpr Iterator end() const {
        return isEmpty() ? begin() : Iterator({min.x, max.y + 1}, min.x, max.x);
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

} // namespace linkleap
