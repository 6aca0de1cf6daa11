#include "solver/plane/wedge.h"

#include <numeric>

namespace linkleap {

Wedge::Wedge(std::span<const Point> steps, Point first, Point second)
    : steps_(steps), sides_{first, second}, area_(cross(first, second)) {}

Point Wedge::residueOf(Point vector) const {
    if (rows_ == 1) {
        return {floorMod(vector.x - vector.y * shear_, columns_), 0};
    }
    const Coord wraps = floorDiv(vector.y, rows_);
    return {floorMod(vector.x - wraps * shear_, columns_), vector.y - wraps * rows_};
}

inline Point Wedge::addResidues(Point a, Point b) const {
    Point sum = a + b;
    sum.x -= sum.x >= columns_ ? columns_ : 0;
    if (sum.y >= rows_) {
        sum = sum - Point{shear_, rows_};
        sum.x += sum.x < 0 ? columns_ : 0;
    }
    return sum;
}

void Wedge::priceClasses() {
    const Point mix = bezout({sides_[0].y, sides_[1].y});
    const Point lowest = sides_[0] * mix.x + sides_[1] * mix.y;
    rows_ = lowest.y;
    columns_ = area_ / rows_;
    shear_ = floorMod(lowest.x, columns_);

    prices_.assign(area_, unpriced);
    prices_[0] = 0;
    fillers_.reserve(steps_.size());
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const Point step = steps_[index];
        if (step == sides_[0] || step == sides_[1]) {
            continue;
        }
        const Filler filler{index, residueOf(step), (waste(step) << lengthBits) + 1};
        // A step is of no use when earlier ones already give its class as cheaply.
        if (filler.price < prices_[indexOf(filler.residue)]) {
            largestShare_ = std::max({largestShare_, share(0, step), share(1, step)});
            fillers_.push_back(filler);
            spread(filler);
        }
    }
}

// Updates the prices to allow any number of one more step. Repeating a step goes round the classes in cycles,
// as adding 2 modulo 6 goes round 0 2 4 and 1 3 5. Each cycle is walked once, carrying the best price along,
// and then for as much of a second lap as still lowers a price, since the first may have begun mid-way.
void Wedge::spread(const Filler& filler) {
    const Point step = steps_[filler.index];
    const Coord cycles = std::gcd(std::gcd(area_, share(0, step)), share(1, step));
    const Coord rows = std::gcd(rows_, step.y);
    for (Point at : Rect{{0, 0}, {cycles / rows - 1, rows - 1}}) {
        Price price = prices_[indexOf(at)];
        for (Coord left = area_ / cycles; left > 1; --left) {
            at = addResidues(at, filler.residue);
            Price& known = prices_[indexOf(at)];
            known = price = std::min(known, price + filler.price);
        }
        while (true) {
            at = addResidues(at, filler.residue);
            price += filler.price;
            if (price >= prices_[indexOf(at)]) {
                break;
            }
            prices_[indexOf(at)] = price;
        }
    }
}

std::optional<std::int64_t> Wedge::bound(Point vector) {
    if (prices_.empty()) {
        priceClasses();
    }
    const Price price = prices_[classOf(vector)];
    if (price == unpriced) {
        return std::nullopt;
    }
    return (progress(vector) + (price >> lengthBits)) / area_;
}

std::optional<int> Wedge::shortSide(Point vector, Uses* uses) {
    Point at = residueOf(vector);
    const Coord length = prices_[indexOf(at)] & ((Price{1} << lengthBits) - 1);
    if (uses == nullptr && std::min(share(0, vector), share(1, vector)) >= length * largestShare_) {
        return std::nullopt;
    }
    Uses sum = uses != nullptr ? *uses : Uses();
    Point rest = vector;
    // Recovers the cheapest sum from the prices: a step is in it while the class one such step back is
    // cheaper by exactly that step's price. Order does not matter, so each step is tried only once.
    for (const Filler& filler : fillers_) {
        const Point back = residueOf(-steps_[filler.index]);
        for (Point before = addResidues(at, back);
             prices_[indexOf(before)] + filler.price == prices_[indexOf(at)];
             before = addResidues(at, back)) {
            at = before;
            rest = rest - steps_[filler.index];
            if (uses != nullptr) {
                ++sum[filler.index];
            }
        }
    }
    if (!contains(rest)) {
        return share(0, rest) < share(1, rest) ? 0 : 1;
    }
    if (uses != nullptr) {
        addSide(0, share(0, rest) / area_, sum);
        addSide(1, share(1, rest) / area_, sum);
        *uses = std::move(sum);
    }
    return std::nullopt;
}

void Wedge::addSide(int which, std::int64_t times, Uses& uses) const {
    // A piece whose steps lie on one line has an invented second side. That is not among the steps, and its
    // count is always 0.
    if (times > 0) {
        uses[std::ranges::find(steps_, sides_[which]) - steps_.begin()] += times;
    }
}

} // namespace linkleap
