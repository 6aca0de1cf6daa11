#pragma once

#include "linkup/rules/rules.h"

#include <QString>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

// The words for rules, difficulties and paces in files and on the command line. They are never translated.
namespace linkleap {

// In the order of their enums.
inline constexpr std::array difficultyNames{QLatin1StringView("easy"), QLatin1StringView("normal"),
                                            QLatin1StringView("hard"), QLatin1StringView("expert")};
inline constexpr std::array paceNames{QLatin1StringView("relaxed"), QLatin1StringView("classic"),
                                      QLatin1StringView("time-attack")};

template <class Enum, std::size_t Count>
constexpr QLatin1StringView nameIn(const std::array<QLatin1StringView, Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

QString segmentsName(int segments);
QString borderName(Border border);
QString gravityName(Gravity gravity);
/// A name if the piece has one, or else its briefest notation.
QString linkName(const LinkPiece& link);
/// All of them, between commas.
QString gravityNames();

/// Each takes its words in any letter case. A limit too large to store is the same as "any".
std::optional<int> parseSegments(QStringView text);
std::optional<Border> parseBorder(QStringView text);
std::optional<Gravity> parseGravity(QStringView text);

/// Any notation of a piece. Throws an InputError with no line if it is none, or is one that cannot link.
LinkPiece readLink(const QString& text);

/// The enumerator at the place of `text` in `words`.
template <class Enum>
std::optional<Enum> lookUp(std::span<const QLatin1StringView> words, QStringView text) {
    const auto found = std::ranges::find_if(
        words, [&](QLatin1StringView word) { return text.compare(word, Qt::CaseInsensitive) == 0; });
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

} // namespace linkleap
