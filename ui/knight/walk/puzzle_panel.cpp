#include "knight/walk/puzzle_panel.h"

#include "knight/wording.h"
#include "shell/style/label.h"
#include "shell/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

PuzzlePanel::PuzzlePanel(const SceneDocument& document, PuzzleDealer& puzzles, const PuzzleScorer& scorer)
    : document_(document), puzzles_(puzzles), scorer_(scorer), levels_(new QComboBox), record_(new QWidget) {
    auto* deal = new QPushButton(themedIcon(u"dice"_s), tr("New Puzzle"));
    deal->setObjectName(u"newPuzzle"_s);
    levels_->setObjectName(u"puzzleLevel"_s);
    levels_->setAccessibleName(tr("Puzzle difficulty"));
    for (const PuzzleLevel level : {PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard}) {
        levels_->addItem(Wording::levelName(level));
    }
    (new QHBoxLayout(record_))->setContentsMargins({});
    solved_ = addFigure(tr("Solved"), tr("Puzzles of this difficulty solved at par with no help"));
    solved_->setObjectName(u"solved"_s);
    streak_ =
        addFigure(tr("Streak"), tr("Solved in a row. Help ends it, and so does reaching the flag over par."));
    streak_->setObjectName(u"streak"_s);
    best_ = addFigure(tr("Best streak"), {});
    best_->setObjectName(u"bestStreak"_s);

    auto* row = new QHBoxLayout;
    row->addWidget(levels_, 1);
    row->addWidget(deal, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(record_);

    connect(levels_, &QComboBox::activated, &puzzles,
            [&puzzles](int index) { puzzles.setLevel(static_cast<PuzzleLevel>(index)); });
    connect(deal, &QPushButton::clicked, &puzzles, &PuzzleDealer::dealNext);
    connect(&puzzles, &PuzzleDealer::levelChanged, this, &PuzzlePanel::refresh);
    connect(&scorer, &PuzzleScorer::changed, this, &PuzzlePanel::refresh);
    connect(&document, &SceneDocument::settled, this, &PuzzlePanel::refresh);
    refresh();
}

QLabel* PuzzlePanel::addFigure(const QString& caption, const QString& tip) {
    auto* figure = makeLabel();
    auto* label = makeLabel(caption);
    figure->setFont(scaledFont(font(), 1.45, QFont::DemiBold));
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setBuddy(figure);
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (QLabel* part : {figure, label}) {
        part->setAlignment(Qt::AlignCenter);
        part->setToolTip(tip);
        column->addWidget(part);
    }
    static_cast<QBoxLayout*>(record_->layout())->addLayout(column, 1);
    return figure;
}

void PuzzlePanel::refresh() {
    levels_->setCurrentIndex(static_cast<int>(puzzles_.level()));
    record_->setVisible(document_.scene().puzzle.has_value());
    const PuzzleRecord& record = scorer_.record(puzzles_.level());
    solved_->setText(Wording::number(record.solved));
    streak_->setText(Wording::number(record.streak));
    best_->setText(Wording::number(record.bestStreak));
}

} // namespace linkleap
