#include "cli/scene_options.h"

#include "formats/text/fen_text.h"
#include "formats/text/knight_text.h"
#include "knight/notation.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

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
    case SceneFault::WrapOnEndlessBoard:
        return u"wrap"_s;
    default:
        return u"piece"_s;
    }
}

Point squareOption(const QString& option, const QString& value, const Scene& scene) {
    if (!scene.board && parseChessSquare(value.toStdString())) {
        throw badOption(option, value, u"a square is written as in chess only on a board: add --board WxH"_s);
    }
    return readOption(option, value, readSquare);
}

Point firstOpenSquare(const Scene& scene) {
    for (const Point square : scene.squares()) {
        if (!scene.blocked.contains(square)) {
            return square;
        }
    }
    throw Refusal(u"--block: every square is blocked"_s);
}

} // namespace

QList<QCommandLineOption> sceneOptions(const QList<QCommandLineOption>& own, const QString& boardHelp) {
    return QList<QCommandLineOption>{{u"piece"_s, u"The piece, as described above"_s, u"P"_s}} + own +
           QList<QCommandLineOption>{
               {u"board"_s, boardHelp, u"WxH"_s},
               {u"wrap"_s, u"Join the board's left and right edges (x), top and bottom (y), or both (xy)"_s,
                u"AXES"_s},
               {u"block"_s, u"A square that cannot be landed on. May be repeated"_s, u"X,Y"_s},
               {u"fen"_s, u"A chess position, in place of --board. Its men are blocked squares"_s, u"FEN"_s},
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
           "  Betza notation, such as WF, fhN, NN, nN (lame), R4 (at most 4 steps), pR or gQ (hopping),\n"
           "    and [F?R] or [F-W] (bent: it may stop at the corner, or must go on)\n"
           "A rider repeats its step until something is in the way. It needs --board unless it has a range,\n"
           "and a hopper always does. On a board, a square may be written as in chess: e2 is 5,2."_s;
}

void requireOptions(const QCommandLineParser& arguments, const QStringList& names) {
    for (const QString& name : names) {
        if (!arguments.isSet(name) && !(name == u"board" && arguments.isSet(u"fen"_s))) {
            throw Refusal(u"--%1: this option is required. See --help."_s.arg(name));
        }
    }
}

Scene sceneFrom(const QCommandLineParser& arguments, const Console& console, DefaultStart defaultStart) {
    const QStringList given = arguments.optionNames();
    const auto read = [&](const QString& option, auto reader) {
        return readOption(option, arguments.value(option), reader);
    };
    Scene scene;
    const auto end = [&](const QString& option, Point otherwise) {
        if (!given.contains(option)) {
            return otherwise;
        }
        scene.chessAxes = scene.chessAxes || parseChessSquare(arguments.value(option).toStdString());
        return squareOption(option, arguments.value(option), scene);
    };
    scene.piece = read(u"piece"_s, readPiece);
    scene.wrap = given.contains(u"wrap") ? read(u"wrap"_s, readWrap) : Wrap{};
    if (given.contains(u"board")) {
        scene.board = read(u"board"_s, readBoardSize);
        scene.start = {1, 1};
    }
    if (given.contains(u"fen")) {
        const auto position = read(u"fen"_s, FenPosition::in);
        if (!position || scene.board) {
            throw badOption(u"fen"_s, arguments.value(u"fen"_s),
                            position ? u"it gives the board, so leave out --board"_s
                                     : u"expected ranks such as 8/8/3k4/8"_s);
        }
        scene = position->sceneFor(scene).with(&Scene::wrap, scene.wrap);
    }
    for (const QString& value : arguments.values(u"block"_s)) {
        const Point square = squareOption(u"block"_s, value, scene);
        if (!scene.squares().contains(square)) {
            throw badOption(u"block"_s, value, u"the square is off the board"_s);
        }
        scene.blocked.insert(square);
    }
    const bool startsAnywhere = scene.board && defaultStart == DefaultStart::AnyOpen;
    scene.start = end(u"from"_s, startsAnywhere ? firstOpenSquare(scene) : scene.start);
    scene.target = end(u"to"_s, scene.start);
    scene.takeMenOffTheEnds();
    if (const auto fault = scene.fault()) {
        const QString option = given.contains(optionBehind(*fault)) ? optionBehind(*fault) : u"block"_s;
        const bool needsBoard =
            fault == SceneFault::RiderOnEndlessBoard || fault == SceneFault::WrapOnEndlessBoard;
        throw Refusal(u"--%1: %2%3"_s.arg(option, describe(*fault, scene),
                                          needsBoard ? u": add --board WxH"_s : QString()));
    }
    for (const QString& note : notesOnPiece(arguments.value(u"piece"_s))) {
        console.err << "--piece: note: " << note << '\n';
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
