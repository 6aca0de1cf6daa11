#include "board/tiles/picture_tiles.h"

#include "formats/art/stock_art.h"

namespace linkleap {

PictureTiles::PictureTiles() : TileSet(QStringLiteral("pictures"), pictureNames) {}

void PictureTiles::paintBody(QPainter& painter, double width, TileState state) {
    paintBlock(painter, finishOf(state), width);
}

void PictureTiles::paintPicture(QPainter& painter, int picture, double width) {
    constexpr double side = 75;
    paintDrawing(painter, picture, {(width - side) / 2, 8, side, side});
}

} // namespace linkleap
