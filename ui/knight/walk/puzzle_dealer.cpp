#include "knight/walk/puzzle_dealer.h"

#include "knight/puzzle.h"
#include "knight/wording.h"
#include "shell/fresh_seeds.h"
#include "shell/style/widget_parts.h"

#include <QInputDialog>

#include <limits>

namespace linkleap {

PuzzleDealer::PuzzleDealer(const SceneDocument& document, Background& solver) : solver_(solver) {
    const auto follow = [this, &document] {
        if (const auto& puzzle = document.scene().puzzle) {
            setLevel(puzzle->level);
        }
    };
    connect(&document, &SceneDocument::replaced, this, follow);
    follow();
}

void PuzzleDealer::setLevel(PuzzleLevel level) {
    if (std::exchange(level_, level) != level) {
        emit levelChanged();
    }
}

void PuzzleDealer::deal(Scene (*dealer)(PuzzleId), PuzzleId id) {
    question_ = solver_.ask([=](const std::stop_token& /*stop*/) { return dealer(id); },
                            [this](const Scene& puzzle) { emit dealt(puzzle); });
}

void PuzzleDealer::dealAt(PuzzleLevel level) {
    constexpr int largestNumber = 99'999; // short enough to tell to a friend
    deal(dealWorthwhilePuzzle,
         {level, static_cast<std::uint32_t>(freshSeeds().bounded(1, largestNumber + 1))});
}

void PuzzleDealer::askForNumber(QWidget* owner) {
    auto* dialog = new QInputDialog(owner);
    dialog->setWindowTitle(tr("Puzzle by Number"));
    dialog->setLabelText(tr("%1 puzzle number:").arg(Wording::levelName(level_)));
    dialog->setIntRange(0, std::numeric_limits<int>::max());
    dialog->setIntValue(1);
    connect(dialog, &QInputDialog::intValueSelected, this, [this, level = level_](int number) {
        deal(dealPuzzle, {level, static_cast<std::uint32_t>(number)});
    });
    openOnce(dialog);
}

} // namespace linkleap
