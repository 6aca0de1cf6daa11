#pragma once

#include "linkup/session/game_setup.h"
#include "shell/background.h"

namespace linkleap {

/// Short enough to read out or type.
int randomSeed();

/// Deals off the GUI thread, and keeps one deal ready so that the next game starts at once.
class DealSource {
public:
    using Receiver = std::function<void(const DealRequest&, Deal)>;

    explicit DealSource(Background& solver) : solver_(solver) {}

    /// Each replaces the request before it.
    void deal(const DealRequest& request, const Receiver& receiver);
    void dealAny(const GameSetup& setup, const Receiver& receiver);
    void cancel();
    bool isAwaited() const { return waiting_ || asked_.isPending(); }

    /// Starts on the deal that `dealAny` will give next.
    void prepare(const GameSetup& setup);

private:
    void handOver();

    Background& solver_;
    Question asked_;
    Question preparing_;
    std::optional<GameSetup> preparedFor_;
    DealRequest preparedRequest_;
    std::optional<Deal> prepared_;
    Receiver waiting_;
};

} // namespace linkleap
