#include "play/table/game_sounds.h"

#include "board/coach.h"
#include "shell/sound/sounds.h"

using namespace std::chrono_literals;

namespace linkleap {

namespace {

auto playing(Sound sound) {
    return [sound] { playSound(sound); };
}

} // namespace

void addSounds(Coach& coach) {
    QObject::connect(&coach, &Coach::hintShown, &coach, playing(Sound::Hint));
    QObject::connect(&coach, &Coach::shuffled, &coach, playing(Sound::Shuffle));
}

void addSounds(LiveSession& session, PlayBoard& board) {
    QObject::connect(&session, &LiveSession::tileSelected, &board, [&board] {
        playSound(board.game().board().isHidden(*board.selectedCell()) ? Sound::Turn : Sound::Select);
    });
    QObject::connect(&session, &LiveSession::tileHeld, &board, playing(Sound::Refuse));
    QObject::connect(&board, &PlayBoard::tilesFreed, &board,
                     [](Hold hold) { playSound(hold == Hold::Ice ? Sound::Crack : Sound::Unlock); });
    QObject::connect(
        &session, &LiveSession::pairRefused, &board, [&session](Pair /*pair*/, const PairRuling& ruling) {
            const bool isRight = session.tally().countsMisses && ruling.kind != PairRuling::Kind::NotTwins;
            playSound(isRight ? Sound::Select : Sound::Refuse);
        });
    QObject::connect(&session, &LiveSession::timeLow, &board, playing(Sound::LowTime));
    QObject::connect(&session, &LiveSession::lost, &board, playing(Sound::Lose));
    QObject::connect(&board, &PlayBoard::tilesLanded, &board, playing(Sound::Fall));

    // Quick pairs rise in pitch in every way of playing, though only a time attack scores them.
    QObject::connect(&session, &LiveSession::pairRemoved, &board, [&session, step = 0, last = 0ms]() mutable {
        const Tally tally = session.tally();
        const Milliseconds gap = tally.elapsed - std::exchange(last, tally.elapsed);
        const bool follows = tally.isBegun() && gap >= 0ms && gap <= Tally::comboWindow;
        step = follows ? std::min(step + 1, Tally::longestCombo) : 0;
        playSound(Sound::Link, step);
    });
    QObject::connect(&session, &LiveSession::scored, &board, [](Pair /*pair*/, const Reward& reward) {
        if (reward.hint || reward.shuffle) {
            playSound(Sound::Reward);
        }
    });
    QObject::connect(&session, &LiveSession::updated, &board, [&session, last = std::int64_t{0}]() mutable {
        const Milliseconds left = session.tally().timeLeft();
        const std::int64_t second = left / 1s;
        if (std::exchange(last, second) > second && session.isClockRunning() && session.tally().isTimeLow() &&
            left < Tally::lowTime - 1s) {
            playSound(Sound::Tick);
        }
    });
}

} // namespace linkleap
