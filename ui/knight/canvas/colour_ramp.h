#pragma once

#include <QRgb>

#include <array>

namespace linkleap {

inline constexpr int rampShades = 256;
using ColourRamp = std::array<QRgb, rampShades>;

/// Opaque. A `share` of 0 gives `from`, and 1 gives `to`.
inline QRgb mixedShade(QRgb from, QRgb to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)));
}

/// Even steps from the first colour to the last, by way of the others.
inline ColourRamp rampThrough(const std::array<QRgb, 5>& stops) {
    constexpr int between = rampShades / 4;
    ColourRamp ramp{};
    for (int shade = 0; shade < rampShades; ++shade) {
        ramp[shade] = mixedShade(stops[shade / between], stops[shade / between + 1],
                                 static_cast<double>(shade % between) / between);
    }
    return ramp;
}

} // namespace linkleap
