#pragma once

#include "design/floating_piece.h"
#include "designer/canvas/design_canvas.h"

namespace linkleap {

/// Selects a rectangle and moves it. Its commands act on the whole board when nothing is selected.
/// With the mirror on, the selection's images follow it.
class SelectTool : public QObject, public CanvasTool {
    Q_OBJECT

public:
    SelectTool(DesignDocument& document, DesignCanvas& canvas);

    const std::optional<Rect>& selection() const { return selection_; }
    void select(std::optional<Rect> area);

    /// The selected cells, with no name or rules.
    Board copy() const;
    void erase();
    /// It floats, selected, until something else is done.
    void paste(const Board& piece, Point corner);
    void turn(Turn turn);
    void clearFaces();

    bool press(const Press& press) override;
    void drag(Point cell) override;
    void release() override;
    void reset() override;
    bool needsDrag() const override { return true; }
    bool hasPicked(Point cell) const override { return selection_ && selection_->contains(cell); }
    Qt::CursorShape pointerAt(Point cell) const override;
    void paint(QPainter& painter) const override;
    QString hint() const override;

signals:
    void selectionChanged();

private:
    Rect target() const { return selection_.value_or(document_.board().bounds()); }
    FloatingPiece lifted() const;
    /// What a move or a turn starts from.
    FloatingPiece inHand() const;
    void setSelection(std::optional<Rect> area);
    void putDown(FloatingPiece piece, const QString& description);

    DesignDocument& document_;
    DesignCanvas& canvas_;
    std::optional<Rect> selection_;
    /// What the selection holds and hides, once it has been moved, turned or pasted.
    std::optional<FloatingPiece> floating_;
    Point pressed_;
    /// While the selection is dragged: from the pointer to its corner.
    std::optional<Point> grip_;
};

} // namespace linkleap
