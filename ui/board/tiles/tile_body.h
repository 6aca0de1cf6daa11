#pragma once

#include <QColor>
#include <QRectF>

class QImage;
class QPainter;

// A tile is drawn `tileUnits` high, and as wide as its cell's shape makes it. It looks the same in light and
// dark, as a real one would.
namespace linkleap {

inline constexpr double tileUnits = 100;

/// Makes the painter draw in those units, on a tile that fills `area`. Returns the tile's width in them.
double useTileUnits(QPainter& painter, const QRectF& area);

/// `Chequered` is plain, on a dark cell of a board whose piece keeps to one colour.
enum class TileState : std::uint8_t { Plain, Hovered, Selected, Lit, Warned, Chequered };

/// A body's colours. Its face shades from `top` to `bottom`.
struct Finish {
    QColor top;
    QColor bottom;
    QColor side;
    QColor rim;
    double rimWidth;
};

Finish finishOf(TileState state);

/// The face of a block: the rounded body of pictures, words and walls.
QRectF blockFaceOf(double width);
void paintBlock(QPainter& painter, const Finish& finish, double width, double radius = 13);
/// Just a body's face and its rim.
void paintTopFace(QPainter& painter, const Finish& finish, const QRectF& face, double radius);
/// Draws the image smoothly, however much smaller than it the area is.
void paintShrunk(QPainter& painter, const QImage& image, const QRectF& area);

} // namespace linkleap
