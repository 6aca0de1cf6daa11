#pragma once

#include "board/tiles/tile_set.h"

namespace linkleap {

/// Tall ivory tiles with a jade back. Suits have their rank in the corner, and winds their letter.
class MahjongTiles : public TileSet {
public:
    MahjongTiles();

    double aspect() const override { return 0.78; }
    QRectF faceOf(double width) const override { return {1.5, 1.5, width - 10.5, 88}; }
    bool hasFlowers() const override { return true; }
    void paintBody(QPainter& painter, double width, TileState state) override;
    void paintPicture(QPainter& painter, int picture, double width) override;
};

} // namespace linkleap
