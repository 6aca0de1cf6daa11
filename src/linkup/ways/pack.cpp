#include "linkup/ways/pack.h"

#include "linkup/rules/shared_board.h"

namespace linkleap {

std::string Pack::translated(const std::string& text, const std::string& language) const {
    const auto dictionary = translations.find(language);
    if (dictionary == translations.end()) {
        return text;
    }
    const auto entry = dictionary->second.find(text);
    return entry == dictionary->second.end() ? text : entry->second;
}

Pack asShared(Pack pack) {
    for (Level& level : pack.levels) {
        level.board = asShared(level.board);
    }
    return pack;
}

} // namespace linkleap
