#include "play/table/confetti.h"

#include "shell/settings.h"
#include "solver/random.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace linkleap {

Confetti::Confetti(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    flight_.setStartValue(0.0);
    flight_.setEndValue(1.0);
    flight_.setDuration(2600);
    connect(&flight_, &QVariantAnimation::valueChanged, this, [this] {
        setGeometry(parentWidget()->rect());
        update();
    });
    connect(&flight_, &QVariantAnimation::finished, this, &QWidget::hide);
    hide();
}

void Confetti::toss(int times) {
    if (settings::animation.get() != AnimationSpeed::None) {
        show();
        flight_.setLoopCount(times);
        flight_.start();
    }
}

void Confetti::hideEvent(QHideEvent* /*event*/) {
    flight_.stop();
    hide(); // or it would come back with its page, frozen in the air
}

// Each piece leaves a bottom corner, is slowed by the air, and flutters down. Places are shares of the view.
void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr int pieces = 140;
    constexpr std::array<QRgb, 5> colours{0xF0A812, 0xE8505B, 0x1FA89A, 0x3E8EDE, 0x9B6BD9};
    const double t = flight_.currentValue().toDouble();
    const double thrown = 1 - std::exp(-9 * t);
    const double side = std::max(8.0, height() / 60.0);
    Random random(1 + flight_.currentLoop()); // the same pieces in every frame of a toss
    const auto share = [&] { return static_cast<double>(random.below(1000)) / 1000; };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 5 * (1 - t)));
    for (int piece = 0; piece < pieces; ++piece) {
        const double reach = 0.04 + 0.5 * share();
        const double rise = 0.45 + 0.7 * share();
        const double sink = 0.7 + 0.5 * share();
        const double spin = 6 * share() + t * (10 + 14 * share());
        const double across = reach * thrown + 0.006 * std::sin(spin);
        const double down = 1.02 - rise * thrown + sink * t * t;
        painter.setTransform(
            QTransform::fromTranslate(width() * (piece % 2 == 0 ? across : 1 - across), height() * down)
                .rotateRadians(spin / 2)
                .scale(1, std::cos(spin)));
        painter.fillRect(QRectF(-side / 2, -side / 3, side, side / 1.5),
                         QColor(colours[piece % colours.size()]));
    }
}

} // namespace linkleap
