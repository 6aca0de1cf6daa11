#pragma once

#include "design/stroke.h"
#include "designer/canvas/design_canvas.h"

namespace linkleap {

/// The brush, the line, the rectangle and the fill. A whole drag is one edit.
class PaintTool : public QObject, public CanvasTool {
    Q_OBJECT

public:
    PaintTool(DesignDocument& document, DesignCanvas& canvas);

    const Ink& ink() const { return ink_; }
    void setInk(Ink ink);
    void setFigure(Figure figure) { figure_ = figure; }

    bool press(const Press& press) override;
    void drag(Point cell) override;
    void release() override;
    void reset() override { stroke_.reset(); }
    bool needsDrag() const override { return figure_ == Figure::Line || figure_ == Figure::Rectangle; }
    std::vector<Point> aimAt(Point cell) const override;
    QString hint() const override;

signals:
    void inkChanged();

private:
    QString hintForMark() const;

    DesignDocument& document_;
    DesignCanvas& canvas_;
    Ink ink_;
    Figure figure_ = Figure::Freehand;
    std::optional<Stroke> stroke_;
    bool isErasing_ = false;
};

} // namespace linkleap
