#include "knight/wording.h"

#include "formats/text/knight_text.h"
#include "knight/coverage.h"
#include "shell/translations.h"

#include <QLocale>

namespace linkleap {

QString Wording::number(std::int64_t value) {
    return QLocale().toString(qlonglong{value});
}

QString Wording::moves(std::int64_t count) {
    return tr("%1 move(s)", nullptr, pluralOf(count)).arg(number(count));
}

QString Wording::squares(std::int64_t count) {
    return tr("%1 square(s)", nullptr, pluralOf(count)).arg(number(count));
}

QString Wording::leg(Route::Leg leg) {
    return QStringLiteral("%1 × (%2)").arg(number(leg.count), squareText(leg.step));
}

QString Wording::routes(const RouteCount& count) {
    switch (count.kind) {
    case RouteCount::Kind::Exact:
        // "The only" is a sentence of its own and not a plural form, since a language without plurals needs
        // it too.
        return count.routes == 1 ? tr("the only shortest route")
                                 : tr("one of %1 shortest route(s)", nullptr, pluralOf(count.routes))
                                       .arg(number(count.routes));
    case RouteCount::Kind::TooMany:
        return tr("one of more than 9 × 10¹⁸ shortest routes");
    case RouteCount::Kind::NotCounted:
        break;
    }
    return {};
}

QString Wording::square(const Scene& scene, Point square) {
    return squareText(square, usesChessNames(scene) && scene.squares().contains(square));
}

QString Wording::board(const Scene& scene) {
    if (!scene.board) {
        return tr("Endless board");
    }
    const QString words = scene.wrap.x && scene.wrap.y ? tr("%1 × %2 torus")
                          : scene.wrap.any()           ? tr("%1 × %2 cylinder")
                                                       : tr("%1 × %2 board");
    return words.arg(scene.board->x).arg(scene.board->y);
}

QString Wording::hindrance(const Scene& scene, Hindrance hindrance, Point blocker) {
    switch (hindrance) {
    case Hindrance::Leg:
        return tr("the leg at %1 is blocked").arg(square(scene, blocker));
    case Hindrance::Way:
        return tr("%1 is in the way").arg(square(scene, blocker));
    case Hindrance::NoHurdle:
        return tr("no hurdle to hop over");
    case Hindrance::PastHurdle:
        return tr("too far behind the hurdle");
    case Hindrance::None:
    case Hindrance::Landing:
        break;
    }
    return {};
}

QString Wording::levelName(PuzzleLevel level) {
    return level == PuzzleLevel::Easy ? tr("Easy") : level == PuzzleLevel::Medium ? tr("Medium") : tr("Hard");
}

QString Wording::coverage(const Scene& scene) {
    using Shape = Coverage::Shape;
    if (scene.piece.hops()) {
        return scene.blocked.empty() ? tr("A hop needs a blocked square to pass over. Paint some with Block.")
                                     : tr("Its hops pass over the blocked squares.");
    }
    const Coverage coverage = coverageOf(scene.piece);
    const bool all = coverage.oneIn == 1;
    const QString oneIn = number(coverage.oneIn);
    const QString first = squareText(coverage.edges[0]);
    const QString second = squareText(coverage.edges[1]);
    switch (coverage.shape) {
    case Shape::Nothing:
        return tr("It cannot move yet. Click squares on the pad.");
    case Shape::Ray:
        return tr("It only goes one way, along (%1).").arg(first);
    case Shape::Line:
        return all ? tr("It keeps to one line, and reaches every square on it.")
                   : tr("It keeps to one line, and reaches 1 square in %1 on it.").arg(oneIn);
    case Shape::Cone:
        return all ? tr("One-way: it reaches the cone between (%1) and (%2), but for any gaps.")
                         .arg(first, second)
                   : tr("One-way: it reaches 1 square in %3 of the cone between (%1) and (%2).")
                         .arg(first, second, oneIn);
    case Shape::HalfPlane:
        return all ? tr("It cannot turn back: it reaches half of the plane, but for any gaps.")
                   : tr("It cannot turn back: it reaches 1 square in %1 of half of the plane.").arg(oneIn);
    case Shape::Plane:
        break;
    }
    return all ? tr("It reaches every square of an open board.")
               : tr("It reaches 1 square in %1 of an open board.").arg(oneIn);
}

QString Wording::obstacleLabel(const Piece& piece, Obstacle obstacle) {
    if (piece.moves.empty()) {
        return tr("No moves");
    }
    return obstacle == Obstacle::Direction ? tr("Wrong direction")
           : obstacle == Obstacle::Lattice ? tr("Off the lattice")
           : obstacle == Obstacle::Gap     ? tr("In a gap")
                                           : tr("Cut off");
}

QString Wording::obstacle(const Scene& scene, Obstacle obstacle) {
    if (scene.piece.moves.empty()) {
        return tr("The piece has no moves yet. Click squares on the pad, or choose a piece from the list.");
    }
    switch (obstacle) {
    case Obstacle::Direction:
        return tr("No mix of the moves points at the target: the piece stays within the dashed lines.");
    case Obstacle::Lattice:
        // The last answer stays on show for a moment after an edit, and the edited scene may have no
        // invariant.
        if (const QString invariant = describeInvariant(scene); !invariant.isEmpty()) {
            return tr("However the piece moves, %1.").arg(invariant);
        }
        return {};
    case Obstacle::Gap:
        return tr(
            "The moves point the right way but skip this square. Only a move made backward could reach it.");
    default:
        return scene.piece.hops() ? tr("No route on this board reaches the target. A hop needs a blocked "
                                       "square to pass over.")
               : scene.wrap.any() || scene.piece.bends()
                   ? tr("No route on this board reaches the target.")
                   : tr("An open board has a route, but blocked squares or the edges cut off every one.");
    }
}

QString Wording::refusal(const QString& cause) {
    return tr("Nothing changed: %1").arg(cause);
}

} // namespace linkleap
