#include "board/tiles/face_looks.h"

#include "board/tiles/fitted_text.h"
#include "formats/text/text_reader.h"
#include "linkup/rules/visible_form.h"

#include <QFontMetrics>
#include <QSet>
#include <QTextBoundaryFinder>

#include <cmath>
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
    const TileSet& named = TileSet::pictures();
    for (int picture = 0; picture < std::min(pictures, named.size()); ++picture) {
        if (named.key(picture) == label) {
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

std::vector<FaceLook> chooseLooks(const std::vector<std::string>& labels, const TileSet& set, Show show,
                                  const OwnPictures& pictures) {
    SlotPool stockPictures(set.size());
    SlotPool emblems(set.size());
    // Looking for a font is slow, and past so many labels nobody is reading them.
    int fontLookUpsLeft = 300;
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
        if (const int slot = slotNamedBy(label, set.size()); slot >= 0 && stockPictures.take(slot)) {
            return {Picture, slot};
        }
        if (label.size() <= 1 || isNumber(label)) {
            return {Picture, stockPictures.takeAnyFor(label)};
        }
        const QString form = QString::fromStdString(visibleFormOf(label));
        const char32_t first = form.isEmpty() ? 0 : form.toUcs4().constFirst();
        if (first == 0 ||
            (first > 0x7F && (fontLookUpsLeft-- <= 0 || !QFontMetrics(QFont()).inFontUcs4(first)))) {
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

double tileAspectOf(const Board& board) {
    // As shares of a tile's height: a font that reads easily, and the margins beside the text.
    constexpr double fontSize = 0.26;
    constexpr double margins = 0.18;
    if (board.show != Show::Text) {
        return 1;
    }
    double width = 0;
    for (const std::string& label : board.labels()) {
        if (!board.pictures.contains(label)) {
            width = std::max(width, roughWidthOf(QString::fromStdString(label), 2));
        }
    }
    // Once the board and its ring are as wide as a window, wider tiles would only be lower.
    constexpr double windowAspect = 2;
    const double widest = std::clamp(windowAspect * (board.height() + 2) / (board.width() + 2), 1.5, 2.5);
    // In quarters, so that most new words leave it as it is.
    return std::round(std::clamp(width * fontSize + margins, 1.0, widest) * 4) / 4;
}

} // namespace linkleap
