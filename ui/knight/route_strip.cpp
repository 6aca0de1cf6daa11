#include "knight/route_strip.h"

#include "formats/knight_text.h"
#include "knight/marks.h"
#include "knight/route_summary.h"
#include "knight/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

RouteStrip::RouteStrip(const SceneDocument& document, const RouteFinder& finder, QAction* back,
                       QAction* forward)
    : document_(document), finder_(finder), stepper_(new QWidget), slider_(new QSlider(Qt::Horizontal)),
      offer_(new QPushButton) {
    slider_->setAccessibleName(tr("Moves made along the route"));
    slider_->setFixedWidth(130);
    auto* steps = new QHBoxLayout(stepper_);
    steps->setContentsMargins({});
    steps->addWidget(buttonFor(back));
    steps->addWidget(slider_);
    steps->addWidget(buttonFor(forward));
    offer_->setObjectName(u"offer"_s);
    offer_->setIcon(themedIcon(u"flag"_s));
    upperControls().addWidget(stepper_);
    upperControls().addWidget(offer_);

    connect(slider_, &QSlider::valueChanged, this, [this](int notch) { setStep(notch * movesPerNotch()); });
    connect(offer_, &QPushButton::clicked, this,
            [this] { emit offerTaken(*finder_.surroundings().nearest); });
    connect(&finder, &RouteFinder::answerChanged, this, [this] { setStep(0); });
    connect(&finder, &RouteFinder::detailsChanged, this, &RouteStrip::refresh);
    refresh();
}

std::int64_t RouteStrip::moveCount() const {
    return finder_.route() != nullptr ? finder_.route()->moveCount() : 0;
}

// A slider counts in 32 bits, and a route may not.
std::int64_t RouteStrip::movesPerNotch() const {
    constexpr std::int64_t mostNotches = 1000;
    return moveCount() / mostNotches + 1;
}

void RouteStrip::setStep(std::int64_t moves) {
    step_ = std::clamp<std::int64_t>(moves, 0, moveCount());
    const auto notchOf = [&](std::int64_t step) {
        return static_cast<int>((step + movesPerNotch() - 1) / movesPerNotch());
    };
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(notchOf(moveCount()));
    slider_->setValue(notchOf(step_));
    refresh();
    emit stepChanged(step_);
}

QString RouteStrip::summary(const Route& route) const {
    constexpr qsizetype mostParts = 8;
    QStringList parts;
    for (const Route::Leg& leg : tallyMoves(route)) {
        if (parts.size() == mostParts) {
            parts += u"…"_s;
            break;
        }
        // Without <nobr>, a line could break at a minus sign.
        parts += u"<nobr><span style='color:%1'>●</span> %2</nobr>"_s.arg(
            moveColour(document_.scene().piece, stepBehind(document_.scene().piece, leg.step)).name(),
            Wording::leg(leg));
    }
    return parts.join(u", &nbsp;");
}

void RouteStrip::refresh() {
    const auto& answer = finder_.answer();
    const auto& nearest = finder_.surroundings().nearest;
    stepper_->setVisible(moveCount() > 0);
    offer_->setVisible(nearest.has_value());
    if (!answer) {
        say(tr("Searching…"), {}, {}, &Theme::mutedText);
    } else if (!answer->decided) {
        say(tr("Undecided"), {},
            tr("The search among the blocked squares reached its size limit. Clear some, or bring them and "
               "the ends closer together."),
            &Theme::warning);
    } else if (!answer->route) {
        const QString place = nearest ? squareText(*nearest) : QString();
        constexpr qsizetype longestPlace = 16;
        offer_->setText(place.size() <= longestPlace ? tr("Move the target to %1").arg(place)
                                                     : tr("Move to the nearest square"));
        offer_->setToolTip(tr("%1 is the nearest square in view that the piece can reach").arg(place));
        say(tr("No route"), Wording::obstacleLabel(document_.scene().piece, answer->obstacle),
            Wording::obstacle(document_.scene().piece, answer->obstacle), &Theme::danger);
    } else if (step_ == 0) {
        say(Wording::moves(moveCount()), Wording::routes(finder_.count()),
            moveCount() > 0 ? summary(*answer->route)
                            : tr("The piece is on the target. Drag the flag away."));
    } else {
        const Point from = squareAfter(*answer->route, step_ - 1);
        const Point to = squareAfter(*answer->route, step_);
        say(Wording::moves(moveCount()), Wording::routes(finder_.count()),
            tr("Move %1: (%2), from %3 to %4")
                .arg(Wording::number(step_), squareText(to - from), squareText(from), squareText(to)));
    }
}

} // namespace linkleap
