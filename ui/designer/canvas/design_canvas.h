#pragma once

#include "board/view/board_view.h"
#include "design/analysis.h"
#include "design/figures.h"
#include "designer/canvas/canvas_tool.h"
#include "designer/design_document.h"

namespace linkleap {

/// Shows the design with what the analysis has marked, and hands the mouse and the keys to a tool.
class DesignCanvas : public BoardView {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, OddCount, NeverLinkable, Stuck };

    explicit DesignCanvas(DesignDocument& document);

    /// With no tool, a drag pans.
    void setTool(CanvasTool* tool);
    /// Shows a drag's work so far, which is not yet in the document.
    void showDraft(const Board& draft);
    /// Ends a drag as if it had been released, so that a command sees its result.
    void finishDrag();
    /// For a tool whose hint or picture has changed by itself.
    void refreshTool();

    Symmetry symmetry() const { return symmetry_; }
    void setSymmetry(Symmetry symmetry);

    void showMarks(const Analysis& analysis);
    Mark markAt(Point cell) const;
    /// The links of first moves that lose, which are drawn over the board.
    const std::vector<Route>& losingLinks() const { return losingLinks_; }
    void showLosingLinks(const std::vector<Route>& links);

    /// Under the keyboard's cursor if that shows, else under the pointer.
    std::optional<Point> pointedCell() const;
    QString hint() const;
    bool isMouseDragging() const { return drag_ == Drag::ByMouse; }

    QString describeCell(Point cell) const override;
    bool isCellSelected(Point cell) const override { return tool_ != nullptr && tool_->hasPicked(cell); }

signals:
    /// `board()` has changed, to a draft or to the document's.
    void boardShown();
    void hintChanged();
    void pressed();

protected:
    void activateCell(Point cell) override;
    TileState stateAt(Point cell) const override;
    void paintGround(QPainter& painter, Rect cells) override;
    void paintCells(QPainter& painter, Rect cells) override;
    void paintOverlay(QPainter& painter) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, ByMouse, ByKeyboard };

    bool begin(const CanvasTool::Press& press, Drag drag);
    void cancel();
    void followPointer();
    void paintAxes(QPainter& painter) const;

    DesignDocument& document_;
    CanvasTool* tool_ = nullptr;
    Symmetry symmetry_ = Symmetry::None;
    Drag drag_ = Drag::None;
    Point draggedTo_;
    std::vector<Point> aim_;
    /// By cell of `markedBounds_`, or empty.
    std::vector<Mark> marks_;
    Rect markedBounds_;
    std::vector<Route> losingLinks_;
    bool isBlank_ = true;
};

} // namespace linkleap
