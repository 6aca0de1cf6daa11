#pragma once

#include "designer/canvas/paint_tool.h"
#include "designer/canvas/probe_tool.h"
#include "designer/canvas/select_tool.h"
#include "designer/live_analysis.h"
#include "designer/panels/panel_parts.h"

namespace linkleap {

class BoardForm;
class DealPanel;
class SidePanel;
class SwapTool;
class ToolPanel;
class WordEditor;

/// The canvas with its tools, between the panels.
class DesignEditor : public QWidget {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Brush, Line, Rectangle, Fill, Select, Hand, Swap, Probe };

    /// The mode's commands that have buttons in the panels.
    struct Buttons {
        /// In the order of Tool, and of Ink::Kind.
        QList<QAction*> tools;
        QList<QAction*> inks;
        QAction* fixOddCounts = nullptr;
        QAction* words = nullptr;
    };

    DesignEditor(DesignDocument& document, Background& solver, const Buttons& buttons);

    DesignCanvas& canvas() { return *canvas_; }
    LiveAnalysis& analysis() { return *analysis_; }
    PaintTool& paint() { return *paint_; }
    SelectTool& selection() { return *select_; }
    ProbeTool& probe() { return *probe_; }
    ToolPanel& toolPanel() { return *toolPanel_; }
    DealPanel& dealer() { return *dealer_; }

    void useTool(Tool tool);
    /// For a board that has just been opened: its words if it has any, and otherwise the brush.
    void startOver();
    /// The one under the pointer or the cursor.
    void editWord();
    void pickUpInk();
    void fixOddCounts();
    /// Calls off a deal or a fix, which would otherwise change the design while it is out of sight.
    void stopSearches();
    /// Lays the cells on the board, selected, where the selection or the pointer is.
    void pasteCells(const Board& cells);

    /// Shows in place of the tool's hint until the next edit or click.
    void notice(const QString& text) { showNotice(text, Tone::News); }
    void noticeFailure(const QString& text) { showNotice(text, Tone::Failure); }

signals:
    void solutionWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followSidePanel();
    QLayout* makeStatusLine();
    void showNotice(const QString& text, Tone tone);
    void showStatus();
    void announceHint();
    void followInk();

    DesignDocument& document_;
    Background& solver_;
    Question fixing_;
    Buttons buttons_;
    LiveAnalysis* analysis_;
    DesignCanvas* canvas_;
    PaintTool* paint_;
    SelectTool* select_;
    ProbeTool* probe_;
    SwapTool* swap_;
    WordEditor* wordEditor_;
    ToolPanel* toolPanel_;
    SidePanel* side_;
    BoardForm* form_;
    DealPanel* dealer_;
    QLabel* status_;
    QLabel* place_;
    Tool tool_ = Tool::Brush;
    QString notice_;
    Tone tone_ = Tone::News;
    QString announcedHint_;
};

} // namespace linkleap
