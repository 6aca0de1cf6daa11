#pragma once

#include "board/tiles/tile_set.h"

namespace linkleap {

/// Fruit, animals and things, on square blocks.
class PictureTiles : public TileSet {
public:
    PictureTiles();

    double aspect() const override { return 1; }
    QRectF faceOf(double width) const override { return blockFaceOf(width); }
    void paintBody(QPainter& painter, double width, TileState state) override;
    void paintPicture(QPainter& painter, int picture, double width) override;
};

} // namespace linkleap
