#include "knight/tour/tour_guide.h"

namespace linkleap {
namespace {

/// A count that is hopeless soon fills this, so it does not keep a processor busy after every jump.
constexpr std::size_t countingRoom = 48 << 20;
/// Past this, even seeing that a board is too wide takes a while.
constexpr std::int64_t mostSquaresWorthCounting = 20'000;

} // namespace

TourGuide::TourGuide(const SceneDocument& document, Background& solver)
    : document_(document), solver_(solver) {
    connect(&document, &SceneDocument::changed, this, &TourGuide::follow);
}

const HandTour* TourGuide::hand() const {
    if (std::exchange(handScene_, document_.snapshot()) != document_.snapshot()) {
        hand_ = handScene_->board ? std::optional(HandTour(*handScene_)) : std::nullopt;
    }
    return hand_ ? &*hand_ : nullptr;
}

void TourGuide::setWanted(bool wanted) {
    if (std::exchange(wanted_, wanted) != wanted) {
        outlook_.reset();
        askForTour();
        askForBoardCount();
        emit changed();
    }
}

void TourGuide::follow(const Scene& before) {
    const Scene& scene = document_.scene();
    if (!wanted_) {
        return;
    }
    const bool hasSameTours = before.hasSameTours(scene);
    if (!hasSameTours) {
        askForBoardCount();
    }
    if (hasSameTours && whole() != nullptr && whole()->beginsWith(hand()->trail())) {
        take({.verdict = TourVerdict::Tour, .whole = outlook_->whole});
        return;
    }
    // One more jump cannot save a lost tour, so the warning stays up while its new reason is sought.
    if (!outlook_ || outlook_->verdict != TourVerdict::None || !continuesTour(scene, before)) {
        outlook_.reset();
    }
    askForTour();
    emit changed();
}

void TourGuide::askForTour() {
    question_.cancel();
    if (!wanted_ || hand() == nullptr) {
        return;
    }
    question_ = solver_.ask(
        withEffort(tourSearchWork, findOutlook, hand()->question()),
        [this](TourOutlook outlook) { take(std::move(outlook)); }, TourOutlook());
}

void TourGuide::take(TourOutlook outlook) {
    if (outlook_ && outlook.verdict == TourVerdict::Undecided) {
        return; // an earlier search has proved that it cannot be finished
    }
    outlook.remedy = outlook_ ? outlook_->remedy : TourRemedy();
    outlook_ = std::move(outlook);
    question_.cancel();
    if (outlook_->verdict == TourVerdict::None) {
        question_ = solver_.ask(withEffort(tourSearchWork, findRemedy, hand()->question()),
                                [this](TourRemedy remedy) {
                                    outlook_->remedy = std::move(remedy);
                                    emit changed();
                                });
    } else if (whole() != nullptr && hand()->squareCount() > mostSquaresWorthCounting) {
        outlook_->waysToFinish = TourCount{TourCount::Kind::TooWide};
    } else if (whole() != nullptr) {
        question_ = solver_.ask(
            withEffort(2 * Effort::oneSecond, countWaysToFinish, hand()->question(), countingRoom),
            [this](TourCount ways) {
                outlook_->waysToFinish = std::move(ways);
                emit changed();
            });
    }
    emit changed();
}

void TourGuide::askForBoardCount() {
    boardCount_.reset();
    boardQuestion_.cancel();
    if (!wanted_ || hand() == nullptr) {
        return;
    }
    if (hand()->squareCount() > mostSquaresWorthCounting) {
        boardCount_ = TourCount{TourCount::Kind::TooWide};
        return;
    }
    TourQuestion question = hand()->question();
    question.begun.clear();
    boardQuestion_ =
        solver_.ask(withEffort(10 * Effort::oneSecond, countTours, std::move(question), countingRoom),
                    [this](TourCount tours) {
                        boardCount_ = std::move(tours);
                        emit changed();
                    });
}

} // namespace linkleap
