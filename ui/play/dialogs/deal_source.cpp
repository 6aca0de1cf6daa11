#include "play/dialogs/deal_source.h"

#include "shell/fresh_seeds.h"

namespace linkleap {

int randomSeed() {
    return freshSeeds().bounded(1, 10'000'000);
}

void DealSource::deal(const DealRequest& request, const Receiver& receiver) {
    cancel();
    asked_ = solver_.ask(
        withEffort(Effort::unlimited, dealBoard, request),
        [request, receiver](Deal deal) { receiver(request, std::move(deal)); }, Deal());
}

void DealSource::dealAny(const GameSetup& setup, const Receiver& receiver) {
    cancel();
    waiting_ = receiver;
    prepare(setup);
    handOver();
}

void DealSource::cancel() {
    asked_.cancel();
    waiting_ = {};
}

void DealSource::prepare(const GameSetup& setup) {
    if (preparedFor_ == setup) {
        return;
    }
    preparedFor_ = setup;
    prepared_.reset();
    preparedRequest_ = setup.requestAgain(randomSeed());
    preparing_ = solver_.ask(
        withEffort(Effort::unlimited, dealBoard, preparedRequest_),
        [this](Deal deal) {
            prepared_ = std::move(deal);
            handOver();
        },
        Deal());
}

void DealSource::handOver() {
    if (waiting_ && prepared_) {
        preparedFor_.reset();
        std::exchange(waiting_, {})(std::exchange(preparedRequest_, {}),
                                    *std::exchange(prepared_, std::nullopt));
    }
}

} // namespace linkleap
