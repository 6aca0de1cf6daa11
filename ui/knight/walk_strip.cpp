#include "knight/walk_strip.h"

#include "knight/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

WalkStrip::WalkStrip(SceneDocument& document, const RouteFinder& finder)
    : document_(document), finder_(finder), level_(new QComboBox), back_(new QPushButton(tr("Take Back"))),
      again_(new QPushButton(tr("Start Again"))) {
    auto* answer = new QPushButton(tr("Show Answer"));
    auto* deal = new QPushButton(themedIcon(u"dice"_s), tr("New Puzzle"));
    level_->setAccessibleName(tr("Puzzle difficulty"));
    for (const PuzzleLevel level : {PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard}) {
        level_->addItem(Wording::levelName(level));
    }
    for (QPushButton* button : {back_, again_, answer}) {
        upperControls().addWidget(button);
    }
    lowerControls().addWidget(level_);
    lowerControls().addWidget(deal);

    connect(back_, &QPushButton::clicked, this, [this] {
        document_.edit(document_.scene().rewoundTo(document_.scene().walk.size() - 1), tr("Take Back"));
    });
    connect(again_, &QPushButton::clicked, this,
            [this] { document_.edit(document_.scene().rewoundTo(0), tr("Start Again")); });
    connect(answer, &QPushButton::clicked, this, &WalkStrip::answerWanted);
    connect(deal, &QPushButton::clicked, this, &WalkStrip::puzzleWanted);
    connect(&document, &SceneDocument::changed, this, &WalkStrip::refresh);
    connect(&document, &SceneDocument::replaced, this, [this] {
        if (const auto& puzzle = document_.scene().puzzle) {
            level_->setCurrentIndex(static_cast<int>(puzzle->level));
        }
    });
    connect(&finder, &RouteFinder::answerChanged, this, &WalkStrip::refresh);
    refresh();
}

PuzzleLevel WalkStrip::level() const {
    return static_cast<PuzzleLevel>(level_->currentIndex());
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
    if (scene.walkEnd() == scene.target) {
        say(made == par ? tr("Solved at par!") : score, puzzle,
            made == par ? tr("You reached the flag in %1, and no route is shorter.").arg(Wording::moves(made))
                        : tr("You reached the flag, %1 over par. Can you find a shorter way?")
                              .arg(Wording::moves(made - par)),
            made == par ? &Theme::success : &Theme::warning);
    } else if (scene.landings().empty()) {
        say(score, puzzle, tr("The piece cannot move from here. Take a move back."), &Theme::warning);
    } else if (made >= par) {
        say(score, puzzle, tr("Par has gone by. Go on to the flag, or take moves back."), &Theme::warning);
    } else {
        say(score, puzzle,
            tr("Click a coloured dot to jump there. Reach the flag in %1.").arg(Wording::moves(par)));
    }
}

} // namespace linkleap
