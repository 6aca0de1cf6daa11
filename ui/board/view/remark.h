#pragma once

#include "linkup/rules/link.h"
#include "linkup/rules/marks.h"

#include <QCoreApplication>

class QFont;
class QPainter;

namespace linkleap {

class BoardView;

/// Something said on the board itself, about some of its tiles.
struct Remark {
    Q_DECLARE_TR_FUNCTIONS(Remark)

public:
    /// `Blocked` is for a pair that is right, but has no link yet.
    enum class Tone : std::uint8_t { Advice, Blocked, Warning };

    /// Why that tile cannot be picked, with the tiles that it waits for.
    static Remark onHold(const Board& board, Point cell, Hold hold);
    /// Why the pair does not go. Where `countsMisses`, one that belongs together is said to be right.
    static Remark onRefusal(const Rules& rules, Pair pair, const PairRuling& ruling, bool countsMisses);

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
