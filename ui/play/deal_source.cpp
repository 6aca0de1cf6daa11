#include "play/deal_source.h"

namespace linkleap {

using Channel = SolverModel::Channel;

void DealSource::deal(const DealRequest& request, const Receiver& receiver) {
    cancel();
    solver_.ask(Channel::Deal, this, dealing(request), receiver);
}

void DealSource::dealAny(const GameSetup& setup, const Receiver& receiver) {
    cancel();
    waiting_ = receiver;
    prepare(setup);
    handOver();
}

void DealSource::cancel() {
    solver_.cancel(Channel::Deal);
    waiting_ = {};
}

void DealSource::prepare(const GameSetup& setup) {
    if (preparedFor_ == setup) {
        return;
    }
    preparedFor_ = setup;
    prepared_.reset();
    solver_.ask(Channel::NextDeal, this, dealing(setup.request(randomSeed())), [this](Deal deal) {
        prepared_ = std::move(deal);
        handOver();
    });
}

void DealSource::handOver() {
    if (waiting_ && prepared_) {
        preparedFor_.reset();
        std::exchange(waiting_, {})(*std::exchange(prepared_, std::nullopt));
    }
}

} // namespace linkleap
