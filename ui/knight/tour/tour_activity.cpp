#include "knight/tour/tour_activity.h"

#include "knight/canvas/knight_canvas.h"
#include "knight/route/route_layer.h"
#include "knight/tour/tour_layer.h"
#include "knight/wording.h"
#include "solver/geometry.h"

using namespace Qt::StringLiterals;

namespace linkleap {

TourActivity::TourActivity(const ActivityContext& context)
    : Activity(context, {.name = tr("To&ur"),
                         .icon = u"tour"_s,
                         .key = Qt::Key_O,
                         .tip = tr("Visit every square once, by hand or by the solver"),
                         .hint = tr("Drag the piece to start elsewhere. Right-click a square to block it."),
                         .steps = true,
                         .plays = true,
                         .takesEveryClick = true,
                         .ignoresTarget = true,
                         .givesHints = true,
                         .hidesRoute = true}),
      guide_(context.document, context.solver), player_(context.document, guide_, context.solver),
      strip_(new TourStrip(context.document, guide_, player_, context.steps)),
      panel_(new TourPanel(context, guide_, player_)) {
    connect(strip_, &TourStrip::hintWanted, this, &TourActivity::giveHint);
    connect(&player_.playback(), &Playback::changed, this, &TourActivity::followPlayer);
    connect(panel_, &TourPanel::matrixPasted, this, &TourActivity::matrixPasted);
    connect(panel_, &TourPanel::linesOnlyChanged, this, &Activity::changed);
    connect(&context.document, &SceneDocument::changed, this, [this] {
        hintWanted_ = false;
        strip_->setHint(std::nullopt);
    });
}

Activity::Claim TourActivity::claimOn(const Scene& opened) const {
    if (!opened.board) {
        return Claim::Declines;
    }
    const bool hasTour =
        !opened.tour.empty() || opened.tourIsClosed || player_.source() == TourPlayer::Source::Matrix;
    return hasTour ? Claim::Demands : Claim::Accepts;
}

void TourActivity::enter() {
    // A board of the user's own making is never replaced unasked.
    if (scene().asksTheSame(Scene::opening().withPiece(scene().piece)) && !scene().board) {
        document().useChessboard();
    }
    guide_.setWanted(true);
    panel_->setActive(true);
    canvas().setCursorCell(pieceSquare());
}

void TourActivity::leave() {
    playerWasOn_ = false;
    player_.setSource(TourPlayer::Source::Off);
    guide_.setWanted(false);
    panel_->setActive(false);
}

void TourActivity::followPlayer() {
    if (std::exchange(playerWasOn_, player_.isOn()) != player_.isOn()) {
        canvas().fitContents();
    }
    strip_->setHint(hint());
    emit changed();
}

Rect TourActivity::contents() const {
    return scene().board ? scene().squares() : Rect{scene().start, scene().start}.grown(4);
}

std::optional<Rect> TourActivity::closeUp() const {
    const Point piece = pieceSquare();
    return player_.isOn() ? std::nullopt
                          : std::optional(Rect{piece, piece}.grown(longestOf(stepsOf(scene().piece)) + 5));
}

Point TourActivity::pieceSquare() const {
    if (const auto tour = player_.tour()) {
        return tour->path()[player_.shown() - 1];
    }
    return scene().tour.empty() ? scene().start : scene().tour.back();
}

std::optional<Point> TourActivity::hint() const {
    if (!hintWanted_ || player_.isOn() || guide_.whole() == nullptr || guide_.hand()->squaresLeft() == 0) {
        return std::nullopt;
    }
    return guide_.whole()->path()[guide_.hand()->trail().length()];
}

void TourActivity::giveHint() {
    hintWanted_ = true;
    followPlayer();
    if (const std::optional<Point> square = hint()) {
        canvas().setCursorCell(*square);
        canvas().reveal(*square);
    }
}

void TourActivity::paint(const Stage& stage) const {
    const HandTour* hand = guide_.hand();
    if (hand == nullptr || !stage.showsAnswer) {
        TourLayer(stage, TourTrail({scene().start, scene().start}, {scene().start}), 1, 1).paintPiece(false);
        return;
    }
    const auto tour = player_.tour();
    const TourTrail& trail = tour ? *tour : hand->trail();
    const std::int64_t shown = tour ? player_.shown() : trail.length();
    const bool isWhole = shown == hand->squareCount();
    const bool isBroken = tour && tour->isBroken();
    const bool closes = isWhole && !isBroken && hand->closes(trail);
    const TourLayer layer(stage, trail, shown, hand->squareCount(),
                          tour ? tour->badSteps() : std::span<const std::int32_t>());
    panel_->showsLinesOnly() ? layer.paintLines(closes) : layer.paintTrail(closes);
    if (const TourOutlook* outlook = player_.isOn() ? player_.outlook() : guide_.outlook()) {
        layer.paintBlame(outlook->remedy.hopeless ? *outlook->remedy.hopeless : outlook->obstacle);
    }
    if (!player_.isOn()) {
        layer.paintLandings(*hand);
    }
    if (const std::optional<Point> square = hint()) {
        paintHint(stage, hand->end(), *square);
    }
    if (!isBroken && !(isWhole && panel_->showsLinesOnly())) {
        layer.paintPiece(closes || (isWhole && !scene().tourIsClosed));
    }
}

bool TourActivity::isLanding(Point square) const {
    return !player_.isOn() && guide_.hand() != nullptr &&
           std::ranges::binary_search(guide_.hand()->landings(), square);
}

QString TourActivity::remarkOn(Point square) const {
    if (isLanding(square)) {
        return tr("one jump away, %1 onward").arg(Wording::moves(guide_.hand()->onwardCount(square)));
    }
    const auto tour = player_.tour();
    const TourTrail* trail = tour ? tour.get() : guide_.hand() != nullptr ? &guide_.hand()->trail() : nullptr;
    const std::int32_t place = trail != nullptr ? trail->placeOf(square) : TourTrail::unvisited;
    const QString stop = tr("stop %1 of the tour").arg(Wording::number(place + 1));
    if (tour && place != TourTrail::unvisited) {
        return tr("%1  ·  row sum %2, column sum %3")
            .arg(stop, Wording::number(tour->sums().rows[square.y - 1]),
                 Wording::number(tour->sums().columns[square.x - 1]));
    }
    return place > 0 ? stop : QString();
}

std::optional<Grip> TourActivity::gripAt(const Pointer& pointer) const {
    // Moving the start drops the jumps made, which a slip of the hand must not do.
    return scene().tour.empty() && player_.source() != TourPlayer::Source::Matrix &&
                   pointer.isOnMarker(scene().start) && !isLanding(pointer.square())
               ? std::optional(Grip::Start)
               : std::nullopt;
}

std::optional<Point> TourActivity::clickableAt(const Pointer& pointer) const {
    return isLanding(pointer.square()) ? std::optional(pointer.square()) : std::nullopt;
}

void TourActivity::activate(Point square) {
    if (isLanding(square)) {
        Scene next = scene();
        next.tour.push_back(square);
        document().edit(next, tr("Jump"));
        for (const Point landing : guide_.hand()->landings()) {
            if (kingLength(landing - square) <= 3) {
                canvas().reveal(landing);
            }
        }
        canvas().reveal(square);
    }
}

void TourActivity::stepBy(int steps) {
    if (player_.isOn()) {
        player_.playback().stepBy(steps);
    } else if (steps < 0 && !scene().tour.empty()) {
        document().edit(scene().withTourRewound(scene().tour.size() - 1), tr("Take Back"));
    }
}

void TourActivity::setPlaying(bool playing) {
    if (playing && !player_.isOn()) {
        player_.setSource(TourPlayer::Source::Finish);
    } else {
        player_.playback().setPlaying(playing);
    }
}

} // namespace linkleap
