#pragma once

#include "linkup/rules/link.h"

#include <QString>

class QFont;
class QPainter;

namespace linkleap {

class BoardView;

/// Something said on the board itself, about some of its tiles.
struct Remark {
    /// `Blocked` is for a pair that is right, but has no link yet.
    enum class Tone : std::uint8_t { Advice, Blocked, Warning };

    Tone tone = Tone::Advice;
    QString text{};
    std::vector<Point> tiles{};
    std::optional<Route> link{};
    std::optional<Enclosure> enclosure{};
    /// Its tiles show their faces, even if they lie face down.
    bool turnsTilesUp = false;
};

/// The room that a remark's sentence needs above or below the tiles of a view with this font.
double sentenceHeight(const QFont& viewFont);

/// Its link or its enclosure, and its sentence where that hides no tile. The view marks the tiles itself.
void paintRemark(QPainter& painter, const Remark& remark, const BoardView& view);

} // namespace linkleap
