#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>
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

} // namespace linkleap
