#pragma once

#include "linkup/rules/link.h"

#include <QString>

namespace linkleap {

/// Something said on the board itself, about some of its tiles.
struct Remark {
    enum class Tone : std::uint8_t { Advice, Warning };

    Tone tone = Tone::Advice;
    QString text{};
    std::vector<Point> tiles{};
    std::optional<Route> link{};
    std::optional<Enclosure> enclosure{};
};

} // namespace linkleap
