#include "formats/art/look_choice.h"

#include "formats/art/stock_art.h"
#include "formats/text/text_reader.h"
#include "linkup/rules/visible_form.h"

#include <QSet>
#include <QTextBoundaryFinder>

#include <unordered_set>

namespace linkleap {
namespace {

bool isNumber(std::string_view label) {
    return !label.empty() && label.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The picture that the label asks for by number, letter or name, or -1.
int slotNamedBy(const std::string& label, int pictures) {
    constexpr std::size_t mostDigits = 5;
    if (isNumber(label) && label.front() != '0' && label.size() <= mostDigits) {
        return static_cast<int>(*parseInteger(label) - 1);
    }
    if (label == "0") {
        return pictures - 1; // out of the way of the other numbers
    }
    if (label.size() == 1 && label[0] >= 'A' && label[0] <= 'Z') {
        return label[0] - 'A';
    }
    if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') {
        return (26 + label[0] - 'a') % pictures;
    }
    for (int picture = 0; picture < std::min(pictures, static_cast<int>(pictureNames.size())); ++picture) {
        if (pictureNames[picture] == label) {
            return picture;
        }
    }
    return -1;
}

bool isLoneSymbol(const QString& text, char32_t first) {
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    return graphemes.toNextBoundary() == text.size() &&
           (QChar::script(first) == QChar::Script_Han || QChar::category(first) == QChar::Symbol_Other);
}

/// Hands out each slot once.
class SlotPool {
public:
    explicit SlotPool(int pictures) : pictures_(pictures) {}

    bool take(int slot) { return taken_.insert(slot).second; }

    /// A free one with as low a badge as there is. The label decides where the search starts, so it mostly
    /// gets the same slot whatever else is on the board.
    int takeAnyFor(const std::string& label) {
        const int start = qChecksum(QByteArrayView(label));
        for (;; ++round_) {
            for (int step = 0; step < pictures_; ++step) {
                if (const int slot = round_ * pictures_ + (start + step) % pictures_; take(slot)) {
                    return slot;
                }
            }
        }
    }

private:
    int pictures_;
    int round_ = 0;
    std::unordered_set<int> taken_;
};

} // namespace

std::vector<FaceLook> chooseLooksAmong(int stockCount, const std::vector<std::string>& labels, Show show,
                                       const OwnPictures& pictures,
                                       const std::function<bool(char32_t)>& hasFontFor) {
    SlotPool stockPictures(stockCount);
    SlotPool emblems(stockCount);
    QSet<QString> symbols;
    const auto lookOf = [&](const std::string& label) -> FaceLook {
        using enum FaceLook::Kind;
        const QString text = QString::fromStdString(label).simplified();
        if (const auto own = pictures.find(label); own != pictures.end()) {
            return {AsGiven, -1, text, own->second};
        }
        if (show == Show::Text) {
            return {AsGiven, -1, text};
        }
        if (const int slot = slotNamedBy(label, stockCount); slot >= 0 && stockPictures.take(slot)) {
            return {Picture, slot};
        }
        if (label.size() <= 1 || isNumber(label)) {
            return {Picture, stockPictures.takeAnyFor(label)};
        }
        const QString form = QString::fromStdString(visibleFormOf(label));
        const char32_t first = form.isEmpty() ? 0 : form.toUcs4().constFirst();
        if (first == 0 || (first > 0x7F && !hasFontFor(first))) {
            return {Picture, stockPictures.takeAnyFor(label), text};
        }
        const bool standsAlone = isLoneSymbol(text, first) && !symbols.contains(form);
        symbols.insert(form);
        return {standsAlone ? Symbol : Caption, emblems.takeAnyFor(label), text};
    };
    std::vector<FaceLook> looks;
    looks.reserve(labels.size());
    for (const std::string& label : labels) {
        looks.push_back(lookOf(label));
    }
    return looks;
}

} // namespace linkleap
