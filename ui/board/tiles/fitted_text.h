#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace linkleap {

/// Plain text in the painter's pen, centred, wrapped and as large as fits `area`, up to a font of `largest`.
/// A word is split only if it would otherwise be tiny, and a short sum never. It is never bold, which clots
/// Chinese.
void paintWholeText(QPainter& painter, const QString& text, const QRectF& area, double largest);

/// About how wide a line must be, in font sizes, to hold `text` in `lines` with its words whole. It asks no
/// font, so it is quick and the same on every machine.
double roughWidthOf(const QString& text, int lines);

} // namespace linkleap
