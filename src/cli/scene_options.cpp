#include "cli/scene_options.h"

#include "formats/knight_text.h"
#include "knight/notation.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

template <class Read>
auto readOption(const QString& option, const QString& value, Read read) {
    try {
        return read(value);
    } catch (const InputError& error) {
        throw badOption(option, value, error.cause());
    }
}

QString optionBehind(SceneFault fault) {
    switch (fault) {
    case SceneFault::StartOffBoard:
    case SceneFault::StartBlocked:
        return u"from"_s;
    case SceneFault::TargetOffBoard:
    case SceneFault::TargetBlocked:
        return u"to"_s;
    case SceneFault::TooManyBlocked:
        return u"block"_s;
    default:
        return u"piece"_s;
    }
}

} // namespace

QList<QCommandLineOption> sceneOptions(const QList<QCommandLineOption>& own) {
    return QList<QCommandLineOption>{{u"piece"_s, u"The piece, as described above"_s, u"P"_s}} + own +
           QList<QCommandLineOption>{
               {u"board"_s, u"A board from 1,1 to W,H, at most 2000x2000. Endless by default"_s, u"WxH"_s},
               {u"block"_s, u"A square that cannot be landed on. May be repeated"_s, u"X,Y"_s},
               {u"json"_s, u"Write one JSON object"_s}};
}

QString pieceHelp() {
    QString names = u"  a name:"_s;
    for (const NamedPiece& piece : namedPieces()) {
        constexpr qsizetype fullLine = 72;
        names += names.size() - names.lastIndexOf(u'\n') > fullLine ? u"\n    "_s : u" "_s;
        names += QLatin1StringView(piece.name.data(), std::ssize(piece.name));
    }
    return u"x grows to the right and y upward, as far as 10^15. A piece is\n"_s + names +
           u"\n  leaper:3,4, for that leap and all its reflections\n"
           "  up to 64 directed moves, each part from -30 to 30, such as \"1,2 2,1\"; 1,0* rides\n"
           "  Betza notation, such as WF, fhN or NN\n"
           "A rider repeats its step until something is in the way, and needs --board."_s;
}

void requireOptions(const QCommandLineParser& arguments, const QStringList& names) {
    for (const QString& name : names) {
        if (!arguments.isSet(name)) {
            throw Refusal(u"--%1: this option is required. See --help."_s.arg(name));
        }
    }
}

Scene sceneFrom(const QCommandLineParser& arguments) {
    const QStringList given = arguments.optionNames();
    const auto read = [&](const QString& option, auto reader) {
        return readOption(option, arguments.value(option), reader);
    };
    Scene scene;
    scene.piece = read(u"piece"_s, readPiece);
    if (given.contains(u"board")) {
        scene.board = read(u"board"_s, readBoardSize);
        scene.start = {1, 1};
    }
    if (given.contains(u"from")) {
        scene.start = read(u"from"_s, readSquare);
    }
    scene.target = given.contains(u"to") ? read(u"to"_s, readSquare) : scene.start;
    for (const QString& value : arguments.values(u"block"_s)) {
        const Point square = readOption(u"block"_s, value, readSquare);
        if (!scene.squares().contains(square)) {
            throw badOption(u"block"_s, value, u"the square is off the board"_s);
        }
        scene.blocked.insert(square);
    }
    if (const auto fault = scene.fault()) {
        const QString option = given.contains(optionBehind(*fault)) ? optionBehind(*fault) : u"block"_s;
        const QString hint = fault == SceneFault::RiderOnEndlessBoard ? u": add --board WxH"_s : QString();
        throw Refusal(u"--%1: %2%3"_s.arg(option, describe(*fault, scene), hint));
    }
    return scene;
}

QString reasonWord(Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::Direction:
        return u"direction"_s;
    case Obstacle::Lattice:
        return u"lattice"_s;
    case Obstacle::Gap:
        return u"gap"_s;
    case Obstacle::Terrain:
        return u"blocked"_s;
    case Obstacle::None:
        break;
    }
    return {};
}

} // namespace linkleap::cli
