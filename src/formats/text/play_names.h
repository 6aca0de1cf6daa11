#pragma once

#include <QString>

#include <array>

// The words for Difficulty and Pace in files and on the command line, in their enums' order.
namespace linkleap {

inline constexpr std::array difficultyNames{QLatin1StringView("easy"), QLatin1StringView("normal"),
                                            QLatin1StringView("hard"), QLatin1StringView("expert")};
inline constexpr std::array paceNames{QLatin1StringView("relaxed"), QLatin1StringView("classic"),
                                      QLatin1StringView("time-attack")};

template <class Enum, std::size_t Count>
constexpr QLatin1StringView nameIn(const std::array<QLatin1StringView, Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

} // namespace linkleap
