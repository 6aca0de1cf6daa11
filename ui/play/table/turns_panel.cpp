#include "play/table/turns_panel.h"

#include "linkup/ways/turns.h"
#include "play/play_wording.h"
#include "play/table/player_plate.h"
#include "shell/sound/sounds.h"
#include "shell/style/announce.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"

#include <QPushButton>

namespace linkleap {

TurnsPanel::TurnsPanel(LiveSession& session) : session_(session), pass_(new QPushButton(tr("Pass"))) {
    setAccessibleName(tr("Scores"));
    setMinimumWidth(130);
    QBoxLayout* column = columnOf({}, 8);
    for (int player = 0; player < Contest::mostPlayers; ++player) {
        column->addWidget(plates_.emplace_back(new PlayerPlate(player)), 1);
    }
    column->addWidget(pass_);
    setLayout(withMargins(column, {10, 10, 10, 10}));
    pass_->setFont(scaledFont(font(), 1.3));
    pass_->setFocusPolicy(Qt::TabFocus);
    connect(pass_, &QPushButton::clicked, this, [this] {
        session_.changeWay<TurnsWay>([turn = player_](TurnsWay& turns, Milliseconds now) {
            if (turns.turn().player == turn) { // else the clock has just passed it
                turns.pass(now);
            }
        });
    });
    connect(&session, &LiveSession::started, this, [this] { player_.reset(); });
    connect(&session, &LiveSession::updated, this, &TurnsPanel::follow);
    hide();
}

void TurnsPanel::follow() {
    const auto* turns = session_.way().as<TurnsWay>();
    setVisible(turns != nullptr);
    if (turns == nullptr) {
        return;
    }
    const Contest& contest = turns->contest();
    const TurnsWay::Turn turn = turns->turn();
    const Milliseconds left = turns->timeLeft(session_.tally().elapsed);
    for (int player = 0; player < Contest::mostPlayers; ++player) {
        plates_[player]->setVisible(player < std::ssize(contest.players));
        if (player >= std::ssize(contest.players)) {
            continue;
        }
        PlayerPlate::State state{nameOf(contest.players[player]), contest.players[player].score};
        state.isLit =
            session_.isOver() ? std::ranges::count(contest.leaders(), player) > 0 : player == turn.player;
        if (state.isLit && !session_.isOver()) {
            const bool hasClock = turns->length() > Milliseconds();
            const int pairs = TurnsWay::mostPairsWithNoClock - turn.pairs;
            state.note = hasClock ? countdownText(left) : tr("%n pair(s) to go", nullptr, pairs);
            state.bar = hasClock ? std::chrono::duration<double>(left) / turns->length()
                                 : 1.0 * pairs / TurnsWay::mostPairsWithNoClock;
        }
        plates_[player]->setState(std::move(state));
    }
    pass_->setEnabled(session_.mayMove() && !session_.isOver());
    if (std::exchange(player_, turn.player).value_or(turn.player) != turn.player && !session_.isOver()) {
        playSound(Sound::Hint, turn.player);
        announce(*this, tr("%1's turn").arg(nameOf(contest.players[turn.player])));
    }
}

} // namespace linkleap
