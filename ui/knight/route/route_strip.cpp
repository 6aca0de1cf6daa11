#include "knight/route/route_strip.h"

#include "formats/text/knight_text.h"
#include "knight/canvas/marks.h"
#include "knight/route/route_web_layer.h"
#include "knight/route_summary.h"
#include "knight/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include <array>

using namespace Qt::StringLiterals;

namespace linkleap {

RouteStrip::RouteStrip(const SceneDocument& document, const RouteFinder& finder, RouteBrowser& browser,
                       QAction* back, QAction* forward)
    : document_(document), finder_(finder), browser_(browser), stepper_(new QWidget),
      slider_(new QSlider(Qt::Horizontal)), offer_(new QPushButton),
      picker_(new RoutePicker(browser, finder)) {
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
    lowerControls().addWidget(picker_);

    connect(slider_, &QSlider::valueChanged, this, [this](int notch) { setStep(notch * movesPerNotch()); });
    connect(offer_, &QPushButton::clicked, this,
            [this] { emit offerTaken(*finder_.surroundings().nearest); });
    connect(&browser, &RouteBrowser::choiceChanged, this, [this] { setStep(0); });
    connect(&browser, &RouteBrowser::webChanged, this, &RouteStrip::refresh);
    connect(&finder, &RouteFinder::detailsChanged, this, &RouteStrip::refresh);
    refresh();
}

// In a narrow window the words matter more than the slider, whose two buttons stay.
void RouteStrip::resizeEvent(QResizeEvent* event) {
    CaptionStrip::resizeEvent(event);
    slider_->setVisible(!isNarrow());
    picker_->setCompact(isNarrow());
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
    if (moves > 0) {
        browser_.setShowsAll(false);
    }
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

QString RouteStrip::coloured(const QString& mark, Point step) const {
    const Piece& piece = document_.scene().piece;
    return u"<span style='color:%1'>%2</span>"_s.arg(moveColour(piece, stepBehind(piece, step)).name(), mark);
}

QString RouteStrip::listSquares(const Route& route) const {
    QStringList names;
    for (const Point stop : route.stops()) {
        names += Wording::square(document_.scene(), stop);
    }
    return names.join(u" → ");
}

QString RouteStrip::listMoves(const Route& route) const {
    constexpr std::size_t mostInOrder = 10;
    constexpr qsizetype mostTallied = 8;
    const bool inOrder = route.legs().size() <= mostInOrder;
    QStringList parts;
    for (const Route::Leg& leg : inOrder ? route.legs() : tallyMoves(route)) {
        if (!inOrder && parts.size() == mostTallied) {
            parts += u"…"_s;
            break;
        }
        // Without <nobr>, a line could break at a minus sign.
        parts += u"<nobr>%1 %2</nobr>"_s.arg(coloured(u"●"_s, leg.step),
                                             inOrder && leg.count == 1 ? u"(%1)"_s.arg(squareText(leg.step))
                                                                       : Wording::leg(leg));
    }
    return inOrder ? parts.join(u" → ") : tr("In all: %1").arg(parts.join(u", &nbsp;"));
}

QString RouteStrip::describeRoute(const Route& route) const {
    constexpr std::int64_t mostSquares = 16;
    const Scene& scene = document_.scene();
    // Across a joined edge, the difference of two squares is not the piece's move.
    const auto straightened = [&](const Route& part) {
        return scene.wrap.any() ? unwrapped(part, scene.piece, scene.terrain()) : part;
    };
    if (route.moveCount() == 0) {
        return tr("The piece is on the target. Drag the flag away.");
    }
    if (browser_.shownWeb() != nullptr) {
        return browser_.web()->jumps().size() > mostDrawnJumps
                   ? tr("Only the most used moves in view are drawn. Zoom in for the rest.")
                   : tr("Thicker moves are on more routes. Discs count the routes.");
    }
    if (step_ > 0) {
        const std::array ends{squareAfter(route, step_ - 1), squareAfter(route, step_)};
        return tr("Move %1: (%2), from %3 to %4")
            .arg(Wording::number(step_), squareText(straightened(Route::through(ends)).end() - ends[0]),
                 Wording::square(scene, ends[0]), Wording::square(scene, ends[1]));
    }
    return Wording::usesChessNames(scene) && route.moveCount() <= mostSquares
               ? listSquares(route)
               : listMoves(straightened(route));
}

QString RouteStrip::whichRoute() const {
    const RouteWeb* web = browser_.web();
    if (web == nullptr || (!browser_.showsAll() && !browser_.index())) {
        return Wording::routes(finder_.count());
    }
    const QString count = web->isCounted() ? Wording::number(web->size()) : tr("more than 9 × 10¹⁸");
    if (browser_.showsAll()) {
        return web->isCounted() ? tr("all %1 shortest routes").arg(count)
                                : tr("all the shortest routes: %1").arg(count);
    }
    return tr("shortest route %1 of %2").arg(Wording::number(*browser_.index() + 1), count);
}

void RouteStrip::refresh() {
    const auto& answer = finder_.answer();
    const auto& nearest = finder_.surroundings().nearest;
    stepper_->setVisible(moveCount() > 0);
    offer_->setVisible(nearest.has_value());
    if (!answer) {
        say(tr("Searching…"), {}, {}, &Theme::mutedText);
    } else if (!answer->decided) {
        sayWhy(
            tr("Undecided"), {},
            tr("The search among the blocked squares reached its size limit. Clear some, or bring them and "
               "the ends closer together."),
            &Theme::warning);
    } else if (!answer->route) {
        const QString place = nearest ? Wording::square(document_.scene(), *nearest) : QString();
        constexpr qsizetype longestPlace = 16;
        offer_->setText(place.size() <= longestPlace ? tr("Move the target to %1").arg(place)
                                                     : tr("Move to the nearest square"));
        offer_->setToolTip(tr("%1 is the nearest square in view that the piece can reach").arg(place));
        sayWhy(tr("No route"), Wording::obstacleLabel(document_.scene().piece, answer->obstacle),
               Wording::obstacle(document_.scene(), answer->obstacle), &Theme::danger);
    } else {
        say(Wording::moves(moveCount()), whichRoute(), describeRoute(*browser_.route()));
    }
}

} // namespace linkleap
