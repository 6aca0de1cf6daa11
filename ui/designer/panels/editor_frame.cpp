#include "designer/panels/editor_frame.h"

#include "designer/panels/panel_parts.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QTabBar>

#include <algorithm>
#include <utility>

namespace linkleap {

EditorFrame::EditorFrame(QLayout* canvas, const Panels& panels)
    : panels_(panels), grid_(new QGridLayout(this)), tabs_(withName(new QTabBar, "panelTabs", tr("Panels"))),
      side_(new QScrollArea) {
    const int sideWidth = std::max(250, fontMetrics().height() * 16);
    for (const QString& title : {tr("Draw"), tr("Board"), QString()}) {
        tabs_->addTab(title);
    }
    tabs_->setFixedWidth(sideWidth);
    tabs_->setUsesScrollButtons(false);

    QWidget* content = widgetOf(paddedColumnOf({panels.board, panels.check, spareRoom}));
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // it gives way to a scroll bar
    side_->setWidget(content);
    side_->setWidgetResizable(true);
    side_->setFixedWidth(sideWidth);
    side_->setFrameShape(QFrame::NoFrame);
    side_->setFocusPolicy(Qt::NoFocus);
    side_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->addWidget(panels.tools, 1, 0);
    grid_->addLayout(canvas, 0, 1, 2, 1);
    grid_->addWidget(tabs_, 0, 2);
    grid_->addWidget(side_, 1, 2);
    grid_->setColumnStretch(1, 1);
    grid_->setRowStretch(1, 1);
    connect(tabs_, &QTabBar::currentChanged, this, &EditorFrame::arrange);
    arrange();
}

void EditorFrame::showVerdict(const QString& title, QColor colour) {
    tabs_->setTabText(CheckTab, title);
    tabs_->setTabTextColor(CheckTab, colour);
}

void EditorFrame::resizeEvent(QResizeEvent* /*event*/) {
    const int line = fontMetrics().height();
    const bool isCompact = width() < 50 * line || height() < 27 * line;
    if (std::exchange(isCompact_, isCompact) != isCompact) {
        grid_->removeWidget(panels_.tools);
        grid_->addWidget(panels_.tools, 1, isCompact ? 2 : 0);
        arrange();
    }
}

void EditorFrame::arrange() {
    const auto shows = [this](Tab tab) { return !isCompact_ || tabs_->currentIndex() == tab; };
    tabs_->setVisible(isCompact_);
    panels_.tools->setVisible(shows(ToolsTab));
    panels_.board->setVisible(shows(BoardTab));
    panels_.check->setVisible(shows(CheckTab));
    side_->setVisible(shows(BoardTab) || shows(CheckTab));
}

} // namespace linkleap
