#pragma once

#include <string_view>
#include <utility>

// Where a row passes from a word to its meaning in another script. Places are in bytes, and `npos` if it does
// not.
namespace linkleap {

/// After a space. A pronunciation or a part of speech goes with the meaning.
std::size_t startOfOtherScript(std::string_view row);

/// With no space between the two: the place, and the length of any hyphens there.
std::pair<std::size_t, std::size_t> jointOfScripts(std::string_view row);

/// Whether a first field is more than a word: it has a second script outside brackets, or ends inside them.
bool runsIntoMeaning(std::string_view field);

} // namespace linkleap
