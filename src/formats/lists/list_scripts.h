#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

// Where a row passes from a word to its meaning in another script. Places are in bytes, and `npos` if it does
// not.
namespace linkleap {

/// What the other rows of a list say about one that could be read in two ways.
struct ScriptHabits {
    enum class Side : std::uint8_t { None, First, Last };

    /// Where the Latin words are. A number may stand there, as in "100 一百".
    Side latinSide = Side::None;
    /// Most rows give a part of speech or a pronunciation, so a bare n or v is one, and no part of the word.
    bool hasRemarks = true;

    static ScriptHabits of(std::span<const std::string_view> rows);
};

/// After a space. A pronunciation or a part of speech goes with the meaning.
std::size_t startOfOtherScript(std::string_view row, ScriptHabits habits);

/// With no space between the two: the place, and the length of any hyphens there.
std::pair<std::size_t, std::size_t> jointOfScripts(std::string_view row);

/// Whether a first field is more than a word: it has a second script outside brackets, or ends inside them.
bool runsIntoMeaning(std::string_view field);

} // namespace linkleap
