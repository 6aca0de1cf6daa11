#include "knight/walk/walk_strip.h"

#include "knight/walk.h"
#include "knight/wording.h"
#include "shell/style/widget_parts.h"

#include <QPushButton>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

WalkStrip::WalkStrip(SceneDocument& document, const RouteFinder& finder, const PuzzleScorer& scorer)
    : document_(document), finder_(finder), scorer_(scorer),
      again_(iconButton(u"restart"_s, tr("Start Again"))),
      hint_(new QPushButton(themedIcon(u"hint"_s), tr("Hint"))) {
    onClick(again_, "walkAgain", this,
            [this] { document_.edit(document_.scene().withWalkRewound(0), tr("Start Again")); });
    onClick(hint_, "walkHint", this, &WalkStrip::hintWanted);
    auto* answer = onClick(new QPushButton(tr("Show Answer")), "showAnswer", this, &WalkStrip::answerWanted);
    addBelow(widgetOf(rowOf({again_, spareRoom, hint_, answer}, 6)));
    connect(&document, &SceneDocument::changed, this, [this] {
        hintText_.clear();
        refresh();
    });
    connect(&scorer, &PuzzleScorer::changed, this, &WalkStrip::refresh);
    connect(&finder, &RouteFinder::answerChanged, this, &WalkStrip::refresh);
    refresh();
}

void WalkStrip::showHint(Point square, int takenBack) {
    hintText_ = takenBack > 0 ? tr("Took back %n move(s) that could not make par.", nullptr, takenBack) + u' '
                              : QString();
    hintText_ += tr("Jump to %1.").arg(Wording::square(document_.scene(), square));
    refresh();
}

void WalkStrip::describePar(const QString& score, const QString& puzzle) {
    if (scorer_.mark() == PuzzleMark::AnswerSeen) {
        say({score, puzzle,
             tr("That is a shortest route. You saw the answer, so it does not count as solved.")});
    } else if (scorer_.mark() == PuzzleMark::Hinted) {
        say({tr("Par, with a hint"), puzzle, tr("That is a shortest route. Try the next one with no help.")});
    } else {
        say({tr("Solved at par!"), puzzle,
             tr("You reached the flag in %1, and no route is shorter.")
                 .arg(Wording::moves(std::ssize(document_.scene().walk)))},
            &Theme::success);
    }
}

void WalkStrip::refresh() {
    const Scene& scene = document_.scene();
    const std::int64_t made = std::ssize(scene.walk);
    again_->setEnabled(made > 0);
    hint_->setEnabled(finder_.route() != nullptr &&
                      (scene.walkEnd() != scene.target || made > finder_.route()->moveCount()));
    const QString puzzle =
        !scene.puzzle ? QString()
        : scene.puzzle->hasOwnPiece
            ? tr("%1 puzzle for your piece").arg(Wording::levelName(scene.puzzle->level))
            : tr("%1 puzzle %2").arg(Wording::levelName(scene.puzzle->level)).arg(scene.puzzle->seed);
    if (!finder_.isCurrent() || finder_.route() == nullptr) {
        const bool hopeless = finder_.isCurrent() && finder_.isOutOfReach();
        say({Wording::moves(made), puzzle,
             hopeless ? tr("No route reaches the target, but you may still jump about.")
                      : tr("Par is not known yet."),
             Caption::Instruction});
        return;
    }
    const std::int64_t par = finder_.route()->moveCount();
    const QString score = tr("%1 · par %2").arg(Wording::moves(made), Wording::number(par));
    const auto warn = [&](const QString& advice) {
        say({score, puzzle, advice, Caption::Instruction}, &Theme::warning);
    };
    switch (judgeWalk(scene, par)) {
    case WalkStanding::UnderWay:
        return say(
            {score, puzzle,
             hintText_.isEmpty()
                 ? tr("Click a ring to jump there. Reach the flag in %1 in all.").arg(Wording::moves(par))
                 : hintText_,
             Caption::Instruction});
    case WalkStanding::PastPar:
        return warn(tr("Par has gone by. Go on to the flag, or take moves back."));
    case WalkStanding::Stuck:
        return warn(tr("The piece cannot move from here. Take a move back."));
    case WalkStanding::SolvedAtPar:
        return describePar(score, puzzle);
    case WalkStanding::Toured:
        return say({tr("A full tour!"), puzzle,
                    tr("You visited every square once. Tour, in the tool bar, is made for that.")},
                   &Theme::success);
    case WalkStanding::SolvedOverPar:
        return warn(tr("You reached the flag, %1 over par. Can you find a shorter way?")
                        .arg(Wording::moves(made - par)));
    }
}

} // namespace linkleap
