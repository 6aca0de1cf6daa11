#include "play/table/stuck_watch.h"

#include "linkup/ways/contest.h"
#include "shell/fresh_seeds.h"
#include "shell/sound/sounds.h"

#include <QCoreApplication>

namespace linkleap {

void shuffleWhenStuck(LiveSession& session, PlayBoard& board, Background& solver,
                      const std::function<bool()>& isContest, const std::function<void(Verdict)>& hopeless) {
    const auto take = [&session, &board, hopeless](std::optional<Deal> deal) {
        if (deal && deal->verdict != Verdict::Winnable) {
            hopeless(deal->verdict);
        } else if (deal) {
            session.shuffle(*std::move(deal));
            board.showRemark({.text = QCoreApplication::translate(
                                  "StuckWatch", "No pair was left, so the tiles were shuffled")});
            playSound(Sound::Shuffle);
        }
    };
    // The position is looked at once each time that it comes into play.
    const auto looking = std::make_shared<std::optional<Question>>();
    QObject::connect(&session, &LiveSession::moved, &board, [looking] { looking->reset(); });
    QObject::connect(&session, &LiveSession::updated, &board, [&session, &solver, looking, isContest, take] {
        if (!isContest() || !session.mayMove() || session.isOver()) {
            looking->reset();
        } else if (!looking->has_value()) {
            *looking = solver.ask(withEffort(Effort::unlimited, shuffleIfStuck, session.game().board(),
                                             freshSeeds().generate64()),
                                  take);
        }
    });
}

} // namespace linkleap
