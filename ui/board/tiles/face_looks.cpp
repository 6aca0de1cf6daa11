#include "board/tiles/face_looks.h"

#include "board/tiles/fitted_text.h"
#include "linkup/session/flowers.h"

#include <QFontMetrics>

#include <cmath>
#include <numeric>

namespace linkleap {

std::vector<FaceLook> chooseLooks(const std::vector<std::string>& labels, const TileSet& set, Show show,
                                  const OwnPictures& pictures) {
    // Looking for a font is slow, and past so many labels nobody is reading them.
    int fontLookUpsLeft = 300;
    return chooseLooksAmong(set.size(), labels, show, pictures, [&](char32_t character) {
        return fontLookUpsLeft-- > 0 && QFontMetrics(QFont()).inFontUcs4(character);
    });
}

std::vector<FaceLook> withFlowersLast(std::vector<FaceLook> looks, const TileSet& set) {
    std::vector<int> order(set.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int slot) {
        return !set.hasFlowers() ||
               std::ranges::count(flowerNumbers, slot + 1) + std::ranges::count(seasonNumbers, slot + 1) == 0;
    });
    for (FaceLook& look : looks) {
        if (look.kind == FaceLook::Kind::Picture) {
            look.slot += order[look.slot % set.size()] - look.slot % set.size();
        }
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
