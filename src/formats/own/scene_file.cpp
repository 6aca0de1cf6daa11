#include "formats/own/scene_file.h"

#include "formats/text/knight_text.h"
#include "formats/text/rule_names.h"
#include "formats/text/text_reader.h"
#include "knight/notation.h"

#include <QRegularExpression>

#include <map>
#include <sstream>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QStringView heading = u"linkleap scene";
constexpr int newestSceneVersion = 3;

class SceneReader {
    Q_DECLARE_TR_FUNCTIONS(SceneReader)

public:
    explicit SceneReader(const QByteArray& content) : source_(content.toStdString()), text_(source_) {}

    /// The next line that is not blank or a comment, with its spaces tidied. Empty at the end.
    QString nextLine() {
        while (const auto bytes = text_.readLine()) {
            QString line = QString::fromUtf8(bytes->data(), std::ssize(*bytes)).remove(u'\x1A').simplified();
            if (!line.isEmpty() && !line.startsWith(u"//")) {
                return line;
            }
        }
        return {};
    }

    Scene read() {
        readHeading();
        for (QString line = nextLine(); !line.isEmpty(); line = nextLine()) {
            try {
                readSetting(line);
            } catch (const InputError& error) {
                throw text_.error(error.cause());
            }
        }
        for (const QString& name : {u"piece"_s, u"start"_s, u"target"_s}) {
            if (!lines_.contains(name)) {
                throw InputError(0, tr("the scene has no %1 line").arg(excerpt(name)));
            }
        }
        if (const auto fault = scene_.fault()) {
            throw InputError(lines_[settingBehind(*fault)], describe(*fault, scene_));
        }
        return scene_;
    }

private:
    static QString settingBehind(SceneFault fault) {
        switch (fault) {
        case SceneFault::StartOffBoard:
        case SceneFault::StartBlocked:
            return u"start"_s;
        case SceneFault::TargetOffBoard:
        case SceneFault::TargetBlocked:
            return u"target"_s;
        case SceneFault::TooManyBlocked:
            return u"blocked"_s;
        case SceneFault::IllegalWalk:
            return u"walk"_s;
        case SceneFault::IllegalTour:
            return u"tour"_s;
        case SceneFault::WrapOnEndlessBoard:
            return u"wrap"_s;
        default:
            return u"piece"_s;
        }
    }

    void readHeading() {
        const QString line = nextLine();
        bool isNumber = false;
        const qlonglong number = line.mid(heading.size()).toLongLong(&isNumber);
        if (!line.startsWith(heading, Qt::CaseInsensitive) || !isNumber || number < 1) {
            throw text_.error(tr("expected \"linkleap scene 1\", not %1").arg(excerpt(line)));
        }
        if (number > newestSceneVersion) {
            throw text_.error(tr("the scene is of format %1, and needs a newer Linkleap").arg(number));
        }
    }

    void readSetting(const QString& line) {
        if (!line.contains(u':')) {
            throw InputError(0, tr("expected a setting such as \"start: 0,0\", not %1").arg(excerpt(line)));
        }
        const QString name = line.section(u':', 0, 0).trimmed().toLower();
        const QString value = line.section(u':', 1).trimmed();
        if (!lines_.emplace(name, text_.lineNumber()).second && name != u"blocked" && name != u"walk" &&
            name != u"tour" && name != u"man") {
            throw InputError(0, tr("%1 is given twice").arg(excerpt(name)));
        }
        if (name == u"piece") {
            scene_.piece = readPiece(value);
            scene_.notation = otherCapturesOf(value.toStdString()) ? value.toStdString() : std::string();
        } else if (name == u"board") {
            scene_.board = value.toLower() == u"endless" ? std::nullopt : std::optional(readBoardSize(value));
        } else if (name == u"start") {
            scene_.start = readSquare(value);
        } else if (name == u"target") {
            scene_.target = readSquare(value);
        } else if (name == u"blocked") {
            block(readSquares(value));
        } else if (name == u"man") {
            readMen(value);
        } else if (name == u"walk") {
            std::ranges::copy(readSquares(value), std::back_inserter(scene_.walk));
        } else if (name == u"tour") {
            std::ranges::copy(readSquares(value), std::back_inserter(scene_.tour));
        } else if (name == u"tour-kind") {
            scene_.tourIsClosed = isSecond(value, u"open"_s, u"closed"_s);
        } else if (name == u"wrap") {
            scene_.wrap = readWrap(value);
        } else if (name == u"axes") {
            scene_.chessAxes = isSecond(value, u"numbers"_s, u"chess"_s);
        } else if (name == u"puzzle") {
            scene_.puzzle = readPuzzle(value);
        } else {
            throw InputError(0, tr("unknown setting %1").arg(excerpt(name)));
        }
    }

