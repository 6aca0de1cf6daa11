#pragma once

#include "board/tiles/tile_body.h"
#include "linkup/rules/board.h"

#include <QPainter>

namespace linkleap {

/// What is drawn on a tile besides its face.
struct Dress {
    enum class Hiding : std::uint8_t { None, FaceDown, CornerTurned };
    static constexpr int none = -1;

    /// `keys` are those to show, in the order of their colours.
    static Dress of(const Board& board, Point cell, std::span<const Look> keys);

    Hiding hiding = Hiding::None;
    bool isIced = false;
    /// Places among the keys: of the one that the tile waits for, and of the one that it is.
    int lock = none;
    int key = none;
    /// There are several keys, and colour alone must not have to tell them apart.
    bool isNumbered = false;

    friend auto operator<=>(const Dress&, const Dress&) = default;
};

// Each paints on a tile whose top is `face`, in the units of tile_body.h.

void paintDress(QPainter& painter, Dress dress, const QRectF& face);
/// In black lines that leave the face to be read.
void paintDressOnPaper(QPainter& painter, Dress dress, const QRectF& face);
/// The ice of `dress` bursting, or its lock opening. `progress` runs from 0 to 1.
void paintRelease(QPainter& painter, Dress dress, const QRectF& face, double progress);

/// The one colour of a tile that is too small to draw, where its dress decides that.
std::optional<QRgb> flatColourOf(Dress dress);

} // namespace linkleap
