#include "solver/tours/big_count.h"

#include <algorithm>
#include <charconv>

namespace linkleap {
namespace {

constexpr std::int64_t placeBase = 1'000'000'000;
constexpr std::size_t digitsToAPlace = 9;

} // namespace

BigCount::BigCount(std::span<const std::uint64_t> words) {
    for (std::size_t half = 2 * words.size(); half-- > 0;) {
        auto carry = static_cast<std::int64_t>(words[half / 2] >> (half % 2 * 32) & 0xFFFFFFFFU);
        for (std::size_t place = 0; place < places_.size() || carry > 0; ++place) {
            places_.resize(std::max(places_.size(), place + 1));
            carry += std::int64_t{places_[place]} << 32;
            places_[place] = static_cast<std::int32_t>(carry % placeBase);
            carry /= placeBase;
        }
    }
}

void BigCount::addTimes(const BigCount& other, int sign) {
    places_.resize(std::max(places_.size(), other.places_.size()) + 1);
    std::int64_t carry = 0;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const std::int64_t sum =
            carry + places_[place] + (place < other.places_.size() ? sign * other.places_[place] : 0);
        carry = sum < 0 ? -1 : sum / placeBase;
        places_[place] = static_cast<std::int32_t>(sum - carry * placeBase);
    }
    while (!places_.empty() && places_.back() == 0) {
        places_.pop_back();
    }
}

BigCount& BigCount::operator+=(const BigCount& other) {
    addTimes(other, 1);
    return *this;
}

BigCount& BigCount::operator-=(const BigCount& other) {
    addTimes(other, -1);
    return *this;
}

BigCount BigCount::halved() const {
    BigCount half = *this;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const bool borrows = place + 1 < places_.size() && places_[place + 1] % 2 == 1;
        half.places_[place] = static_cast<std::int32_t>((places_[place] + (borrows ? placeBase : 0)) / 2);
    }
    return half += 0; // which drops a zero at the top
}

std::optional<std::int64_t> BigCount::asInt64() const {
    const std::string text = digits();
    std::int64_t value = 0;
    const bool fits = std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
    return fits ? std::optional(value) : std::nullopt;
}

std::string BigCount::digits() const {
    std::string text;
    for (std::size_t place = places_.size(); place-- > 0;) {
        const std::string part = std::to_string(places_[place]);
        text.append(text.empty() ? 0 : digitsToAPlace - part.size(), '0').append(part);
    }
    return text.empty() ? "0" : text;
}

} // namespace linkleap