    void block(const std::vector<Point>& squares) {
        scene_.blocked.insert(squares.begin(), squares.end());
        if (scene_.blocked.size() > mostBlockedSquares) {
            throw InputError(0, describe(SceneFault::TooManyBlocked, scene_));
        }
    }

    void readMen(const QString& value) {
        static const QRegularExpression manLetter(uR"(^\+?[A-Za-z]$)"_s);
        const QString letter = value.section(u' ', 0, 0);
        if (!manLetter.match(letter).hasMatch()) {
            throw InputError(
                0, tr("expected a man's letter and his squares, such as K 5,1, not %1").arg(excerpt(value)));
        }
        const std::vector<Point> squares = readSquares(value.section(u' ', 1));
        block(squares);
        for (const Point square : squares) {
            scene_.men[square] = letter.toStdString();
        }
    }

    static bool isSecond(const QString& value, const QString& first, const QString& second) {
        if (value.toLower() != first && value.toLower() != second) {
            throw InputError(0, tr("expected %1 or %2, not %3").arg(first, second, excerpt(value)));
        }
        return value.toLower() == second;
    }

    static PuzzleId readPuzzle(const QString& value) {
        const auto level = lookUp<PuzzleLevel>(puzzleLevelNames, value.section(u' ', 0, 0));
        bool isNumber = false;
        const uint seed = value.section(u' ', 1, 1).toUInt(&isNumber);
        const QString rest = value.section(u' ', 2).toLower();
        if (!level || !isNumber || !(rest.isEmpty() || rest == u"own")) {
            throw InputError(0, tr("expected easy, medium or hard and a number, not %1").arg(excerpt(value)));
        }
        return {*level, seed, !rest.isEmpty()};
    }

    std::istringstream source_;
    TextReader text_;
    Scene scene_;
    /// Where each setting was first given.
    std::map<QString, std::int64_t> lines_;
};

template <class Squares>
void writeSquares(std::string& text, std::string_view name, const Squares& squares) {
    constexpr std::size_t perLine = 12;
    std::size_t written = 0;
    for (const Point square : squares) {
        text.append(written % perLine == 0 ? name : "").append(" ").append(pointText(square));
        ++written;
        text.append(written % perLine == 0 || written == squares.size() ? "\n" : "");
    }
}

} // namespace

bool isSceneFile(const QByteArray& content) {
    constexpr qsizetype enough = 4096;
    return SceneReader(content.left(enough)).nextLine().startsWith(heading, Qt::CaseInsensitive);
}

Scene readScene(const QByteArray& content) {
    return SceneReader(content).read();
}

QByteArray writeScene(const Scene& scene) {
    const auto name = nameOf(scene.piece);
    const QString board = scene.board ? boardSizeText(*scene.board) : u"endless"_s;
    QString settings = u"%1 %2\npiece: %3\nboard: %4\nstart: %5\ntarget: %6\n"_s.arg(
        heading, QString::number(newestSceneVersion),
        QString::fromStdString(!scene.notation.empty() ? scene.notation
                               : name                  ? std::string(*name)
                                                       : vectorText(scene.piece)),
        board, squareText(scene.start), squareText(scene.target));
    if (scene.puzzle) {
        settings += u"puzzle: %1 %2%3\n"_s.arg(nameIn(puzzleLevelNames, scene.puzzle->level),
                                               QString::number(scene.puzzle->seed),
                                               scene.puzzle->hasOwnPiece ? u" own"_s : QString());
    }
    std::string text = settings.toStdString();
    if (scene.wrap.any()) {
        text.append("wrap: ").append(scene.wrap.x ? "x" : "").append(scene.wrap.y ? "y" : "").append("\n");
    }
    text.append(scene.chessAxes ? "axes: chess\n" : "")
        .append(scene.tourIsClosed ? "tour-kind: closed\n" : "");
    std::map<std::string, std::vector<Point>> blockedByLine;
    for (const Point square : scene.blocked) {
        const auto man = scene.men.find(square);
        blockedByLine[man == scene.men.end() ? "blocked:" : "man: " + man->second].push_back(square);
    }
    for (const auto& [opening, squares] : blockedByLine) {
        writeSquares(text, opening, squares);
    }
    writeSquares(text, "walk:", scene.walk);
    writeSquares(text, "tour:", scene.tour);
    return QByteArray::fromStdString(text);
}

} // namespace linkleap
