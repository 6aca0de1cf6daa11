#include "knight/measure/measure_activity.h"

#include "knight/canvas/marks.h"
#include "knight/route/route_layer.h"
#include "knight/wording.h"
#include "shell/style/user_text.h"
#include "solver/moves.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace linkleap {

MeasureActivity::MeasureActivity(const ActivityContext& context)
    : Activity(context,
               {.name = tr("&Measure"),
                .icon = u"profile"_s,
                .key = Qt::Key_K,
                .tip = tr("Measure the piece on this board, or compare it with another"),
                .hint = tr("Click a square to put the piece there. Point at one to read its measures."),
                .hasLegend = true,
                .ignoresTarget = true}),
      study_(context.document, context.solver), strip_(new MeasureStrip(study_)) {
    connect(&study_, &PieceStudy::changed, this, &Activity::changed);
}

Activity::Claim MeasureActivity::claimOn(const Scene& scene) const {
    return canBeProfiled(scene.board) ? Claim::Accepts : Claim::Declines;
}

Rect MeasureActivity::contents() const {
    return canBeProfiled(scene().board) ? scene().squares() : Rect{scene().start, scene().start}.grown(2);
}

std::optional<OwnPiece> MeasureActivity::secondPiece() const {
    return study_.compares() ? std::optional(study_.rivalPiece()) : std::nullopt;
}

Shading MeasureActivity::regionMap(const Profile& profile) {
    constexpr std::int64_t mostListed = 8;
    Shading map({profile.regionOf}, tr("%n region(s)", nullptr, static_cast<int>(profile.regionSizes.size())),
                {});
    map.scale.isOfClasses = true;
    map.scale.anyUnreachable = false;
    if (std::ssize(profile.regionSizes) <= mostListed) {
        for (const std::int64_t size : profile.regionSizes) {
            const std::int64_t number = map.classes.size() + 1;
            map.classes.append({number, tr("%1: %2").arg(Wording::number(number), Wording::squares(size))});
        }
    }
    return map;
}

Shading MeasureActivity::comparisonMap(const Comparison& comparison) const {
    const auto counted = [](const QString& name, std::int64_t count) {
        return tr("%1: %2").arg(isolated(name), Wording::number(count));
    };
    Shading map({comparison.leads}, tr("Gets there first"), counted(tr("Neither"), comparison.missed));
    map.scale.isOfClasses = true;
    map.scale.writtenFrom.reset();
    map.scale.anyUnreachable = comparison.missed > 0;
    for (const auto& [lead, name] : {std::pair(Lead::First, study_.ownTitle()),
                                     {Lead::Second, study_.rivalTitle()},
                                     {Lead::Level, tr("A tie")}}) {
        map.classes.append({static_cast<std::int64_t>(lead), counted(name, comparison.countOf(lead))});
    }
    return map;
}

std::optional<Shading> MeasureActivity::chosenMap() const {
    const std::optional<Profile>& profile = study_.own().profile.get();
    const std::optional<Reach>& reach = study_.own().reach.get();
    if (study_.map() == PieceMap::Mobility && profile) {
        Shading map({profile->landings}, tr("Squares one move away"), {});
        map.scale.writtenFrom = 0;
        map.scale.anyUnreachable = false; // only blocked squares have no number
        return map;
    }
    if (study_.map() == PieceMap::Regions && profile) {
        return regionMap(*profile);
    }
    if (study_.map() == PieceMap::Distance && reach) {
        Shading map({reach->distances}, tr("Moves from the start"), tr("Out of reach"));
        map.scale.anyUnreachable = reach->missed > 0;
        return map;
    }
    return study_.comparison() ? std::optional(comparisonMap(*study_.comparison())) : std::nullopt;
}

// The board is small enough to need no sampling. The scale stays that of the whole board, wherever the view
// is.
std::optional<Shading> MeasureActivity::shading(Rect squares, int /*level*/) const {
    std::optional<Shading> map = chosenMap();
    if (map) {
        const DistanceField whole = std::move(map->samples.distances);
        const Rect shown = squares.intersected(whole.window());
        map->samples.distances = shown.isEmpty() ? DistanceField() : DistanceField(shown, 0);
        for (const Point square : map->samples.distances.window()) {
            map->samples.distances.set(square, whole.at(square));
        }
    }
    return map;
}

