#pragma once

#include "designer/canvas/design_canvas.h"
#include "designer/canvas/paint_tool.h"

class QComboBox;

namespace linkleap {

/// The tools, the mirror, and what to paint with.
class ToolPanel : public QWidget {
    Q_OBJECT

public:
    ToolPanel(DesignCanvas& canvas, PaintTool& paint, const QList<QAction*>& tools,
              const QList<QAction*>& inks);

    void nextSymmetry();
    /// Asks for a word, a character or an emoji to paint with.
    void askForLabel();

private:
    DesignCanvas& canvas_;
    PaintTool& paint_;
    QComboBox* symmetry_;
};

} // namespace linkleap
