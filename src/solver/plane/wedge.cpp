#include "solver/plane/wedge.h"

#include <numeric>

namespace linkleap {
namespace {

/// The remainder of a value below twice the modulus. As a minimum, it takes no branch for the processor to
/// guess.
constexpr Coord wrappedOnce(Coord value, Coord modulus) {
    return static_cast<Coord>(std::min<std::uint64_t>(value, value - modulus));
}

} // namespace

Wedge::Wedge(std::span<const Point> steps, Point first, Point second)
    : steps_(steps), sides_{first, second}, area_(cross(first, second)) {}

Point Wedge::residueOf(Point vector) const {
    const Coord x = dot(across_, vector);
    if (rows_ == 1) {
        return {floorMod(x, columns_), 0};
    }
    const Coord wraps = floorDiv(x, columns_);
    return {x - wraps * columns_, floorMod(dot(along_, vector) - wraps % rows_ * shear_, rows_)};
}

inline Point Wedge::addResidues(Point a, Point b) const {
    const Point sum = a + b;
    const Coord ifPastEnd = (columns_ - 1 - sum.x) >> 63;
    return {wrappedOnce(sum.x, columns_),
            wrappedOnce(wrappedOnce(sum.y, rows_) + ((rows_ - shear_) & ifPastEnd), rows_)};
}

void Wedge::priceClasses() {
    rows_ = std::gcd(sides_[0].x, sides_[0].y);
    const int base = rows_ == 1 ? 0 : 1;
    const Point side = sides_[base];
    rows_ = base == 0 ? 1 : std::gcd(side.x, side.y);
    columns_ = area_ / rows_;
    across_ = Point{-side.y / rows_, side.x / rows_} * (base == 0 ? 1 : -1);
    if (rows_ > 1) {
        along_ = bezout(side);
        shear_ = floorMod(dot(along_, sides_[0]), rows_);
    }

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
// as adding 2 modulo 6 goes round 0 2 4 and 1 3 5.
void Wedge::spread(const Filler& filler) {
    if (rows_ == 1) {
        const auto next = [step = filler.residue.x, columns = columns_](std::size_t index) {
            return static_cast<std::size_t>(wrappedOnce(static_cast<Coord>(index) + step, columns));
        };
        // Before the first filler only class 0 has a price, so only its cycle can change.
        for (Coord start = 0, walked = 0; walked < (fillers_.size() == 1 ? 1 : area_); ++start) {
            walked += spreadRound(start, filler.price, next);
        }
        return;
    }
    const Point step = steps_[filler.index];
    const Coord cycles = std::gcd(std::gcd(area_, share(0, step)), share(1, step));
    const Coord columns = std::gcd(columns_, filler.residue.x);
    for (Point at : Rect{{0, 0}, {columns - 1, cycles / columns - 1}}) {
        spreadRound(indexOf(at), filler.price,
                    [&](std::size_t /*index*/) { return indexOf(at = addResidues(at, filler.residue)); });
    }
}

// Walks a cycle once, carrying the best price along, and then for as much of a second lap as still lowers a
// price, since the first may have begun mid-way. Returns the cycle's length.
template <class Next>
Coord Wedge::spreadRound(std::size_t start, Price each, Next next) {
    Price* const prices = prices_.data();
    Price price = prices[start];
    Coord length = 1;
    std::size_t index = next(start);
    for (; index != start; index = next(index), ++length) {
        prices[index] = price = std::min(prices[index], price + each);
    }
    for (price += each; price < prices[index]; price += each, index = next(index)) {
        prices[index] = price;
    }
    return length;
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
