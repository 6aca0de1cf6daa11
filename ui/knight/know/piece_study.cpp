#include "knight/know/piece_study.h"

#include "formats/text/knight_text.h"
#include "shell/pieces/piece_names.h"
#include "shell/settings.h"

using namespace Qt::StringLiterals;

namespace linkleap {

PieceStudy::PieceStudy(SceneDocument& document, Background& solver)
    : document_(document), own_(solver, [this] { publish(); }), rival_(solver, [this] { publish(); }),
      rivalPiece_(readPiece(u"bishop"_s)) {
    connect(&document, &SceneDocument::changed, this, &PieceStudy::follow);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &PieceStudy::follow);
}

void PieceStudy::setWatched(bool watched) {
    watched_ = watched;
    if (!watched) {
        own_.rest();
        rival_.rest();
    }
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

void PieceStudy::follow() {
    if (!watched_) {
        return;
    }
    canBeProfiled(scene().board) ? own_.study(scene().piece, document_.snapshot()) : own_.rest();
    compares() ? rival_.study(rivalPiece_, document_.snapshot()) : rival_.rest();
    ownTitle_ = PieceNames::titleOf(scene().piece);
    rivalTitle_ = PieceNames::titleOf(rivalPiece_);
    publish();
}

void PieceStudy::publish() {
    comparison_.reset();
    if (own_.reach() && rival_.reach()) {
        comparison_ = compare(*own_.reach(), *rival_.reach());
    }
    emit changed();
}

} // namespace linkleap
