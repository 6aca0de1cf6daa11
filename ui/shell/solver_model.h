#pragma once

#include "knight/scene.h"
#include "linkup/deal/dealer.h"
#include "linkup/session/outlook.h"
#include "shell/background.h"
#include "solver/route_answer.h"
#include "solver/routes/counting.h"

namespace linkleap {

/// Where every mode asks its questions. Each is answered off the GUI thread, from a copy of what it is
/// about, and the answer comes to the receiver on the GUI thread if the asker still holds the question.
///
/// A search that throws is reported by `failed`. Its asker is answered "undecided", where there is such an
/// answer, and otherwise not at all.
class SolverModel : public Background {
    Q_OBJECT

public:
    template <class Answer>
    using Receiver = std::function<void(Answer)>;
    using SharedScene = std::shared_ptr<const Scene>;

    // Link-up. `work` is in Effort's units.
    Question solve(Board board, std::int64_t work, Receiver<Solution> receiver);
    Question deal(DealRequest request, Receiver<Deal> receiver);
    Question reshuffle(Board position, std::uint64_t seed, Receiver<Deal> receiver);
    Question findLastWinnable(Game game, Outlook outlook, Receiver<std::optional<Rewind>> receiver);
    /// How many pairs can be removed now, up to `most`.
    Question countPairs(Board board, int most, Receiver<int> receiver);
    Question findLink(Board board, Pair pair, Receiver<RouteAnswer> receiver);

    // Knight
    Question findRoute(SharedScene scene, Receiver<RouteAnswer> receiver);
    Question countRoutes(SharedScene scene, Route shortest, Receiver<RouteCount> receiver);
};

} // namespace linkleap
