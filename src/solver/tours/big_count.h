#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace linkleap {

/// A whole number of any size, not below zero.
class BigCount {
public:
    BigCount(std::uint64_t value = 0) : BigCount(std::span(&value, 1)) {}
    /// The lowest word comes first.
    explicit BigCount(std::span<const std::uint64_t> words);

    BigCount& operator+=(const BigCount& other);
    /// `other` must not be the larger.
    BigCount& operator-=(const BigCount& other);

    /// Rounded down.
    BigCount halved() const;

    /// Nothing past 2^63 - 1.
    std::optional<std::int64_t> asInt64() const;
    std::string digits() const;

    friend bool operator==(const BigCount&, const BigCount&) = default;

private:
    void addTimes(const BigCount& other, int sign);

    /// In base 10^9, the lowest first, with no zero at the top.
    std::vector<std::int32_t> places_;
};

} // namespace linkleap
