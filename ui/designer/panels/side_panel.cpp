#include "designer/panels/side_panel.h"

#include "designer/panels/panel_parts.h"
#include "designer/words/pairs_model.h"
#include "linkup/session/misses.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

namespace linkleap {

SidePanel::SidePanel(DesignDocument& document, WordEditor& editor, QWidget* tools, QAction* editList)
    : tabs_(withName(new QTabBar, "sideTabs", tr("Panels"))) {
    auto* pairs = withName(new QTableView, "boardPairs", tr("Pairs"));
    pairs->setModel(new PairsModel(document, editor));
    pairs->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    pairs->horizontalHeader()->hide();
    pairs->verticalHeader()->hide();
    pairs->setSelectionMode(QAbstractItemView::SingleSelection);
    pairs->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    pairs->setTabKeyNavigation(false);
    pairs->setWordWrap(false);
    pairs->setIconSize({26, 26});
    pairs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton* edit = makeButton(tr("Edit List…"), [editList] { editList->trigger(); });

    auto* pages = new QStackedWidget;
    pages->addWidget(widgetOf(paddedColumnOf({{pairs, 1}, edit})));
    pages->addWidget(tools);
    tabs_->addTab(tr("Words"));
    tabs_->addTab(tr("Tools"));
    tabs_->setUsesScrollButtons(false);
    setLayout(columnOf({tabs_, {pages, 1}}, 0));
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    showWords(false);
    tabs_->hide();
    connect(tabs_, &QTabBar::currentChanged, this, &SidePanel::turned);
    connect(&document, &DesignDocument::puzzleChanged, this, [this, &document] {
        if (std::exchange(isWordBoard_, isWordBoard(document.board())) != isWordBoard_) {
            tabs_->setVisible(isWordBoard_);
            showWords(true);
        }
    });
}

bool SidePanel::showsWords() const {
    return tabs_->currentIndex() == 0;
}

void SidePanel::showWords(bool words) {
    tabs_->setCurrentIndex(words && isWordBoard_ ? 0 : 1);
}

} // namespace linkleap
