#include "knight/tour/tour_player.h"

#include "shell/settings.h"

using namespace std::chrono_literals;

namespace linkleap {

TourPlayer::TourPlayer(SceneDocument& document, const TourGuide& guide, Background& solver)
    : document_(document), guide_(guide), solver_(solver), playback_({.whole = 8s, .slowestStep = 220ms}) {
    connect(&guide, &TourGuide::changed, this, &TourPlayer::refresh);
    connect(&document, &SceneDocument::changed, this, &TourPlayer::followScene);
    connect(&document, &SceneDocument::replaced, this, &TourPlayer::followReplacement);
}

const TourOutlook* TourPlayer::outlook() const {
    return own_ ? &*own_ : source_ == Source::Finish ? guide_.outlook() : nullptr;
}

void TourPlayer::setSource(Source source) {
    source_ = source;
    own_.reset();
    question_.cancel();
    foundNoOther_ = false;
    playsWhenFound_ = source == Source::Finish && settings::animation.get() != AnimationSpeed::None;
    if (source == Source::Symmetric) {
        ask(nullptr);
    }
    playback_.setRange({});
    refresh();
}

Scene TourPlayer::adopt(const TourMatrix& matrix) {
    setSource(Source::Off);
    matrix_ = matrix;
    isAdopting_ = true;
    return sceneOf(matrix, document_.scene());
}

void TourPlayer::checkMatrix(const Scene& scene) {
    own_ = TourOutlook{.verdict = TourVerdict::Tour,
                       .whole = std::make_shared<WholeTour>(scene.piece, scene.terrain(), matrix_.path)};
    refresh();
}

void TourPlayer::goOnByHand() {
    const bool wasMatrix = source_ == Source::Matrix;
    setSource(Source::Off);
    if (wasMatrix) {
        document_.edit(withTourAlong(document_.scene(), matrix_.path), tr("Jump"));
    }
}

void TourPlayer::showAnother() {
    if (tour() && source_ != Source::Matrix) {
        ask(tour());
    }
}

void TourPlayer::ask(std::shared_ptr<const WholeTour> unlike) {
    question_.cancel();
    if (guide_.hand() == nullptr) {
        return;
    }
    TourWish wish{guide_.hand()->question(), source_ == Source::Symmetric, std::move(unlike)};
    constexpr std::uint64_t variationsToAWish = 100;
    wish.question.variation = variation_ += variationsToAWish;
    question_ = solver_.ask(
        withEffort(tourSearchWork, findWishedTour, std::move(wish)),
        [this](TourOutlook found) {
            foundNoOther_ = found.whole && found.whole == tour();
            own_ = std::move(found);
            playback_.setRange({});
            refresh();
        },
        TourOutlook());
}

void TourPlayer::followScene(const Scene& before) {
    const Scene& scene = document_.scene();
    const bool isSameQuestion = scene.hasSameTours(before) && scene.start == before.start;
    // A jump that is undone or redone should be seen.
    const bool isHandWanted = scene.tour != before.tour && (isSameQuestion || source_ == Source::Finish);
    if (source_ == Source::Matrix && scene.board == before.board && scene.blocked == before.blocked &&
        scene.start == before.start && (!isSameQuestion || scene.tour == before.tour)) {
        checkMatrix(scene);
    } else if (source_ == Source::Matrix || (isOn() && (isHandWanted || !scene.board))) {
        setSource(Source::Off);
    } else if (isOn() && !isSameQuestion) {
        own_.reset();
        question_.cancel();
        foundNoOther_ = false;
        if (source_ == Source::Symmetric) {
            ask(nullptr);
        }
        refresh();
    }
}

void TourPlayer::followReplacement() {
    if (std::exchange(isAdopting_, false)) {
        source_ = Source::Matrix;
        checkMatrix(document_.scene());
    } else if (source_ == Source::Matrix) {
        setSource(Source::Off);
    }
}

// After an edit the new tour is shown whole, and not played again, so that it follows a drag.
void TourPlayer::refresh() {
    if (!tour()) {
        playback_.setRange({});
        return;
    }
    playback_.setRange(
        {.first = 1,
         .last = tour()->length(),
         .replayFrom = source_ == Source::Finish ? std::ssize(document_.scene().tour) + 1 : 1});
    if (std::exchange(playsWhenFound_, false)) {
        playback_.setPlaying(true);
    }
}

} // namespace linkleap
