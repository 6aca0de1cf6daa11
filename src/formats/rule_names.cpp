#include "formats/rule_names.h"

#include "formats/text_reader.h"

#include <algorithm>
#include <span>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

// In the order of their enums.
constexpr std::array borderWords{"open"_L1, "closed"_L1};
constexpr std::array gravityWords{"none"_L1, "down"_L1,  "up"_L1,   "left"_L1, "right"_L1,
                                  "in-x"_L1, "out-x"_L1, "in-y"_L1, "out-y"_L1};
static_assert(gravityWords.size() == allGravities.size());
constexpr auto anyWord = "any"_L1;

template <class Enum>
std::optional<Enum> lookUp(std::span<const QLatin1StringView> words, QStringView text) {
    const auto found = std::ranges::find_if(
        words, [&](QLatin1StringView word) { return text.compare(word, Qt::CaseInsensitive) == 0; });
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

} // namespace

QString segmentsName(int segments) {
    return segments == Rules::anySegments ? QString(anyWord) : QString::number(segments);
}

QString borderName(Border border) {
    return borderWords[static_cast<std::size_t>(border)];
}

QString gravityName(Gravity gravity) {
    return gravityWords[static_cast<std::size_t>(gravity)];
}

std::optional<int> parseSegments(QStringView text) {
    if (text.compare(anyWord, Qt::CaseInsensitive) == 0) {
        return Rules::anySegments;
    }
    const std::int64_t number = parseInteger(text.toUtf8().toStdString()).value_or(0);
    if (number < 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::min<std::int64_t>(number, Rules::anySegments));
}

std::optional<Border> parseBorder(QStringView text) {
    return lookUp<Border>(borderWords, text);
}

std::optional<Gravity> parseGravity(QStringView text) {
    return lookUp<Gravity>(gravityWords, text);
}

} // namespace linkleap
