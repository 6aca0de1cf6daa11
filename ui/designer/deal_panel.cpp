#include "designer/deal_panel.h"

#include "board/rules_editor.h"
#include "shell/fresh_seeds.h"
#include "shell/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

Board withHeadOf(const Board& head, Board cells) {
    cells.name = head.name;
    cells.rules = head.rules;
    return cells;
}

} // namespace

DealPanel::DealPanel(DesignDocument& document, SolverModel& solver)
    : document_(document), solver_(solver), difficulty_(new QComboBox), button_(new QPushButton) {
    difficulty_->setObjectName("difficulty");
    difficulty_->setAccessibleName(tr("Difficulty of the deal"));
    difficulty_->setToolTip(difficulty_->accessibleName());
    for (const Difficulty difficulty : allDifficulties) {
        difficulty_->addItem(RulesEditor::titleOf(difficulty));
    }
    difficulty_->setCurrentIndex(static_cast<int>(Difficulty::Normal));
    button_->setObjectName("deal");
    button_->setIcon(themedIcon(u"dice"_s));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(difficulty_);
    layout->addWidget(button_, 1);

    connect(button_, &QPushButton::clicked, this, &DealPanel::deal);
    connect(&document, &DesignDocument::puzzleChanged, this, &DealPanel::stop);
    refresh();
}

DealRequest DealPanel::requestFor(Board shape) const {
    return {.shape = std::move(shape),
            .seed = freshSeeds().generate64(),
            .difficulty = allDifficulties[difficulty_->currentIndex()]};
}

std::optional<Board> DealPanel::shapeToDeal() const {
    const Board& board = document_.board();
    if (board.undealtCount() > 0) {
        return board;
    }
    return lastDeal_.bounds() == board.bounds() && withHeadOf(board, lastDeal_) == board
               ? std::optional(withHeadOf(board, lastShape_))
               : std::nullopt;
}

void DealPanel::deal() {
    std::optional<Board> shape = shapeToDeal();
    if (question_.isPending() || !shape) {
        stop();
        return;
    }
    const DealRequest request = requestFor(*std::move(shape));
    question_ = solver_.deal(request, [this, request](Deal dealt) { accept(request, std::move(dealt)); });
    refresh();
}

void DealPanel::stop() {
    question_.cancel();
    refresh();
}

void DealPanel::accept(const DealRequest& request, Deal deal) {
    stop();
    if (deal.verdict != Verdict::Winnable) {
        emit noticed(failureOf(deal));
        return;
    }
    lastShape_ = request.shape;
    lastDeal_ = std::move(deal.board);
    document_.edit(withHeadOf(document_.board(), lastDeal_), tr("Deal Faces"));
    if (!deal.luck) {
        emit noticed(tr("The deal can be won, but the board is too large to choose its difficulty."));
    } else if (deal.luck->difficulty() != request.difficulty) {
        emit noticed(tr("No %1 deal of this board was found. The nearest is %2.")
                         .arg(RulesEditor::titleOf(*request.difficulty),
                              RulesEditor::titleOf(deal.luck->difficulty())));
    }
}

QString DealPanel::failureOf(const Deal& deal) {
    return deal.verdict == Verdict::Unwinnable
               ? tr("No deal of this board can be won. See to the marked tiles first.")
               : tr("No winnable deal was found in time. Try again, or give the tiles more room.");
}

void DealPanel::refresh() {
    const bool isDealt = document_.board().undealtCount() == 0;
    button_->setEnabled(canDeal());
    button_->setToolTip(button_->isEnabled() ? tr("Gives the ? tiles faces so that the board can be won (D)")
                                             : tr("There are no ? tiles. Shift+D turns faces into them."));
    button_->setText(question_.isPending()             ? tr("Stop Dealing")
                     : isDealt && button_->isEnabled() ? tr("Deal Again")
                                                       : tr("Deal Faces"));
}

} // namespace linkleap