void MeasureActivity::paint(const Stage& stage) const {
    if (study_.compares()) {
        paintBothDistances(stage);
    } else if (study_.map() == PieceMap::Distance && study_.own().reach.get()) {
        paintExplainedRings(stage, study_.own().reach.get()->farthest, stage.theme.danger, tr("Farthest"));
    } else if (study_.map() == PieceMap::Mobility && canBeProfiled(scene().board)) {
        const Terrain terrain = scene().terrain();
        const Point from = stage.pointed && terrain.isOpen(*stage.pointed) ? *stage.pointed : scene().start;
        paintHindrances(stage, from);
        paintExplainedRings(stage, TerrainMoves(scene().piece, terrain).landingsFrom(from),
                            stage.theme.accent, tr("One move away"));
    }
    paintStart(stage);
}

void MeasureActivity::paintBothDistances(const Stage& stage) const {
    constexpr double smallestPairedCell = 22;
    if (!study_.comparison() || stage.cellSize() < smallestPairedCell) {
        return;
    }
    QPainter& painter = stage.painter;
    painter.save();
    painter.setPen(stage.theme.text);
    for (const Point square : stage.squaresInView()) {
        const auto movesOf = [&](const Measures& measured) {
            const std::int64_t moves = measured.reach.get()->distances.at(square);
            return moves >= 0 ? QString::number(moves) : u"∞"_s;
        };
        if (study_.comparison()->leads.reaches(square) && square != scene().start) {
            const QString text = movesOf(study_.own()) + u':' + movesOf(study_.rival());
            const double share = std::min(0.4, 1.3 / static_cast<double>(text.size()));
            setTextSize(painter, std::clamp(qRound(stage.cellSize() * share), 7, 19));
            painter.drawText(stage.camera.rectOf(square), Qt::AlignCenter, text);
        }
    }
    painter.restore();
}

void MeasureActivity::paintStart(const Stage& stage) const {
    if (!stage.shows(scene().start)) {
        return;
    }
    // Where its square has a number to show, the piece stands in a corner.
    const bool makesRoom = stage.isShaded && stage.cellSize() >= 36 &&
                           (study_.map() == PieceMap::Mobility || study_.map() == PieceMap::Regions);
    const double cell = stage.cellSize();
    stage.note(Mark::Start);
    paintPieceToken(stage.painter,
                    stage.camera.centreOf(scene().start) - QPointF(cell, cell) * (makesRoom ? 0.28 : 0),
                    makesRoom ? cell * 0.2 : markerRadius(cell), scene().piece, stage.theme);
}

QString MeasureActivity::remarkOn(Point square) const {
    const auto distanceOf = [&](const Measures& measured) {
        const std::int64_t moves = measured.reach.get()->distances.at(square);
        return moves >= 0 ? Wording::moves(moves) : tr("out of reach");
    };
    if (study_.comparison()) {
        return tr("%1: %2").arg(isolated(study_.ownTitle()), distanceOf(study_.own())) + u"  ·  "_s +
               tr("%1: %2").arg(isolated(study_.rivalTitle()), distanceOf(study_.rival()));
    }
    const std::optional<Profile>& profile = study_.own().profile.get();
    if (!profile || !study_.own().reach.get() || !profile->landings.reaches(square)) {
        return {};
    }
    return tr("mobility %1  ·  region %2  ·  %3")
        .arg(Wording::number(profile->landings.at(square)), Wording::number(profile->regionOf.at(square)),
             distanceOf(study_.own()));
}

std::optional<Grip> MeasureActivity::gripAt(const Pointer& pointer) const {
    return pointer.isOnMarker(scene().start) ? std::optional(Grip::Start) : std::nullopt;
}

std::optional<Point> MeasureActivity::clickableAt(const Pointer& pointer) const {
    const Point square = pointer.square();
    return scene().squares().contains(square) && !scene().blocked.contains(square) ? std::optional(square)
                                                                                   : std::nullopt;
}

} // namespace linkleap
