#pragma once

#include "knight/activity.h"
#include "knight/figure/figure.h"

namespace linkleap {

/// What a figure has besides its board.
struct FigureParts {
    /// The piece's name and diagram, and the key.
    bool side = true;
    /// The route or the tour on the board.
    bool answer = true;
    /// The headline, with its reason if the caption has one.
    bool headline = true;
    /// The caption's detail. Ask for it only if that is a description.
    bool detail = true;
};

/// Lays out a figure of what an activity shows: whole squares with the axes on their edge, the piece and the
/// key to their right, and the answer under them.
class FigureComposer {
    Q_DECLARE_TR_FUNCTIONS(FigureComposer)

public:
    /// How large a square is drawn in a figure of these.
    static double cellSizeFor(Rect squares);

    /// It only records, which takes about as long as one frame of the canvas.
    static SceneFigure compose(const KnightCanvas& canvas, Rect squares,
                               const std::optional<Shading>& shading, FigureParts parts);

private:
    FigureComposer(const Stage& stage, const Activity& activity) : stage_(stage), activity_(activity) {}

    void paintBoard(const std::optional<Shading>& shading) const;
    void paintSide(const std::optional<Shading>& shading);
    void paintPiece(const Piece& piece, const std::string& written);
    /// Draws a sample of the mark, and gives its meaning.
    QString paintMark(Mark mark, QPointF centre) const;
    void paintKeyRow(const std::function<QString(QPointF)>& paintSample);
    void paintCaption(FigureParts parts);
    /// Writes at the pen, and moves that down.
    void write(const QString& text, double scale, QFont::Weight weight, const QColor& ink);

    const Stage& stage_;
    const Activity& activity_;
    /// Where the next thing goes, and how wide it may be.
    QPointF pen_;
    double columnWidth_ = 0;
};

} // namespace linkleap
