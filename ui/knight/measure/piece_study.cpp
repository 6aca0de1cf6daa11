#include "knight/measure/piece_study.h"

#include "formats/text/knight_text.h"
#include "knight/notation.h"
#include "shell/settings.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView rivalKey("comparedPiece");

OwnPiece storedRival() {
    const std::string text = storedSetting(rivalKey).toString().toStdString();
    const ParsedPiece parsed = parsePiece(text);
    const auto* piece = std::get_if<Piece>(&parsed);
    return {{}, piece != nullptr ? *piece : readPiece(u"bishop"_s), otherCapturesOf(text) ? text : ""};
}

} // namespace

PieceStudy::PieceStudy(SceneDocument& document, Background& solver)
    : document_(document), own_{{solver, [this] { publish(); }}, {solver, [this] { publish(); }}},
      rival_{{solver, [this] { publish(); }}, {solver, [this] { publish(); }}}, rivalPiece_(storedRival()) {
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
    if (compares() && rivalPiece_.is(scene().piece, scene().notation)) {
        const Piece knight = Scene::opening().piece;
        rivalPiece_ = {{}, scene().piece == knight ? readPiece(u"bishop"_s) : knight};
    }
    follow();
}

void PieceStudy::setRival(const Piece& piece, const std::string& notation) {
    rivalPiece_ = {{}, piece, notation};
    storeSettings({{rivalKey, QString::fromStdString(notation.empty() ? briefText(piece) : notation)}});
    follow();
}

void PieceStudy::swapPieces() {
    const SceneDocument::Snapshot former = document_.snapshot();
    if (document_.edit(scene().withPiece(rivalPiece_.piece, rivalPiece_.notation), tr("Swap Pieces"))) {
        setRival(former->piece, former->notation);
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
    measure(rival_, rivalPiece_.piece, watched_ && compares());
    if (!watched_) {
        return;
    }
    ownTitle_ = PieceNames::titleOf(scene().piece, scene().notation);
    rivalPiece_.name = PieceNames::titleOf(rivalPiece_.piece, rivalPiece_.notation);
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
