#include "linkup/ways/pack.h"

namespace linkleap {

std::string Pack::translated(const std::string& text, const std::string& language) const {
    const auto dictionary = translations.find(language);
    if (dictionary == translations.end()) {
        return text;
    }
    const auto entry = dictionary->second.find(text);
    return entry == dictionary->second.end() ? text : entry->second;
}

} // namespace linkleap
