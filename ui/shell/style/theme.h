#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>
#include <QPen>
#include <QPixmap>

namespace linkleap {

/// The colours that QPalette has no role for. Each set is legible on its own `table` and `card`.
struct Theme {
    bool dark;
    /// The ground that a board or canvas lies on, and the area of the board itself.
    QColor table;
    QColor mat;
    QColor gridLine;
    /// Panels that float above the table.
    QColor card;
    QColor text;
    QColor mutedText;
    QColor accent;
    /// Text on a shape filled with `accent`, `success`, `warning` or `danger`.
    QColor onAccent;
    QColor success;
    QColor warning;
    QColor danger;

    static const Theme& of(const QPalette& palette);
};

enum class ColourScheme : std::uint8_t { System, Light, Dark };

/// Gives the whole application its style and palette. `System` goes on following the desktop as it changes.
void applyColourScheme(ColourScheme scheme);

/// One of resources/icons, drawn in the text colour of the moment.
QIcon themedIcon(const QString& name);
/// The same in its own colours. QIcon reads SVG only through a plugin, which may not be installed.
QIcon svgIcon(const QString& name);

/// Transparent, with `devicePixelRatio` pixels to each unit of `size`.
QPixmap clearPixmap(QSize size, double devicePixelRatio = 1);

QColor withAlpha(QColor colour, double alpha);
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// Sets the pen and the brush for shapes with smooth edges.
void useInk(QPainter& painter, const QPen& pen, const QBrush& brush = Qt::NoBrush);
/// Gives the painter its own font at another size.
void setTextSize(QPainter& painter, int pixels, bool bold = false);
/// The square that reaches `half` to each side of `centre`.
inline QRectF boxAround(QPointF centre, double half) {
    return {centre - QPointF(half, half), centre + QPointF(half, half)};
}

} // namespace linkleap
