#include "knight/route/route_strip.h"

#include "formats/text/knight_text.h"
#include "knight/route/route_web_layer.h"
#include "knight/route_summary.h"
#include "knight/wording.h"
#include "shell/pieces/piece_diagram.h"

#include <QSlider>

#include <array>

using namespace Qt::StringLiterals;

namespace linkleap {

RouteStrip::RouteStrip(const ActivityContext& context, RouteBrowser& browser)
    : document_(context.document), finder_(context.finder), browser_(browser),
      slider_(withName(new QSlider(Qt::Horizontal), "step", tr("Moves made along the route"))),
      stepper_(widgetOf(rowOf({buttonFor(context.steps.back), slider_, buttonFor(context.steps.forward)}))),
      offer_(new QPushButton(themedIcon(u"flag"_s), {})), picker_(new RoutePicker(browser, finder_)) {
    slider_->setFixedWidth(130);
    addBesideHeadline(stepper_);
    addBesideHeadline(
        onClick(offer_, "offer", this, [this] { document_.placeTarget(*finder_.surroundings().nearest); }));
    addBesideDetail(picker_);

    connect(slider_, &QSlider::valueChanged, this, [this](int notch) { setStep(notch * movesPerNotch()); });
    connect(&browser, &RouteBrowser::choiceChanged, this, [this] { setStep(0); });
    connect(&browser, &RouteBrowser::webChanged, this, &RouteStrip::refresh);
    connect(&finder_, &RouteFinder::detailsChanged, this, &RouteStrip::refresh);
    refresh();
}

// In a narrow window the words matter more than the slider, whose two buttons stay.
void RouteStrip::resizeEvent(QResizeEvent* event) {
    CaptionStrip::resizeEvent(event);
    slider_->setVisible(!isNarrow());
    picker_->setCompact(isNarrow());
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
    emit stepChanged();
}

QString RouteStrip::listMoves(const Route& route) const {
    constexpr std::size_t mostInOrder = 10;
    constexpr qsizetype mostTallied = 8;
    const bool inOrder = route.legs().size() <= mostInOrder;
    const Piece& piece = document_.scene().piece;
    QStringList parts;
    for (const Route::Leg& leg : inOrder ? route.legs() : tallyMoves(route)) {
        if (!inOrder && parts.size() == mostTallied) {
            parts += u"…"_s;
            break;
        }
        // Without <nobr>, a line could break at a minus sign.
        parts += u"<nobr><span style='color:%1'>●</span> %2</nobr>"_s.arg(
            moveColour(stepBehind(piece, leg.step)).name(),
            inOrder && leg.count == 1 ? u"(%1)"_s.arg(squareText(leg.step)) : Wording::leg(leg));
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
    if (!Wording::usesChessNames(scene) || route.moveCount() > mostSquares) {
        return listMoves(straightened(route));
    }
    QStringList names;
    for (const Point stop : route.stops()) {
        names += Wording::square(scene, stop);
    }
    return names.join(u" → ");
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
        say({tr("Searching…")}, &Theme::mutedText);
    } else if (!answer->decided) {
        say({tr("Undecided"),
             {},
             tr("The search among the blocked squares reached its size limit. Clear some, or bring them and "
                "the ends closer together."),
             Caption::Reason},
            &Theme::warning);
    } else if (!answer->route) {
        const QString place = nearest ? Wording::square(document_.scene(), *nearest) : QString();
        constexpr qsizetype longestPlace = 16;
        offer_->setText(place.size() <= longestPlace ? tr("Move the target to %1").arg(place)
                                                     : tr("Move to the nearest square"));
        offer_->setToolTip(tr("%1 is the nearest square in view that the piece can reach").arg(place));
        say({tr("No route"), Wording::obstacleLabel(document_.scene().piece, answer->obstacle),
             Wording::obstacle(document_.scene(), answer->obstacle), Caption::Reason},
            &Theme::danger);
    } else {
        say({Wording::moves(moveCount()), whichRoute(), describeRoute(*browser_.route())});
    }
}

} // namespace linkleap
