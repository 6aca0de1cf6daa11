#include "knight/walk_activity.h"

#include "knight/knight_canvas.h"
#include "knight/route_layer.h"
#include "knight/walk.h"
#include "solver/geometry.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkleap {

WalkActivity::WalkActivity(const ActivityContext& context, PuzzleDealer& puzzles)
    : Activity(context, {.name = tr("By H&and"),
                         .icon = u"hand"_s,
                         .key = Qt::Key_J,
                         .tip = tr("Make the jumps yourself, against par"),
                         .hint = tr("The pad shows how the piece moves. Undo takes a jump back."),
                         .takesEveryClick = true}),
      strip_(new WalkStrip(context.document, context.finder, puzzles)) {
    connect(strip_, &WalkStrip::answerWanted, this, &Activity::answerWanted);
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
    const Route walk = routeWalked(scene());
    paintRoute(stage, walk, walk.moveCount());
    paintLandings(stage, landings());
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
        document().edit(next, tr("Jump"));
        canvas().reveal(square);
    }
}

} // namespace linkleap
