#pragma once

#include "shell/style/theme.h"
#include "store/settings.h"

namespace linkleap {

enum class AnimationSpeed : std::uint8_t { None, Fast, Normal, Slow };

namespace settings {

inline constexpr Setting<ColourScheme> colourScheme{"colourScheme", ColourScheme::System, ColourScheme::Dark};
inline constexpr TileSetSetting tileSet;
/// 0 follows the game, 1 is a plain table, and the sceneries follow from 2.
inline constexpr Setting<int> background{"background", 0, 99};
inline constexpr Setting<bool> showPairsAvailable{"showPairsAvailable", true, true};
inline constexpr Setting<bool> showLinkCount{"showLinkCount", true, true};
inline constexpr Setting<AnimationSpeed> animation{"animation", AnimationSpeed::Normal, AnimationSpeed::Slow};
inline constexpr LanguageSetting language;
inline constexpr Setting<bool> sound{"sound", true, true};
inline constexpr Setting<int> volume{"volume", 80, 100};
inline constexpr Setting<bool> coach{"coach", false, true};
inline constexpr Setting<bool> pauseWhenAway{"pauseWhenAway", true, true};

} // namespace settings
} // namespace linkleap
