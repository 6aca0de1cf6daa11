#include "designer/design_editor.h"

#include "designer/canvas/swap_tool.h"
#include "designer/panels/analysis_panel.h"
#include "designer/panels/board_form.h"
#include "designer/panels/deal_panel.h"
#include "designer/panels/editor_frame.h"
#include "designer/panels/side_panel.h"
#include "designer/panels/tool_panel.h"
#include "shell/style/announce.h"
#include "shell/style/user_text.h"

#include <QAction>

using namespace Qt::StringLiterals;

namespace linkleap {

DesignEditor::DesignEditor(DesignDocument& document, Background& solver, const Buttons& buttons)
    : document_(document), solver_(solver), buttons_(buttons), analysis_(new LiveAnalysis(document, solver)),
      canvas_(new DesignCanvas(document)), paint_(new PaintTool(document, *canvas_)),
      select_(new SelectTool(document, *canvas_)), probe_(new ProbeTool(document, *canvas_, solver)),
      swap_(new SwapTool(document, *canvas_)), wordEditor_(new WordEditor(document, *canvas_)),
      toolPanel_(new ToolPanel(*canvas_, *paint_, buttons.tools, buttons.inks)),
      side_(new SidePanel(document, *wordEditor_, toolPanel_, buttons.words)), form_(new BoardForm(document)),
      dealer_(new DealPanel(document, *analysis_, solver)),
      status_(makeLabel({}, {.wraps = true, .name = "status"})), place_(makeLabel()) {
    auto* findings = new AnalysisPanel(*canvas_, *analysis_, buttons.fixOddCounts);
    QBoxLayout* checks = columnOf({dealer_, findings}, 14);
    QLayout* board = withMargins(columnOf({makeLabel(tr("Board"), panelHeading), form_}), {0, 0, 0, 6});
    auto* frame = new EditorFrame(columnOf({{canvas_, 1}, makeStatusLine()}),
                                  {side_, widgetOf(board), widgetOf(checks)});
    setLayout(columnOf({frame}));
    setFocusProxy(canvas_);

    const auto showVerdict = [frame, findings] { frame->showVerdict(findings->title(), findings->colour()); };
    showVerdict();
    connect(findings, &AnalysisPanel::findingShown, frame, showVerdict);
    connect(findings, &AnalysisPanel::solutionWanted, this, &DesignEditor::solutionWanted);
    const auto dropNotice = [this] { notice({}); };
    connect(&document, &DesignDocument::puzzleChanged, this, dropNotice);
    connect(canvas_, &DesignCanvas::pressed, this, dropNotice);
    connect(&document, &DesignDocument::puzzleChanged, this, [this] { fixing_.cancel(); });
    for (const auto signal : {&GridView::hoverChanged, &GridView::cursorMoved}) {
        connect(canvas_, signal, this, &DesignEditor::showStatus);
    }
    connect(canvas_, &DesignCanvas::hintChanged, this, &DesignEditor::showStatus);
    connect(canvas_, &DesignCanvas::hintChanged, this, &DesignEditor::announceHint);
    connect(analysis_, &LiveAnalysis::changed, this, [this] { canvas_->showMarks(analysis_->result()); });
    connect(paint_, &PaintTool::inkChanged, this, &DesignEditor::followInk);
    connect(side_, &SidePanel::turned, this, &DesignEditor::followSidePanel);
    connect(swap_, &SwapTool::doubleClicked, wordEditor_, &WordEditor::edit);
    connect(wordEditor_, &WordEditor::failed, this, &DesignEditor::noticeFailure);
    connect(form_, &BoardForm::failed, this, &DesignEditor::noticeFailure);
    connect(form_, &BoardForm::finished, canvas_, qOverload<>(&QWidget::setFocus));
    connect(dealer_, &DealPanel::noticed, this, &DesignEditor::notice);
    connect(dealer_, &DealPanel::failed, this, &DesignEditor::noticeFailure);
    followInk();
}

QLayout* DesignEditor::makeStatusLine() {
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    place_->setFixedWidth(fontMetrics().horizontalAdvance(u" 256, 256"_s));
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place_->setForegroundRole(QPalette::PlaceholderText);
    return withMargins(rowOf({{status_, 1}, place_}), {6, 0, 6, 0});
}

// The status line has a fixed height, so that a long message cannot move the board under the pointer.
void DesignEditor::resizeEvent(QResizeEvent* /*event*/) {
    const int lines = width() < 60 * fontMetrics().height() ? 3 : 2;
    status_->setFixedHeight(lines * fontMetrics().lineSpacing() + 6);
}

// Cells that are being pasted keep their tool, though they bring the first words.
void DesignEditor::followSidePanel() {
    form_->setFolded(side_->showsWords());
    if (side_->showsWords() && tool_ != Tool::Select) {
        useTool(Tool::Swap);
    }
}

void DesignEditor::startOver() {
    if (paint_->ink().isMark()) {
        paint_->setInk({Ink::Kind::Undealt});
    }
    side_->showWords(true);
    useTool(side_->showsWords() ? Tool::Swap : Tool::Brush);
    canvas_->fitBoard();
}

void DesignEditor::editWord() {
    if (const auto cell = canvas_->pointedCell()) {
        wordEditor_->edit(*cell);
    }
}

void DesignEditor::useTool(Tool tool) {
    constexpr std::array figures{Figure::Freehand, Figure::Line, Figure::Rectangle, Figure::Flood};
    const std::array<CanvasTool*, 8> tools{paint_, paint_, paint_, paint_, select_, nullptr, swap_, probe_};
    const auto index = static_cast<std::size_t>(tool);
    canvas_->finishDrag();
    tool_ = tool;
    notice_.clear();
    if (index < figures.size()) {
        paint_->setFigure(figures[index]);
        side_->showWords(false);
    }
    buttons_.tools[static_cast<int>(tool)]->setChecked(true);
    canvas_->setTool(tools[index]);
}

void DesignEditor::followInk() {
    for (int kind = 0; kind < buttons_.inks.size(); ++kind) {
        buttons_.inks[kind]->setChecked(kind == static_cast<int>(paint_->ink().kind));
    }
    useTool(tool_ <= Tool::Fill ? tool_ : Tool::Brush);
}

void DesignEditor::pickUpInk() {
    if (const auto cell = canvas_->pointedCell()) {
        paint_->setInk(Ink::takenFrom(document_.board(), *cell));
    }
}

void DesignEditor::fixOddCounts() {
    canvas_->setFocus(); // the button is about to go
    fixing_ = solver_.ask(
        [board = document_.snapshot()](const std::stop_token&) {
            return std::pair(withEvenCounts(*board), findOddCounts(*board));
        },
        [this](const std::pair<Board, OddCounts>& outcome) {
            const auto& [fixed, odd] = outcome;
            document_.editPuzzle(fixed, tr("Fix Odd Counts"));
            showNotice(AnalysisPanel::describeFix(odd), odd.loneWords > 0 ? Tone::Failure : Tone::News);
        });
}

void DesignEditor::stopSearches() {
    fixing_.cancel();
    dealer_->stop();
}

void DesignEditor::pasteCells(const Board& cells) {
    const Point centred{(document_.board().width() - cells.width()) / 2 + 1,
                        (document_.board().height() - cells.height()) / 2 + 1};
    const std::optional<Rect> selected = select_->selection();
    const Point corner = canvas_->pointedCell().value_or(selected ? selected->min : centred);
    useTool(Tool::Select);
    select_->paste(cells, corner);
    canvas_->setFocus();
}

void DesignEditor::showNotice(const QString& text, Tone tone) {
    notice_ = text;
    tone_ = tone;
    showStatus();
    if (!text.isEmpty()) {
        announce(*canvas_, text);
    }
}

// Only a hint that has changed is spoken, and not during a drag, when it changes at every cell.
void DesignEditor::announceHint() {
    if (canvas_->isMouseDragging()) {
        return;
    }
    const QString hint = canvas_->hint();
    if (std::exchange(announcedHint_, hint) != hint && canvas_->hasFocus()) {
        announce(*canvas_, hint);
    }
}

void DesignEditor::showStatus() {
    const QString text = notice_.isEmpty() ? canvas_->hint() : notice_;
    if (text != status_->text()) {
        showInTone(*status_, text, notice_.isEmpty() ? Tone::Hint : tone_);
        status_->setToolTip(literalToolTip(text));
    }
    const std::optional<Point> cell = canvas_->pointedCell();
    place_->setText(cell ? u"%1, %2"_s.arg(cell->x).arg(cell->y) : QString());
}

} // namespace linkleap
