#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/scene_options.h"
#include "formats/text/knight_text.h"
#include "knight/profile.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

void writeProfileJson(std::ostream& out, const Profile& profile) {
    QJsonObject json{{u"squares"_s, static_cast<qint64>(profile.squares)},
                     {u"mobility"_s, profile.mobility},
                     {u"regions"_s, static_cast<qint64>(profile.regionSizes.size())},
                     {u"diameter"_s, QJsonValue()},
                     {u"meanDistance"_s, QJsonValue()},
                     {u"farthest"_s, QJsonValue()}};
    if (const auto& distances = profile.distances) {
        const auto [from, to] = distances->farthestPair;
        json[u"diameter"] = static_cast<qint64>(distances->diameter);
        json[u"meanDistance"] = distances->mean;
        json[u"farthest"] = jsonNumbers({from.x, from.y, to.x, to.y});
    }
    writeJsonLine(out, json);
}

void writeProfileText(std::ostream& out, const Profile& profile) {
    out << "Open squares: " << profile.squares << "\nMobility: " << QString::number(profile.mobility, 'f', 2)
        << "\nRegions: " << profile.regionSizes.size() << '\n';
    if (const auto& distances = profile.distances) {
        const auto [from, to] = distances->farthestPair;
        out << "Diameter: " << distances->diameter << ", from " << squareText(from) << " to "
            << squareText(to) << "\nMean distance: " << QString::number(distances->mean, 'f', 2) << '\n';
    } else {
        out << "The piece has no move on this board.\n";
    }
}

ExitStatus runProfile(const QCommandLineParser& arguments, const Console& console) {
    requireOptions(arguments, {u"piece"_s, u"board"_s});
    const Scene scene = sceneFrom(arguments, console, DefaultStart::AnyOpen);
    if (!canBeProfiled(scene.board)) {
        throw badOption(u"board"_s, arguments.value(u"board"_s),
                        u"each side of a profiled board must be at most %1"_s.arg(widestProfiledBoard));
    }
    const Profile profile = withProgress(console, u"Measuring"_s,
                                         [&] { return profileOf(scene.piece, scene.terrain()).value(); });
    (arguments.isSet(u"json"_s) ? writeProfileJson : writeProfileText)(console.out, profile);
    return ExitStatus::Answered;
}

} // namespace

Command profileCommand() {
    return {
        .name = u"profile"_s,
        .usage = u"--piece P --board WxH [--wrap AXES] [--block X,Y]... [--json]"_s,
        .summary = u"Measure a piece's mobility, regions and distances on a board"_s,
        .details =
            u"Mobility is the mean number of squares one move away. A region's squares can all reach one\n"
            "another. The diameter and the mean distance are the greatest and the mean of the fewest\n"
            "moves, over the pairs of squares that have a route.\n\n"_s +
            pieceHelp(),
        .options = sceneOptions({}, u"A board from 1,1 to W,H, at most 128x128"_s),
        .run = runProfile};
}

} // namespace linkleap::cli
