#pragma once

#include <string>
#include <string_view>

namespace linkleap {

/// What a reader sees of a label, so that two which look the same compare equal. Accents are composed, each
/// run of spaces is one plain space, and characters that draw nothing are gone. Both texts are UTF-8.
std::string visibleFormOf(std::string_view label);

/// Among stock pictures, the label `7` is drawn as the seventh. A word joiner after a number or a single
/// letter asks for that number or letter itself, so there it does change what a reader sees.
bool isSpelledOut(std::string_view label);

} // namespace linkleap
