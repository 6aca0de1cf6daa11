#include "board/view/solution_player.h"

#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "shell/style/widget_parts.h"

#include <QPushButton>
#include <QSlider>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

SolutionPlayer::SolutionPlayer(LiveSession& session, QWidget* parent)
    : QWidget(parent), session_(session), progress_(makeLabel()), speed_(new QSlider(Qt::Horizontal)) {
    back_ = onClick(iconButton(u"step-back"_s, tr("Step back")), "stepBack", this, &SolutionPlayer::stepBack);
    run_ = onClick(iconButton(u"pause"_s, tr("Play or pause")), "run", this,
                   [this] { setRunning(!isRunning()); });
    forward_ = onClick(iconButton(u"step-forward"_s, tr("Step forward")), "stepForward", this, [this] {
        setRunning(false);
        stepForward();
    });
    for (QToolButton* button : {back_, run_, forward_}) {
        button->setIconSize({20, 20});
    }

    constexpr std::array beats{2000, 1300, 800, 500, 280, 120, 30};
    withName(speed_, "speed", tr("Speed"));
    speed_->setRange(0, beats.size() - 1);
    speed_->setPageStep(1);
    speed_->setFixedWidth(130);
    connect(speed_, &QSlider::valueChanged, this,
            [this, beats](int speed) { beat_.setInterval(beats[speed]); });
    speed_->setValue(2);
    auto* takeOver = onClick(new QPushButton(tr("Play on from here")), "takeOver", this,
                             [this] { session_.takeOverSolution(); });
    auto* leave = onClick(new QPushButton(tr("Back to my game")), "leaveSolution", this,
                          [this] { session_.leaveSolution(); });
    QLayout* middle = withMargins(rowOf({{progress_, 1}, makeLabel(tr("Speed")), speed_}), {8, 0, 16, 0});
    setLayout(withMargins(rowOf({back_, run_, forward_, {middle, 1}, takeOver, leave}), {16, 6, 16, 6}));

    connect(&beat_, &QTimer::timeout, this, &SolutionPlayer::stepForward);
    connect(&session_, &LiveSession::updated, this, &SolutionPlayer::followSession);
    hide();
}

void SolutionPlayer::followSession() {
    if (std::exchange(active_, session_.isShowingSolution()) == session_.isShowingSolution()) {
        return;
    }
    setRunning(active_);
    if (active_) {
        show();
        run_->setFocus();
    } else {
        parentWidget()->setFocus();
        hide();
    }
    emit activeChanged();
}

void SolutionPlayer::setRunning(bool running) {
    if (running && active_) {
        beat_.start();
    } else {
        beat_.stop();
    }
    refresh();
}

void SolutionPlayer::stepForward() {
    session_.stepSolutionForward();
    setRunning(isRunning() && !session_.game().isWon());
}

void SolutionPlayer::stepBack() {
    session_.stepSolutionBack();
    setRunning(false);
}

void SolutionPlayer::refresh() {
    const Game& game = session_.game();
    const auto made = static_cast<int>(session_.solutionMovesShown());
    progress_->setText(tr("Solution: move %1 of %2").arg(made).arg(made + game.tilesLeft() / 2));
    run_->setIcon(themedIcon(isRunning() ? u"pause"_s : u"resume"_s));
    back_->setEnabled(made > 0);
    run_->setEnabled(!game.isWon());
    forward_->setEnabled(!game.isWon());
}

} // namespace linkleap
