#include "knight/tour_outlook.h"

#include <algorithm>

namespace linkleap {
namespace {

TourOutlook outlookOf(const TourQuestion& question, TourAnswer answer) {
    TourOutlook outlook{.verdict = answer.verdict, .obstacle = std::move(answer.obstacle)};
    if (answer.verdict == TourVerdict::Tour) {
        outlook.whole = std::make_shared<WholeTour>(
            WholeTour::ofFound(question.piece, question.terrain, std::move(answer.path)));
    }
    return outlook;
}

} // namespace

TourRemedy findRemedy(TourQuestion question, Effort& effort) {
    const std::vector<Point> made = question.begun;
    const auto keeping = [&](std::size_t squares) {
        question.begun = made;
        question.begun.resize(squares);
        return findTour(question, effort);
    };
    const TourVerdict fromStart = keeping(1).verdict;
    if (fromStart == TourVerdict::Undecided) {
        return {};
    }
    if (fromStart == TourVerdict::None) {
        TourRemedy remedy;
        const TourAnswer anywhere = keeping(0);
        if (anywhere.verdict == TourVerdict::Tour) {
            remedy.otherStart = anywhere.path.front();
        } else if (anywhere.verdict == TourVerdict::None) {
            remedy.hopeless = anywhere.obstacle;
        }
        return remedy;
    }
    // Whatever finishes a beginning also finishes a shorter one, so the last good square is found by halving.
    std::size_t good = 1;
    for (std::size_t bad = made.size(); bad - good > 1;) {
        const std::size_t middle = (good + bad) / 2;
        (keeping(middle).verdict == TourVerdict::Tour ? good : bad) = middle;
    }
    return {good - 1, std::nullopt, std::nullopt};
}

Scene remedied(const Scene& scene, const TourRemedy& remedy) {
    return scene.withTourRewound(remedy.jumpsToKeep.value_or(0))
        .with(&Scene::start, remedy.otherStart.value_or(scene.start));
}

TourOutlook findOutlook(const TourQuestion& question, Effort& effort) {
    return outlookOf(question, findTour(question, effort));
}

TourOutlook findWishedTour(TourWish wish, Effort& effort) {
    constexpr int mostTries = 30;
    TourQuestion& question = wish.question;
    question.begun.resize(wish.isSymmetric ? 1 : question.begun.size());
    for (int tries = 0; tries == 0 || (tries < mostTries && !effort.isSpent());
         ++tries, ++question.variation) {
        TourAnswer answer =
            wish.isSymmetric ? findSymmetricTour(question, effort) : findTour(question, effort);
        if (!wish.unlike || (answer.verdict == TourVerdict::Tour && answer.path != wish.unlike->path())) {
            return outlookOf(question, std::move(answer));
        }
    }
    return {.verdict = TourVerdict::Tour, .whole = wish.unlike};
}

bool continuesTour(const Scene& scene, const Scene& before) {
    return scene.hasSameTours(before) && scene.start == before.start &&
           std::ranges::mismatch(before.tour, scene.tour).in1 == before.tour.end();
}

} // namespace linkleap
