#include "designer/panels/deal_panel.h"

#include "board/rules_editor.h"
#include "design/editing.h"
#include "design/level_check.h"
#include "designer/panels/panel_parts.h"
#include "formats/text/flaw_text.h"
#include "linkup/deal/unique_deal.h"
#include "shell/fresh_seeds.h"
#include "shell/style/theme.h"

#include <QComboBox>

using namespace Qt::StringLiterals;

namespace linkleap {

DealPanel::DealPanel(DesignDocument& document, const LiveAnalysis& analysis, Background& solver)
    : document_(document), solver_(solver), difficulty_(withName(new QComboBox, "difficulty")),
      faces_(withName(new QSpinBox, "faceCount")), button_(withName(new QPushButton, "deal")),
      easier_(withName(new QPushButton(tr("Easier")), "easier")),
      harder_(withName(new QPushButton(tr("Harder")), "harder")),
      unique_(withName(new QPushButton(tr("Make It Unique")), "unique")),
      heading_(makeLabel(tr("Faces for the ? tiles"), panelHeading)) {
    difficulty_->setAccessibleName(tr("Difficulty of the deal"));
    difficulty_->setToolTip(difficulty_->accessibleName());
    difficulty_->addItem(tr("Any difficulty"));
    for (const Difficulty difficulty : allDifficulties) {
        difficulty_->addItem(RulesEditor::titleOf(difficulty));
    }
    faces_->setAccessibleName(tr("Number of faces"));
    faces_->setToolTip(faces_->accessibleName());
    faces_->setRange(0, Board::maxSide * Board::maxSide);
    faces_->setPrefix(tr("Faces: "));
    faces_->setSpecialValueText(tr("Faces: automatic"));
    faces_->setKeyboardTracking(false);
    button_->setIcon(themedIcon(u"dice"_s));
    easier_->setToolTip(tr("Rearranges these tiles so that random play wins more often"));
    harder_->setToolTip(tr("Rearranges these tiles so that random play wins less often"));

    unique_->setToolTip(tr("Rearranges these tiles so that there is exactly one solution"));

    // The second row shows the number of faces before a deal, and the two buttons after it.
    setLayout(
        columnOf({heading_, rowOf({difficulty_, {button_, 1}}), rowOf({faces_, easier_, harder_}), unique_}));

    connect(difficulty_, &QComboBox::currentIndexChanged, this, &DealPanel::choose);
    connect(faces_, &QSpinBox::valueChanged, this, &DealPanel::choose);
    connect(button_, &QPushButton::clicked, this, &DealPanel::deal);
    connect(easier_, &QPushButton::clicked, this, [this] { change(Toward::Easier); });
    connect(harder_, &QPushButton::clicked, this, [this] { change(Toward::Harder); });
    connect(unique_, &QPushButton::clicked, this, &DealPanel::makeUnique);
    connect(&document, &DesignDocument::puzzleChanged, this, &DealPanel::stop);
    connect(&analysis, &LiveAnalysis::changed, this, [this, &analysis] {
        const SolutionCount& solutions = analysis.result().survey.solutions;
        unique_->setDisabled(solutions.isExact && solutions.found == 1);
    });
    refresh();
}

void DealPanel::choose() {
    const int level = difficulty_->currentIndex();
    choices_ = {.faces = faces_->value() > 0 ? std::optional(faces_->value()) : std::nullopt,
                .difficulty = level > 0 ? std::optional(allDifficulties[level - 1]) : std::nullopt};
    if (isShape(document_.board())) {
        Board board = document_.board();
        board.dealing = choices_;
        document_.edit(std::move(board), tr("Change the Dealing"));
    }
}

DealRequest DealPanel::requestFor(Board shape) const {
    return {std::move(shape), freshSeeds().generate64(), choices_.faces, choices_.difficulty};
}

void DealPanel::deal() {
    if (question_.isPending() || !canDeal()) {
        stop();
        return;
    }
    const Board& board = document_.board();
    if (const auto request = redealing_.requestFor(board, choices_, freshSeeds().generate64())) {
        question_ = solver_.ask(
            withEffort(Effort::unlimited, dealBoard, *request),
            [this, wanted = request->difficulty](const Deal& dealt) { accept(wanted, dealt); }, Deal());
    } else {
        emit failed(failureOf({.verdict = Verdict::Unwinnable}, board.rules));
    }
    refresh();
}

Board DealPanel::dealtShape() const {
    const Board& board = document_.board();
    return redealing_.shapeOf(board).value_or(withoutFaces(board, board.bounds()));
}

void DealPanel::change(Toward toward) {
    question_ = solver_.ask(
        withEffort(Effort::unlimited, changeLuck, document_.board(), dealtShape(), toward,
                   freshSeeds().generate64()),
        [this, toward](const LuckChange& change) { acceptChange(toward, change); }, LuckChange());
    refresh();
}

void DealPanel::makeUnique() {
    const auto facesOn = [](const Board& board) {
        return static_cast<int>(
            std::ranges::count_if(board.faceCounts(), [](int tiles) { return tiles > 0; }));
    };
    const auto take = [this, facesOn](const Deal& deal) {
        stop();
        if (deal.verdict != Verdict::Winnable) {
            emit failed(
                tr("No arrangement with exactly one solution was found. Fewer tiles to a face would help."));
            return;
        }
        const int added = facesOn(deal.board) - facesOn(document_.board());
        putDeal(deal.board, unique_->text());
        emit noticed(added > 0 ? tr("It has exactly one solution now, and %n more face(s).", nullptr, added)
                               : tr("It has exactly one solution now."));
    };
    question_ = solver_.ask(withEffort(Effort::unlimited, withOneSolution, document_.board(), dealtShape(),
                                       NewFaces::IfNeeded, freshSeeds().generate64()),
                            take, Deal());
    refresh();
}

void DealPanel::stop() {
    question_.cancel();
    refresh();
}

void DealPanel::putDeal(const Board& dealt, const QString& description) {
    redealing_.remember(document_.board(), dealt);
    document_.editPuzzle(dealt, description);
}

void DealPanel::accept(std::optional<Difficulty> wanted, const Deal& deal) {
    stop();
    if (deal.verdict != Verdict::Winnable) {
        emit failed(failureOf(deal, document_.board().rules));
        return;
    }
    putDeal(deal.board, tr("Deal Faces"));
    if (wanted && !deal.luck) {
        emit failed(tr("The deal can be won, but the board is too large to choose its difficulty."));
    } else if (wanted && deal.luck->difficulty() != wanted) {
        emit failed(tr("No %1 deal of this board was found. The nearest is %2.")
                        .arg(RulesEditor::titleOf(*wanted), RulesEditor::titleOf(deal.luck->difficulty())));
    }
}

void DealPanel::acceptChange(Toward toward, const LuckChange& change) {
    stop();
    const bool harder = toward == Toward::Harder;
    const auto percent = [this](Luck luck) { return locale().toString(100 * luck.share(), 'f', 1); };
    if (change.deal.verdict == Verdict::Unwinnable) {
        emit failed(failureOf(change.deal, document_.board().rules));
    } else if (!change.before) {
        emit failed(tr("The board is too large to measure its difficulty."));
    } else if (!change.deal.luck) {
        emit failed((harder ? tr("No harder deal of these tiles was found. Random play wins %1% of games.")
                            : tr("No easier deal of these tiles was found. Random play wins %1% of games."))
                        .arg(percent(*change.before)));
    } else {
        putDeal(change.deal.board, harder ? tr("Harder") : tr("Easier"));
        emit noticed(tr("Random play won %1% of games before, and wins %2% now.")
                         .arg(percent(*change.before), percent(*change.deal.luck)));
    }
}

QString DealPanel::failureOf(const Deal& deal, const Rules& rules) {
    if (deal.verdict == Verdict::Unwinnable && deal.flaw != Flaw::OddCount && !rules.link.isRook()) {
        return flawText(deal.flaw, rules);
    }
    return deal.verdict == Verdict::Unwinnable
               ? tr("No deal of this board can be won. See to the marked tiles first.")
               : tr("No winnable deal was found in time. Try again, or give the tiles more room.");
}

void DealPanel::refresh() {
    const bool isDealt = !isShape(document_.board());
    if (!isDealt) {
        choices_ = document_.board().dealing;
    }
    const QSignalBlocker quietDifficulty(difficulty_);
    const QSignalBlocker quietFaces(faces_);
    difficulty_->setCurrentIndex(choices_.difficulty ? static_cast<int>(*choices_.difficulty) + 1 : 0);
    faces_->setValue(choices_.faces.value_or(0));
    faces_->setVisible(!isDealt);
    heading_->setVisible(!isDealt);
    const bool mayVary = difficultyMayVary(document_.board());
    difficulty_->setVisible(mayVary);
    easier_->setVisible(isDealt && mayVary);
    harder_->setVisible(isDealt && mayVary);
    unique_->setVisible(isDealt && solutionsMayVary(document_.board()));
    button_->setEnabled(canDeal());
    button_->setToolTip(isDealt ? tr("Deals the board again, and keeps your words and pictures (D)")
                                : tr("Gives the ? tiles faces so that the board can be won (D)"));
    button_->setText(question_.isPending() ? tr("Stop Dealing")
                     : isDealt             ? tr("Deal Again")
                                           : tr("Deal Faces"));
}

} // namespace linkleap
