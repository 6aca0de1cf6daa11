#pragma once

#include "shell/style/theme.h"
#include "solver/piece.h"

#include <optional>

class QPainter;
class QPainterPath;

namespace linkleap {

/// A round token with a figure that suits the piece: a horse, a tower, an elephant, a cannon and so on. A
/// piece with no such figure wears a star of its own steps.
void paintPieceToken(QPainter& painter, QPointF centre, double radius, const Piece& piece,
                     const Theme& theme);

/// A man of a real position: the bare figure of its kind or, if that is not known, a disc with its letter.
void paintMan(QPainter& painter, const QRectF& square, const std::optional<Piece>& kind,
              const QString& letter, bool isWhite);

/// A round token with any figure, which is drawn in a box of 24 x 24.
void paintMedallion(QPainter& painter, QPointF centre, double radius, const QColor& plate, const QColor& ink,
                    const QPainterPath& figure);

} // namespace linkleap
