#pragma once

namespace linkleap {

/// A solution is a way to pair off all tiles that wins in some order. Order alone makes no new one.
struct SolutionCount {
    /// A count stops once it is past this.
    static constexpr int most = 1000;

    /// There are at least so many.
    int found = 0;
    /// And no more.
    bool isExact = false;

    bool isPastMost() const { return found > most; }
    bool isSettled() const { return isExact || isPastMost(); }
};

} // namespace linkleap
