#include "board/face_looks.h"

#include "formats/text_reader.h"

#include <QFontMetrics>
#include <QSet>
#include <QTextBoundaryFinder>

#include <numeric>

namespace linkleap {
namespace {

bool isNumber(std::string_view label) {
    return !label.empty() && label.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The picture that the label asks for by number or by name, or -1.
int slotNamedBy(const std::string& label, int pictures) {
    if (isNumber(label) && label.front() != '0') {
        const std::int64_t number = *parseInteger(label);
        return number <= pictures ? static_cast<int>(number - 1) : -1;
    }
    const TileSet& named = TileSet::of(TileStyle::Pictures);
    for (int picture = 0; picture < std::min(pictures, named.size()); ++picture) {
        if (named.key(picture) == label) {
            return picture;
        }
    }
    return -1;
}

/// The label without what does not show, so that two which would be drawn alike compare equal.
QString visibleForm(const QString& label) {
    QString form = label.normalized(QString::NormalizationForm_KC);
    form.removeIf([](QChar unit) {
        return unit.isSpace() || unit.category() == QChar::Other_Format ||
               unit.category() == QChar::Other_Control || (unit >= u'\uFE00' && unit <= u'\uFE0F');
    });
    return form;
}

bool isLoneSymbol(const QString& text, char32_t first) {
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    return graphemes.toNextBoundary() == text.size() &&
           (QChar::script(first) == QChar::Script_Han || QChar::category(first) == QChar::Symbol_Other);
}

} // namespace

std::vector<FaceLook> chooseLooks(const std::vector<std::string>& labels, const TileSet& set) {
    std::vector<std::size_t> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t face) {
        return std::pair(labels[face].size(), std::string_view(labels[face]));
    });

    std::vector<FaceLook> looks(labels.size());
    std::vector<bool> taken(labels.size() + set.size());
    for (const std::size_t face : order) {
        if (const int slot = slotNamedBy(labels[face], set.size()); slot >= 0 && !taken[slot]) {
            looks[face].slot = slot;
            taken[slot] = true;
        }
    }
    // Looking for a font is slow, and past so many labels nobody is reading them.
    int fontLookUpsLeft = 300;
    QSet<QString> symbols;
    int freeSlot = 0;
    for (const std::size_t face : order) {
        FaceLook& look = looks[face];
        if (look.slot >= 0) {
            continue;
        }
        while (taken[freeSlot]) {
            ++freeSlot;
        }
        look.slot = freeSlot++;
        if (labels[face].size() <= 1 || isNumber(labels[face])) {
            continue;
        }
        look.text = QString::fromStdString(labels[face]).simplified();
        const QString form = visibleForm(look.text);
        const char32_t first = form.isEmpty() ? 0 : form.toUcs4().constFirst();
        if (first == 0 ||
            (first > 0x7F && (fontLookUpsLeft-- <= 0 || !QFontMetrics(QFont()).inFontUcs4(first)))) {
            continue;
        }
        const bool standsAlone = isLoneSymbol(look.text, first) && !symbols.contains(form);
        look.kind = standsAlone ? FaceLook::Kind::Symbol : FaceLook::Kind::Caption;
        symbols.insert(form);
    }
    return looks;
}

} // namespace linkleap
