#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/scene_options.h"
#include "formats/text/knight_text.h"
#include "knight/notation.h"
#include "knight/route_summary.h"
#include "solver/geometry.h"
#include "solver/routes/counting.h"
#include "solver/routes/search.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

constexpr std::int64_t longestJsonPath = 10'000;
constexpr std::int64_t longestPrintedPath = 100;
constexpr std::size_t mostPrintedLegs = 20;
/// Ends no farther apart than this are promised a count of routes.
constexpr Coord alwaysCounted = 200;

std::string_view explanationOf(Obstacle obstacle, const Scene& scene) {
    switch (obstacle) {
    case Obstacle::Direction:
        return "no mix of the moves points towards the target";
    case Obstacle::Lattice:
        return "the target is off the lattice of squares that the moves can land on";
    case Obstacle::Gap:
        return "the target is in a gap, which only moves made backward could fill";
    default:
        // A hopper gains by blocked squares, and a torus has no edges.
        return scene.piece.hops() || scene.wrap.any()
                   ? "the moves never reach the target on this board"
                   : "blocked squares or the board's edges cut off every route";
    }
}

void writeJson(std::ostream& out, const RouteAnswer& answer, RouteCount count) {
    QJsonObject json{{u"moves"_s, QJsonValue()}, {u"routes"_s, QJsonValue()}, {u"path"_s, QJsonValue()}};
    if (!answer.decided) {
        json[u"reason"] = u"undecided"_s;
    } else if (!answer.route) {
        json[u"routes"] = 0;
        json[u"reason"] = reasonWord(answer.obstacle);
    } else {
        json[u"moves"] = qint64{answer.route->moveCount()};
        if (count.kind == RouteCount::Kind::Exact) {
            json[u"routes"] = static_cast<qint64>(count.routes);
        }
        QJsonArray steps;
        if (answer.route->moveCount() <= longestJsonPath) {
            for (const Point stop : answer.route->stops()) {
                steps.append(jsonNumbers({stop.x, stop.y}));
            }
            json[u"path"] = steps;
        } else {
            for (const Route::Leg& leg : answer.route->legs()) {
                steps.append(jsonNumbers({leg.step.x, leg.step.y, leg.count}));
            }
            json[u"legs"] = steps;
        }
    }
    writeJsonLine(out, json);
}

void writeLegs(std::ostream& out, const char* label, const std::vector<Route::Leg>& legs) {
    for (const Route::Leg& leg : legs) {
        out << std::exchange(label, ", ") << leg.count << " x (" << pointText(leg.step) << ')';
    }
    out << '\n';
}

void writeText(std::ostream& out, const Scene& scene, const RouteAnswer& answer, RouteCount count) {
    if (!answer.decided) {
        out << "Undecided.\n";
        return;
    }
    if (!answer.route) {
        out << "No route: " << explanationOf(answer.obstacle, scene) << ".\n";
        if (answer.obstacle == Obstacle::Lattice) {
            out << "Invariant: " << describeInvariant(scene) << ".\n";
        }
        return;
    }
    const Route& route = *answer.route;
    out << "Fewest moves: " << route.moveCount() << "\nShortest routes: ";
    if (count.kind == RouteCount::Kind::Exact) {
        out << count.routes << '\n';
    } else {
        out << (count.kind == RouteCount::Kind::TooMany ? "more than 2^63 - 1\n" : "not counted\n");
    }
    if (route.moveCount() <= longestPrintedPath) {
        const char* separator = "Route: ";
        for (const Point stop : route.stops()) {
            out << std::exchange(separator, " -> ") << squareText(stop, scene.chessAxes);
        }
        out << '\n';
    } else if (const Route straight = unwrapped(route, scene.piece, scene.terrain());
               straight.legs().size() <= mostPrintedLegs) {
        writeLegs(out, "Route: ", straight.legs());
    } else {
        writeLegs(out, "Moves made: ", tallyMoves(straight));
    }
}

ExitStatus runRoute(const QCommandLineParser& arguments, const Console& console) {
    requireOptions(arguments, {u"piece"_s, u"from"_s, u"to"_s});
    const Scene scene = sceneFrom(arguments, console);
    const Terrain terrain = scene.terrain();
    const RouteAnswer answer = withProgress(console, u"Looking for a route"_s, [&] {
        return findRoute(scene.piece, terrain, scene.start, scene.target);
    });
    const RouteCount count = withProgress(console, u"Counting routes"_s, [&] {
        return answer.route ? countRoutes(scene.piece, terrain, *answer.route) : RouteCount{};
    });
    if (arguments.isSet(u"json"_s)) {
        writeJson(console.out, answer, count);
    } else {
        writeText(console.out, scene, answer, count);
    }
    if (!answer.decided) {
        console.err
            << "linkleap-cli route: undecided: the search among the blocked squares reached its size limit\n";
        return ExitStatus::Undecided;
    }
    if (answer.route && count.kind == RouteCount::Kind::NotCounted &&
        kingLength(scene.target - scene.start) <= alwaysCounted) {
        console.err << "linkleap-cli route: undecided: counting the routes reached its size limit\n";
        return ExitStatus::Undecided;
    }
    return ExitStatus::Answered;
}

} // namespace

Command routeCommand() {
    return {.name = u"route"_s,
            .usage = u"--piece P --from X,Y --to X,Y [--board WxH] [--wrap AXES] [--block X,Y]... [--json]"_s,
            .summary = u"Find a piece's shortest route, and count how many there are"_s,
            .details = u"Finds the fewest moves and a route, or says why there is none.\n\n"_s + pieceHelp(),
            .options =
                sceneOptions({{u"from"_s, u"The start"_s, u"X,Y"_s}, {u"to"_s, u"The target"_s, u"X,Y"_s}}),
            .run = runRoute};
}

} // namespace linkleap::cli
