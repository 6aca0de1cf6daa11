#include "knight/walk/puzzle_panel.h"

#include "knight/wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"

#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

PuzzlePanel::PuzzlePanel(const SceneDocument& document, PuzzleDealer& puzzles, const PuzzleScorer& scorer) {
    auto* back = onClick(new QPushButton(themedIcon(u"previous"_s), tr("Back to My Scene")), "ownScene", this,
                         &PuzzlePanel::ownSceneWanted);
    auto* pieces = withName(new QComboBox, "puzzlePiece", tr("Piece of the puzzle"));
    pieces->addItems({tr("Any piece"), tr("My piece")});
    auto* levels = withName(new QComboBox, "puzzleLevel", tr("Puzzle difficulty"));
    for (const PuzzleLevel level : {PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard}) {
        levels->addItem(Wording::levelName(level));
    }
    QBoxLayout* figures = rowOf({});
    const auto addFigure = [figures](const char* name, const QString& caption, const QString& tip) {
        QLabel* figure = makeLabel({}, {.scale = 1.45, .bold = true, .name = name});
        QLabel* label = makeLabel(caption, {.quiet = true, .buddy = figure});
        for (QLabel* part : {figure, label}) {
            part->setAlignment(Qt::AlignCenter);
            part->setToolTip(tip);
        }
        figures->addLayout(columnOf({figure, label}, 0), 1);
        return figure;
    };
    QLabel* solved =
        addFigure("solved", tr("Solved"), tr("Puzzles of this difficulty solved at par with no help"));
    QLabel* streak = addFigure("streak", tr("Streak"),
                               tr("Solved in a row. Help ends it, and so does reaching the flag over par."));
    QLabel* best = addFigure("bestStreak", tr("Best streak"), {});
    QWidget* content = widgetOf(columnOf({rowOf({{levels, 1}, {pieces, 1}}), widgetOf(figures), back}));
    setLayout(columnOf({content}));

    const auto refresh = [=, &document, &puzzles, &scorer] {
        const std::optional<PuzzleId>& puzzle = document.scene().puzzle;
        levels->setCurrentIndex(static_cast<int>(puzzles.level()));
        figures->parentWidget()->setVisible(puzzle && !puzzle->hasOwnPiece);
        pieces->setCurrentIndex(puzzles.usesOwnPiece() ? 1 : 0);
        content->setVisible(puzzle.has_value());
        const PuzzleRecord& record = scorer.record(puzzles.level());
        solved->setText(Wording::number(record.solved));
        streak->setText(Wording::number(record.streak));
        best->setText(Wording::number(record.bestStreak));
    };
    for (const QComboBox* list : {levels, pieces}) {
        connect(list, &QComboBox::activated, &puzzles, [=, &puzzles] {
            puzzles.deal(static_cast<PuzzleLevel>(levels->currentIndex()), pieces->currentIndex() == 1);
        });
    }
    connect(&puzzles, &PuzzleDealer::kindChanged, this, refresh);
    connect(&scorer, &PuzzleScorer::changed, this, refresh);
    connect(&document, &SceneDocument::settled, this, refresh);
    refresh();
}

} // namespace linkleap
