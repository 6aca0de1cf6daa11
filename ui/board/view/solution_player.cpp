#include "board/view/solution_player.h"

#include "shell/style/label.h"
#include "shell/style/theme.h"
#include "shell/style/widget_parts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

SolutionPlayer::SolutionPlayer(LiveSession& session, QWidget* parent)
    : QWidget(parent), session_(session), progress_(makeLabel()), speed_(new QSlider(Qt::Horizontal)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 16, 6);
    back_ = addButton("stepBack", u"step-back"_s, tr("Step back"), [this] { stepBack(); });
    run_ = addButton("run", u"pause"_s, tr("Play or pause"), [this] { setRunning(!isRunning()); });
    forward_ = addButton("stepForward", u"step-forward"_s, tr("Step forward"), [this] {
        setRunning(false);
        stepForward();
    });
    row->addSpacing(8);
    row->addWidget(progress_, 1);

    constexpr std::array beats{2000, 1300, 800, 500, 280, 120, 30};
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setRange(0, beats.size() - 1);
    speed_->setPageStep(1);
    speed_->setFixedWidth(130);
    connect(speed_, &QSlider::valueChanged, this,
            [this, beats](int speed) { beat_.setInterval(beats[speed]); });
    speed_->setValue(2);
    row->addWidget(makeLabel(tr("Speed")));
    row->addWidget(speed_);
    row->addSpacing(16);

    auto* takeOver = new QPushButton(tr("Play on from here"));
    auto* leave = new QPushButton(tr("Back to my game"));
    connect(takeOver, &QPushButton::clicked, this, [this] { session_.takeOverSolution(); });
    connect(leave, &QPushButton::clicked, this, [this] { session_.leaveSolution(); });
    row->addWidget(takeOver);
    row->addWidget(leave);

    connect(&beat_, &QTimer::timeout, this, &SolutionPlayer::stepForward);
    connect(&session_, &LiveSession::updated, this, &SolutionPlayer::followSession);
    hide();
}

QToolButton* SolutionPlayer::addButton(const char* name, const QString& icon, const QString& text,
                                       const std::function<void()>& pressed) {
    auto* button = iconButton(icon, text);
    button->setObjectName(name);
    button->setIconSize({20, 20});
    connect(button, &QToolButton::clicked, this, pressed);
    layout()->addWidget(button);
    return button;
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
