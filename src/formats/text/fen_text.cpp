#include "formats/text/fen_text.h"

#include "formats/text/knight_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The ranks, from the top. They begin the text, or follow the word FEN.
QStringList ranksIn(const QString& text) {
    static const QRegularExpression placement(
        uR"((?:\A[\s"'`]*|fen\b[\s"'=:/]*)([a-z\d+~*]++(?:/[a-z\d+~*]*+)++)(?![^\s"'`\[_]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return placement.match(text).captured(1).split(u'/', Qt::SkipEmptyParts);
}

} // namespace

Coord FenPosition::readRank(const QString& rank, Coord y) {
    // A tilde after a man says that he was promoted from a pawn.
    static const QRegularExpression part(uR"((\d+)|(\+?[A-Za-z])~?|(\*)|.)"_s);
    Coord width = 0;
    for (auto parts = part.globalMatch(rank); parts.hasNext() && width <= widestKnightBoard;) {
        const QRegularExpressionMatch found = parts.next();
        if (found.hasCaptured(1)) {
            width += found.capturedLength() > 4 ? widestKnightBoard + 1 : found.captured().toInt();
        } else if (found.hasCaptured(2) || found.hasCaptured(3)) {
            blocked.insert({++width, y});
            if (found.hasCaptured(2)) {
                men[{width, y}] = found.captured(2).toStdString();
            }
        } else {
            throw InputError(0,
                             filled(tr("rank %1 of the FEN has a stray %2"), y, excerpt(found.captured())));
        }
    }
    if (blocked.size() > mostBlockedSquares) {
        throw InputError(0, describe(SceneFault::TooManyBlocked, {}));
    }
    if (width < 1 || std::max(width, y) > widestKnightBoard) {
        throw InputError(0, describe(SceneFault::BoardSize, {}));
    }
    return width;
}

std::optional<FenPosition> FenPosition::in(const QString& text) {
    QStringList ranks = ranksIn(text);
    if (ranks.size() < 2) {
        return std::nullopt;
    }
    FenPosition position{{0, ranks.size()}};
    position.size.x = FenPosition().readRank(ranks.first(), ranks.size());
    // Lichess writes the men in hand as a ninth rank.
    if (position.size == Point{8, 9} && FenPosition().readRank(ranks.last(), 1) != position.size.x &&
        std::ranges::all_of(ranks.last(), [](QChar letter) { return letter.isLetter(); })) {
        ranks.removeLast();
        --position.size.y;
    }
    for (Coord y = position.size.y; const QString& rank : ranks) {
        if (const Coord width = position.readRank(rank, y); width != position.size.x) {
            throw InputError(0, filled(tr("rank %1 of the FEN is %2 squares wide, but its top rank is %3"), y,
                                       width, position.size.x));
        }
        --y;
    }
    if (std::ssize(position.blocked) == position.size.x * position.size.y) {
        throw InputError(0, tr("the FEN has no open square"));
    }
    return position;
}

bool FenPosition::isFile(const QString& text) {
    static const QRegularExpression start(
        uR"(\A\s*+(?:[^\s,;/]++(?:/[^\s,;/]++)++(?: ++[wb](?:\s|\z)|\s*+\z)|(?:\[.*+\s*+)*?\[FEN "))"_s);
    static const QRegularExpression openSquares(u"\\d"_s);
    const QString head = text.left(1 << 16);
    if (!start.match(head).hasMatch() || head.trimmed().contains(u'\t')) {
        return false;
    }
    const QStringList ranks = ranksIn(head);
    return ranks.size() > 3 && ranks.join(u'/').contains(openSquares);
}

Scene FenPosition::sceneFor(const Scene& other) const {
    Scene scene;
    scene.piece = other.piece;
    scene.notation = other.notation;
    scene.board = size;
    scene.chessAxes = true;
    scene.blocked = blocked;
    scene.men = men;
    const auto nearestOpen = [&](Point wanted, std::optional<Point> taken) {
        wanted = clamped(wanted, scene.squares());
        for (Coord reach = 0;; reach += reach / 8 + 1) {
            for (const Point square : Rect{wanted, wanted}.grown(reach).intersected(scene.squares())) {
                if (!blocked.contains(square) && square != taken) {
                    return square;
                }
            }
        }
    };
    const bool staysApart = other.start != other.target && std::ssize(blocked) + 1 < size.x * size.y;
    scene.start = nearestOpen(other.start, std::nullopt);
    scene.target = nearestOpen(other.target, staysApart ? std::optional(scene.start) : std::nullopt);
    return scene;
}

} // namespace linkleap
