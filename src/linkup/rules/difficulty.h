#pragma once

#include <array>
#include <cstdint>

namespace linkleap {

/// Each is a band of luck: see solve/luck.h.
enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Expert };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard,
                                            Difficulty::Expert};

} // namespace linkleap
