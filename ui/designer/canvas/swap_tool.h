#pragma once

#include "designer/canvas/design_canvas.h"

namespace linkleap {

/// Drags a tile to another cell, whose tile takes its place.
class SwapTool : public QObject, public CanvasTool {
    Q_OBJECT

public:
    SwapTool(DesignDocument& document, DesignCanvas& canvas);

    bool press(const Press& press) override;
    void drag(Point cell) override;
    void release() override;
    bool doubleClick(Point cell) override;
    void reset() override { held_.reset(); }
    bool needsDrag() const override { return true; }
    bool hasPicked(Point cell) const override { return held_ && held_->second == cell; }
    std::vector<Point> aimAt(Point cell) const override;
    Qt::CursorShape pointerAt(Point cell) const override;
    void paint(QPainter& painter) const override;
    QString hint() const override;

signals:
    void doubleClicked(linkleap::Point cell);

private:
    Board swapped() const;

    DesignDocument& document_;
    DesignCanvas& canvas_;
    /// Where the tile was taken from, and where it is now.
    std::optional<Pair> held_;
};

} // namespace linkleap
