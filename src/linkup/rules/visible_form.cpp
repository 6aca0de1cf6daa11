#include "linkup/rules/visible_form.h"

#include <QString>

#include <algorithm>

namespace linkleap {
namespace {

/// Tags are left in, as they tell the flag of Wales from that of Scotland.
bool drawsNothing(char32_t character) {
    const bool isVariationSelector = (character >= 0xFE00 && character <= 0xFE0F) || character == 0x034F;
    return isVariationSelector || (QChar::category(character) == QChar::Other_Format && character < 0xE0000);
}

/// A joiner or a non-joiner changes how the emoji or the letters beside it are drawn, as in Persian.
bool shapesItsNeighbours(std::u32string_view text, std::size_t at) {
    const auto canBeShaped = [](char32_t character) {
        const QChar::Script script = QChar::script(character);
        return character > 0x7F && script != QChar::Script_Latin && script != QChar::Script_Greek &&
               script != QChar::Script_Cyrillic && script != QChar::Script_Han;
    };
    return (text[at] == 0x200C || text[at] == 0x200D) && at > 0 && at + 1 < text.size() &&
           canBeShaped(text[at - 1]) && canBeShaped(text[at + 1]);
}

} // namespace

std::string visibleFormOf(std::string_view label) {
    if (std::ranges::all_of(label, [](char byte) { return byte > ' ' && byte <= '~'; })) {
        return std::string(label);
    }
    const std::u32string text = QString::fromUtf8(label.data(), std::ssize(label)).toStdU32String();
    std::u32string visible;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!drawsNothing(text[at]) || shapesItsNeighbours(text, at)) {
            visible += text[at];
        }
    }
    return QString::fromStdU32String(visible)
        .normalized(QString::NormalizationForm_C)
        .simplified()
        .toStdString();
}

bool isSpelledOut(std::string_view label) {
    constexpr std::string_view joiner = "\u2060";
    if (!label.ends_with(joiner)) {
        return false;
    }
    label.remove_suffix(joiner.size());
    return label.size() == 1 || label.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace linkleap
