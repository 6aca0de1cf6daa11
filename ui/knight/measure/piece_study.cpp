#include "knight/measure/piece_study.h"

#include "formats/text/knight_text.h"
#include "shell/pieces/piece_names.h"
#include "shell/settings.h"

using namespace Qt::StringLiterals;

namespace linkleap {

PieceStudy::PieceStudy(SceneDocument& document, Background& solver)
    : document_(document), own_{{solver, [this] { publish(); }}, {solver, [this] { publish(); }}},
      rival_{{solver, [this] { publish(); }}, {solver, [this] { publish(); }}},
      rivalPiece_(readPiece(u"bishop"_s)) {
    connect(&document, &SceneDocument::changed, this, &PieceStudy::follow);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &PieceStudy::follow);
}

void PieceStudy::setWatched(bool watched) {
    watched_ = watched;
    follow();
}

void PieceStudy::setMap(PieceMap map) {
    map_ = map;
    // A piece would only tie with itself.
    if (compares() && rivalPiece_ == scene().piece) {
        const Piece knight = Scene::opening().piece;
        rivalPiece_ = scene().piece == knight ? readPiece(u"bishop"_s) : knight;
    }
    follow();
}

void PieceStudy::setRival(const Piece& piece) {
    rivalPiece_ = piece;
    follow();
}

void PieceStudy::swapPieces() {
    const Piece former = scene().piece;
    if (document_.edit(scene().withPiece(rivalPiece_), tr("Swap Pieces"))) {
        setRival(former);
    }
}

void PieceStudy::measure(Measures& measures, const Piece& piece, bool isWanted) const {
    const SceneDocument::Snapshot scene = isWanted ? document_.snapshot() : nullptr;
    const SceneDocument::Snapshot before = std::exchange(measures.scene, scene);
    if (!isWanted) {
        measures.profile.clear();
        measures.reach.clear();
        return;
    }
    // The profile is the slow part, and does not depend on the start.
    const bool hasSameProfile =
        std::exchange(measures.piece, piece) == piece && before != nullptr && before->hasSameTerrain(*scene);
    if (!hasSameProfile || before->start != scene->start) {
        measures.reach.ask([=](const std::stop_token& stop) {
            return reachOf(piece, scene->terrain(), scene->start, stop);
        });
    }
    if (!hasSameProfile) {
        measures.profile.ask(
            [=](const std::stop_token& stop) { return profileOf(piece, scene->terrain(), stop); });
    }
}

void PieceStudy::follow() {
    measure(own_, scene().piece, watched_ && canBeProfiled(scene().board));
    measure(rival_, rivalPiece_, watched_ && compares());
    if (!watched_) {
        return;
    }
    ownTitle_ = PieceNames::titleOf(scene().piece);
    rivalTitle_ = PieceNames::titleOf(rivalPiece_);
    publish();
}

void PieceStudy::publish() {
    comparison_.reset();
    if (own_.reach.get() && rival_.reach.get()) {
        comparison_ = compare(*own_.reach.get(), *rival_.reach.get());
    }
    emit changed();
}

} // namespace linkleap
