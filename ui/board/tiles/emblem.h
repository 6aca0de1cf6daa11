#pragma once

#include <QRectF>

class QPainter;

namespace linkleap {

inline constexpr int emblemCount = 49;

/// Two plain shapes side by side, in one colour, filling an area twice as wide as it is high. They tell words
/// apart at a glance and, unlike a picture, cannot contradict the word. No two emblems have the same shapes.
void paintEmblem(QPainter& painter, int emblem, const QRectF& area, QColor colour);

inline constexpr double markHeight = 24;

/// A badge that tells tiles with one picture apart. Each `number` from 1 has its own row of shapes, since a
/// numeral would be taken for a mahjong rank.
void paintMark(QPainter& painter, int number, QPointF topRight);

} // namespace linkleap
