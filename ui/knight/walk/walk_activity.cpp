#include "knight/walk/walk_activity.h"

#include "knight/canvas/knight_canvas.h"
#include "knight/route/route_layer.h"
#include "solver/geometry.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkleap {

WalkActivity::WalkActivity(const ActivityContext& context, PuzzleScorer& scorer, QWidget* panel)
    : Activity(context, {.name = tr("By H&and"),
                         .icon = u"hand"_s,
                         .key = Qt::Key_J,
                         .tip = tr("Make the jumps yourself, against par"),
                         .hint = tr("Par is the fewest moves that reach the flag. Undo takes a jump back."),
                         .steps = true,
                         .takesEveryClick = true,
                         .givesHints = true,
                         .hidesRoute = true}),
      solver_(context.solver), scorer_(scorer),
      strip_(new WalkStrip(context.document, context.finder, scorer)), panel_(panel) {
    connect(strip_, &WalkStrip::hintWanted, this, &WalkActivity::giveHint);
    connect(strip_, &WalkStrip::answerWanted, this, [this] {
        scorer_.note(PuzzleMark::AnswerSeen);
        emit answerWanted();
    });
    connect(&context.finder, &RouteFinder::answerChanged, this, &WalkActivity::scoreArrival);
    connect(&context.document, &SceneDocument::changed, this, [this] {
        hintQuestion_.cancel();
        hint_.reset();
        hasJumped_ = false;
    });
}

Activity::Claim WalkActivity::claimOn(const Scene& opened) const {
    return opened.puzzle || !opened.walk.empty() ? Claim::Demands : Claim::Declines;
}

void WalkActivity::enter() {
    canvas().setCursorCell(scene().walkEnd());
}

std::optional<Rect> WalkActivity::closeUp() const {
    const Point piece = scene().walkEnd();
    return Rect{piece, piece}.grown(longestOf(stepsOf(scene().piece)) + 3);
}

const std::vector<Point>& WalkActivity::landings() const {
    if (landingsScene_ != document().snapshot()) {
        landingsScene_ = document().snapshot();
        landings_ = scene().landings();
    }
    return landings_;
}

bool WalkActivity::isLanding(Point square) const {
    return std::ranges::binary_search(landings(), square);
}

void WalkActivity::paint(const Stage& stage) const {
    const Route walk = stage.showsAnswer ? routeWalked(scene()) : Route(scene().start);
    paintRoute(stage, walk, walk.moveCount());
    if (stage.showsAnswer) {
        paintLandings(stage, walk.end(), landings());
    }
    if (stage.showsAnswer && hint_) {
        paintHint(stage, walk.end(), *hint_);
    }
    paintMarkers(stage, walk.end(), walk.end() == scene().target ? stage.theme.success : stage.theme.accent);
}

QString WalkActivity::remarkOn(Point square) const {
    return isLanding(square) ? tr("one jump away") : QString();
}

std::optional<Point> WalkActivity::clickableAt(const Pointer& pointer) const {
    return isLanding(pointer.square()) ? std::optional(pointer.square()) : std::nullopt;
}

void WalkActivity::activate(Point square) {
    if (isLanding(square)) {
        Scene next = scene();
        next.walk.push_back(square);
        hasJumped_ = document().edit(next, tr("Jump"));
        canvas().reveal(square);
        scoreArrival();
    }
}

void WalkActivity::stepBy(int steps) {
    if (steps < 0 && !scene().walk.empty()) {
        document().edit(scene().withWalkRewound(scene().walk.size() - 1), tr("Take Back"));
    }
}

void WalkActivity::scoreArrival() {
    if (scene().walkEnd() == scene().target && finder().isCurrent() && finder().route() != nullptr &&
        std::exchange(hasJumped_, false)) {
        const bool madePar = judgeWalk(scene(), finder().route()->moveCount()) == WalkStanding::SolvedAtPar;
        scorer_.note(madePar ? PuzzleMark::Solved : PuzzleMark::OverPar);
    }
}

void WalkActivity::giveHint() {
    hintQuestion_ = solver_.ask(
        [walked = document().snapshot()](const std::stop_token& stop) { return findWalkHint(*walked, stop); },
        [this](const std::optional<WalkHint>& hint) {
            if (hint) {
                takeHint(*hint);
            }
        });
}

void WalkActivity::takeHint(const WalkHint& hint) {
    const auto takenBack = static_cast<int>(scene().walk.size() - hint.jumpsToKeep);
    scorer_.note(PuzzleMark::Hinted);
    if (takenBack > 0) {
        document().edit(scene().withWalkRewound(hint.jumpsToKeep), tr("Take Back"));
    }
    hint_ = hint.next;
    strip_->showHint(hint.next, takenBack);
    canvas().setCursorCell(hint.next);
    canvas().reveal(hint.next);
    emit changed();
}

} // namespace linkleap
