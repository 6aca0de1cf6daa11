#include "knight/walk_strip.h"

#include "knight/walk.h"
#include "knight/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

WalkStrip::WalkStrip(SceneDocument& document, const RouteFinder& finder, PuzzleDealer& puzzles)
    : document_(document), finder_(finder), back_(new QPushButton(tr("Take Back"))),
      again_(new QPushButton(tr("Start Again"))) {
    auto* answer = new QPushButton(tr("Show Answer"));
    for (QPushButton* button : {back_, again_, answer}) {
        upperControls().addWidget(button);
    }
    addPuzzleControls(puzzles);

    connect(back_, &QPushButton::clicked, this, [this] {
        document_.edit(document_.scene().rewoundTo(document_.scene().walk.size() - 1), tr("Take Back"));
    });
    connect(again_, &QPushButton::clicked, this,
            [this] { document_.edit(document_.scene().rewoundTo(0), tr("Start Again")); });
    connect(answer, &QPushButton::clicked, this, &WalkStrip::answerWanted);
    connect(&document, &SceneDocument::changed, this, &WalkStrip::refresh);
    connect(&finder, &RouteFinder::answerChanged, this, &WalkStrip::refresh);
    refresh();
}

void WalkStrip::addPuzzleControls(PuzzleDealer& puzzles) {
    auto* levels = new QComboBox;
    auto* deal = new QPushButton(themedIcon(u"dice"_s), tr("New Puzzle"));
    levels->setAccessibleName(tr("Puzzle difficulty"));
    for (const PuzzleLevel level : {PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard}) {
        levels->addItem(Wording::levelName(level));
    }
    lowerControls().addWidget(levels);
    lowerControls().addWidget(deal);

    const auto showLevel = [levels, &puzzles] { levels->setCurrentIndex(static_cast<int>(puzzles.level())); };
    showLevel();
    connect(&puzzles, &PuzzleDealer::levelChanged, levels, showLevel);
    connect(levels, &QComboBox::activated, &puzzles,
            [&puzzles](int index) { puzzles.setLevel(static_cast<PuzzleLevel>(index)); });
    connect(deal, &QPushButton::clicked, &puzzles, &PuzzleDealer::dealNext);
}

void WalkStrip::refresh() {
    const Scene& scene = document_.scene();
    const std::int64_t made = std::ssize(scene.walk);
    back_->setEnabled(made > 0);
    again_->setEnabled(made > 0);
    const QString puzzle =
        scene.puzzle ? tr("%1 puzzle %2").arg(Wording::levelName(scene.puzzle->level)).arg(scene.puzzle->seed)
                     : QString();
    if (!finder_.isCurrent() || finder_.route() == nullptr) {
        const bool hopeless = finder_.isCurrent() && finder_.isOutOfReach();
        say(Wording::moves(made), puzzle,
            hopeless ? tr("No route reaches the target, but you may still jump about.")
                     : tr("Par is not known yet."));
        return;
    }
    const std::int64_t par = finder_.route()->moveCount();
    const QString score = tr("%1 · par %2").arg(Wording::moves(made), Wording::number(par));
    switch (judgeWalk(scene, par)) {
    case WalkStanding::UnderWay:
        say(score, puzzle,
            tr("Click a coloured dot to jump there. Reach the flag in %1.").arg(Wording::moves(par)));
        break;
    case WalkStanding::PastPar:
        say(score, puzzle, tr("Par has gone by. Go on to the flag, or take moves back."), &Theme::warning);
        break;
    case WalkStanding::Stuck:
        say(score, puzzle, tr("The piece cannot move from here. Take a move back."), &Theme::warning);
        break;
    case WalkStanding::SolvedAtPar:
        say(tr("Solved at par!"), puzzle,
            tr("You reached the flag in %1, and no route is shorter.").arg(Wording::moves(made)),
            &Theme::success);
        break;
    case WalkStanding::SolvedOverPar:
        say(score, puzzle,
            tr("You reached the flag, %1 over par. Can you find a shorter way?")
                .arg(Wording::moves(made - par)),
            &Theme::warning);
        break;
    }
}

} // namespace linkleap
