#include "knight/tour/tour_guide.h"

namespace linkleap {
namespace {

constexpr std::int64_t tourSearchWork = 15 * Effort::oneSecond;
/// Past this, counting would seldom end, and would only keep a processor busy after every jump.
constexpr std::int64_t mostSquaresWorthCounting = 40;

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
    } else if (whole() != nullptr && hand()->squaresLeft() <= mostSquaresWorthCounting) {
        question_ = askForCount(hand()->question(), Effort::oneSecond,
                                [this](std::int64_t ways) { outlook_->waysToFinish = ways; });
    }
    emit changed();
}

Question TourGuide::askForCount(TourQuestion question, std::int64_t work,
                                const std::function<void(std::int64_t)>& receiver) {
    return solver_.ask(withEffort(work, countTours, std::move(question)),
                       [this, receiver](const RouteCount& count) {
                           if (count.kind == RouteCount::Kind::Exact) {
                               receiver(count.routes);
                               emit changed();
                           }
                       });
}

void TourGuide::askForBoardCount() {
    boardCount_.reset();
    boardQuestion_.cancel();
    if (wanted_ && hand() != nullptr && hand()->squareCount() <= mostSquaresWorthCounting) {
        TourQuestion question = hand()->question();
        question.begun.clear();
        boardQuestion_ = askForCount(std::move(question), 10 * Effort::oneSecond,
                                     [this](std::int64_t tours) { boardCount_ = tours; });
    }
}

} // namespace linkleap
