#include "play/table/pulse.h"

#include "shell/settings.h"
#include "shell/style/announce.h"
#include "shell/window_clock.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr Milliseconds flightLasts = 950ms;
constexpr int warningDepth = 44;

} // namespace

Pulse::Pulse(LiveSession& session, PlayBoard& board, const QWidget& score)
    : QWidget(&board), session_(session), board_(board), score_(score) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower(); // under the cards
    hide();
    frames_.setInterval(16ms);
    connect(&frames_, &QTimer::timeout, this, &Pulse::advance);
    connect(&session, &LiveSession::scored, this, &Pulse::launch);
    connect(&session, &LiveSession::started, this, [this] { fliers_.clear(); });
    connect(&session, &LiveSession::timeLow, this, [this] { announce(board_, tr("Time is running out.")); });
    connect(&session, &LiveSession::updated, this, [this] {
        if (isWarning() && !frames_.isActive()) {
            advance();
        }
    });
}

QStringList Pulse::flyingTexts() const {
    QStringList texts;
    for (const Flier& flier : fliers_) {
        texts += flier.text;
    }
    return texts;
}

bool Pulse::isWarning() const {
    return session_.isClockRunning() && session_.tally().isTimeLow();
}

void Pulse::launch(Pair pair, const Reward& reward) {
    const QPointF first = board_.camera().centreOf(pair.first);
    const QPointF second = board_.camera().centreOf(pair.second);
    const Milliseconds now = windowClock().now();
    const double size = std::clamp(board_.camera().cellSize() * 0.42, 16.0, 30.0);
    const auto above = [&](double share) { return QPointF(board_.width() * share, 0); };
    const Tally tally = session_.tally();
    fliers_.push_back(
        {u"+%1"_s.arg(reward.points), QColor(0xFF, 0xD2, 0x3C), size * (0.9 + 0.1 * reward.combo), second,
         QPointF(board_.mapFromGlobal(score_.mapToGlobal(score_.rect().center())).x(), 0), now});
    if (reward.time >= 100ms) {
        const double seconds = std::chrono::duration<double>(reward.time).count();
        fliers_.push_back({tr("+%1 s").arg(QLocale().toString(seconds, 'f', 1)), QColor(0x7C, 0xF0, 0xA4),
                           size * 0.85, first + QPointF(0, size * 0.7),
                           above(std::chrono::duration<double>(tally.timeLeft()) / tally.fullBar()), now});
    }
    if (reward.hint || reward.shuffle) {
        fliers_.push_back({reward.hint ? tr("+1 hint") : tr("+1 shuffle"), QColor(0x9A, 0xDC, 0xFF),
                           size * 1.2, above(0.5) + QPointF(0, size * 1.6), above(0.5), now + 250ms});
    }
    advance();
}

void Pulse::advance() {
    const bool wereFlying = !fliers_.empty();
    std::erase_if(fliers_,
                  [](const Flier& flier) { return windowClock().now() >= flier.begins + flightLasts; });
    const bool shows = !fliers_.empty() || isWarning();
    setGeometry(board_.rect());
    setVisible(shows);
    if (!shows) {
        frames_.stop();
        return;
    }
    if (!frames_.isActive()) {
        animated_ = settings::animation.get() != AnimationSpeed::None;
        frames_.start();
    }
    const QRect middle = rect().marginsRemoved(QMargins() + warningDepth);
    update(wereFlying ? QRegion(rect()) : QRegion(rect()).subtracted(middle));
}

void Pulse::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (isWarning()) {
        paintWarning(painter);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Flier& flier : fliers_) {
        paintFlier(painter, flier);
    }
}

// One beat a second, in step with the ticking, and stronger as the time runs out.
void Pulse::paintWarning(QPainter& painter) const {
    const double left = std::chrono::duration<double>(session_.tally().timeLeft()).count();
    const double urgency = 1 - left / std::chrono::duration<double>(Tally::lowTime).count();
    const double beat = animated_ ? 0.7 + 0.3 * std::cos(2 * std::numbers::pi * left) : 0.8;
    const QColor red(0xE5, 0x1F, 0x35);
    const double w = width();
    const double h = height();
    for (const QLineF& inward : {QLineF(0, 0, warningDepth, 0), QLineF(w, 0, w - warningDepth, 0),
                                 QLineF(0, 0, 0, warningDepth), QLineF(0, h, 0, h - warningDepth)}) {
        QLinearGradient glow(inward.p1(), inward.p2());
        glow.setColorAt(0, withAlpha(red, beat * (0.5 + 0.4 * urgency)));
        glow.setColorAt(1, withAlpha(red, 0));
        const QPointF along = inward.dx() == 0 ? QPointF(w, 0) : QPointF(0, h);
        painter.fillRect(QRectF(inward.p1(), inward.p2() + along).normalized(), glow);
    }
}

// It pops up where the pair stood, waits to be read, and then darts away.
void Pulse::paintFlier(QPainter& painter, const Flier& flier) const {
    const double age = std::chrono::duration<double>(windowClock().now() - flier.begins) / flightLasts;
    const double t = animated_ ? std::clamp(age, 0.0, 1.0) : 0.3;
    const double away = std::pow(std::max(0.0, t - 0.45) / 0.55, 2);
    const double scale = std::min(1.0, 0.3 + 7 * t) * (1 - 0.4 * away);
    QFont type = scaledFont(font(), 1, QFont::Black);
    type.setPixelSize(qRound(flier.size));
    QPainterPath letters;
    letters.addText(0, 0, type, flier.text);
    letters.translate(-letters.boundingRect().center());
    painter.save();
    painter.setOpacity(age < 0 ? 0 : 1 - away * away);
    painter.translate(QLineF(flier.from - QPointF(0, flier.size * t), flier.to).pointAt(away));
    painter.scale(scale, scale);
    painter.strokePath(
        letters, QPen(QColor(0x1C, 0x2B, 0x2D), flier.size / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, flier.colour);
    painter.restore();
}

} // namespace linkleap
