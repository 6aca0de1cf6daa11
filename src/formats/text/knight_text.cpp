#include "formats/text/knight_text.h"

#include "formats/text/text_reader.h"
#include "knight/notation.h"
#include "solver/invariant.h"
#include "solver/moves.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

class KnightText {
    Q_DECLARE_TR_FUNCTIONS(KnightText)

public:
    static QString cause(const PieceError& error);
    static QString cause(SceneFault fault, const Scene& scene);
    static QString words(const PieceNote& note);
    static QString words(const Invariant& invariant, const Scene& scene);

private:
    static QString badJump(const Scene& scene, const std::vector<Point>& squares, std::size_t legal);
};

QString KnightText::badJump(const Scene& scene, const std::vector<Point>& squares, std::size_t legal) {
    if (legal >= longestWalk) {
        return tr("at most %1 moves can be made by hand").arg(longestWalk);
    }
    const Point from = legal == 0 ? scene.start : squares[legal - 1];
    const Point to = squares[legal];
    const Terrain terrain = scene.terrain();
    const bool isAMove =
        scene.squares().contains(to) && TerrainMoves(scene.piece, terrain).isOneMove(from, to);
    const QString words = isAMove ? tr("jump %1, from %2 to %3, lands on a square for the second time")
                          : terrain.isOpen(to)
                              ? tr("jump %1, from %2 to %3, is not a move that the piece can make")
                              : tr("jump %1, from %2 to %3, lands on a blocked square or off the board");
    return filled(words, legal + 1, squareText(from, scene.chessAxes), squareText(to, scene.chessAxes));
}

QString KnightText::cause(const PieceError& error) {
    using Kind = PieceError::Kind;
    const QString part = excerpt(std::string_view(error.part));
    switch (error.kind) {
    case Kind::Empty:
        return tr("no piece is given: expected a name, Betza notation, or moves such as 1,2 2,1");
    case Kind::UnknownName:
        return error.suggestion.empty()
                   ? tr("unknown piece %1: expected a name such as knight, Betza notation, or moves such as "
                        "1,2 2,1")
                         .arg(part)
                   : tr("unknown piece %1: did you mean %2?").arg(part, excerpt(error.suggestion));
    case Kind::BadVector:
        return tr("expected a move such as 1,2 at %1").arg(part);
    case Kind::MoveTooLong:
        return filled(tr("the move %2 is too long: each part must be from -%1 to %1"), longestMove, part);
    case Kind::TooManyMoves:
        return filled(tr("the piece has %1 moves, and the limit is %2"), QString::fromStdString(error.part),
                      mostMoves);
    case Kind::UnknownLetter:
        return tr("%1 is not Betza notation: the atoms are W F D N A H C Z G K R B Q, and the directions f b "
                  "l r v s h")
            .arg(part);
    case Kind::UnsupportedModifier:
        return tr("the Betza modifier %1 is not supported: the modifiers are n p g m c i e").arg(part);
    case Kind::MissingAtom:
        return tr("the Betza prefix %1 needs an atom after it, such as N").arg(part);
    case Kind::NoSuchDirection:
        return tr("the directions in %1 pick no move").arg(part);
    case Kind::BadBend:
        return tr("expected a bent move such as [F?R], not %1: it has one of W F D A, then ? or -, then one "
                  "of W F R B")
            .arg(part);
    }
    return {};
}

QString KnightText::cause(SceneFault fault, const Scene& scene) {
    const QString size = scene.board ? boardSizeText(*scene.board) : QString();
    const auto name = [&](Point square) { return squareText(square, scene.chessAxes); };
    switch (fault) {
    case SceneFault::TooManyMoves:
        return cause({PieceError::Kind::TooManyMoves, std::to_string(scene.piece.moves.size())});
    case SceneFault::MoveTooLong:
        return tr("each part of a move must be from -%1 to %1").arg(longestMove);
    case SceneFault::BoardSize:
        return tr("each side of a board must be from 1 to %1").arg(widestKnightBoard);
    case SceneFault::RiderOnEndlessBoard:
        return scene.piece.hops() ? tr("a piece that hops needs a bounded board")
                                  : tr("a rider needs a bounded board");
    case SceneFault::WrapOnEndlessBoard:
        return tr("only a bounded board has edges to join");
    case SceneFault::SquareTooFar:
        return tr("each coordinate must be from -10^15 to 10^15");
    case SceneFault::StartOffBoard:
        return tr("the start %1 is off the %2 board, which runs from %3 to %4")
            .arg(name(scene.start), size, name({1, 1}), name(scene.squares().max));
    case SceneFault::TargetOffBoard:
        return tr("the target %1 is off the %2 board, which runs from %3 to %4")
            .arg(name(scene.target), size, name({1, 1}), name(scene.squares().max));
    case SceneFault::StartBlocked:
        return tr("the start %1 is on a blocked square").arg(name(scene.start));
    case SceneFault::TargetBlocked:
        return tr("the target %1 is on a blocked square").arg(name(scene.target));
    case SceneFault::TooManyBlocked:
        return tr("at most %1 squares can be blocked").arg(mostBlockedSquares);
    case SceneFault::IllegalWalk:
        return badJump(scene, scene.walk, scene.legalWalkJumps());
    case SceneFault::IllegalTour:
        return scene.board ? badJump(scene, scene.tour, scene.legalTourJumps())
                           : tr("a tour needs a bounded board");
    }
    return {};
}

QString KnightText::words(const PieceNote& note) {
    const QString term = excerpt(std::string_view(note.term));
    switch (note.kind) {
    case PieceNote::Kind::OnlyCaptures:
        return tr("%1 only captures, so no route uses it.").arg(term);
    case PieceNote::Kind::OnlyFirstMove:
        return tr("%1 is left out, as no move here is a first move.").arg(term);
    case PieceNote::Kind::EnPassant:
        return tr("%1 is left out, as there is no en passant.").arg(term);
    case PieceNote::Kind::LameRider:
        return tr("The n of %1 is left out, as only a leap can be lame.").arg(term);
    }
    return {};
}

/// "x + 2y".
QString sumText(Point weights) {
    const auto term = [](Coord weight, const QString& letter) {
        return std::abs(weight) == 1 ? letter : QString::number(std::abs(weight)) + letter;
    };
    const QString x = term(weights.x, u"x"_s);
    const QString y = term(weights.y, u"y"_s);
    if (weights.x == 0 || weights.y == 0) {
        return weights.x == 0 ? y : x;
    }
    return weights.x < 0 ? u"%1 - %2"_s.arg(y, x) : u"%1 %2 %3"_s.arg(x, weights.y < 0 ? u"-"_s : u"+"_s, y);
}

QString KnightText::words(const Invariant& invariant, const Scene& scene) {
    const QString sum = sumText(invariant.weights);
    const Coord kept = invariant.at(scene.start);
    if (invariant.modulus == 2) {
        return (kept == 0 ? tr("%1 stays even, but is odd at the target")
                          : tr("%1 stays odd, but is even at the target"))
            .arg(sum);
    }
    return filled(tr("%1 always leaves %2 when divided by %3, but leaves %4 at the target"), sum, kept,
                  invariant.modulus, invariant.at(scene.target));
}

InputError notASquare(const QString& quoted) {
    return {0, KnightText::tr("expected a square such as 3,-4, not %1").arg(quoted)};
}

Point withinLimit(Point square) {
    if (!allSquares.contains(square)) {
        throw InputError(0, describe(SceneFault::SquareTooFar, {}));
    }
    return square;
}

} // namespace

Piece readPiece(const QString& text) {
    ParsedPiece parsed = parsePiece(text.toStdString());
    if (const auto* error = std::get_if<PieceError>(&parsed)) {
        throw InputError(0, KnightText::cause(*error));
    }
    return std::get<Piece>(std::move(parsed));
}

QStringList notesOnPiece(const QString& text) {
    std::vector<PieceNote> notes;
    QStringList sentences;
    if (std::holds_alternative<Piece>(parsePiece(text.toStdString(), &notes))) {
        for (const PieceNote& note : notes) {
            sentences.append(KnightText::words(note));
        }
    }
    sentences.removeDuplicates();
    return sentences;
}

Wrap readWrap(const QString& text) {
    const QString axes = text.trimmed().toLower();
    if (!QStringList{u"x"_s, u"y"_s, u"xy"_s, u"yx"_s, u"none"_s}.contains(axes)) {
        throw InputError(0, KnightText::tr("expected x, y, xy or none, not %1").arg(excerpt(text)));
    }
    return {axes.contains(u'x'), axes.contains(u'y')};
}

Point readSquare(const QString& text) {
    const auto square = parseSquare(text.toStdString());
    if (!square) {
        throw notASquare(excerpt(text));
    }
    return withinLimit(*square);
}

std::vector<Point> readSquares(const QString& text) {
    const std::string utf8 = text.toStdString();
    auto parsed = parsePoints(utf8);
    if (const auto* rest = std::get_if<std::string_view>(&parsed)) {
        throw notASquare(excerpt(*rest));
    }
    std::ranges::for_each(std::get<0>(parsed), withinLimit);
    return std::get<0>(std::move(parsed));
}

Point readBoardSize(const QString& text) {
    const QStringList sides = text.toLower().replace(u'×', u'x').split(u'x');
    const auto side = [&](qsizetype index) {
        return parseInteger(sides.value(index).trimmed().toStdString());
    };
    if (sides.size() != 2 || !side(0) || !side(1)) {
        throw InputError(0, KnightText::tr("expected a size such as 8x8, not %1").arg(excerpt(text)));
    }
    const Point size{*side(0), *side(1)};
    if (!Rect{{1, 1}, {widestKnightBoard, widestKnightBoard}}.contains(size)) {
        throw InputError(0, describe(SceneFault::BoardSize, {}));
    }
    return size;
}

QString describe(SceneFault fault, const Scene& scene) {
    return KnightText::cause(fault, scene);
}

QString describeInvariant(const Scene& scene) {
    const auto invariant = invariantBetween(scene.piece, scene.terrain(), scene.start, scene.target);
    return invariant ? KnightText::words(*invariant, scene) : QString();
}

QString boardSizeText(Point size) {
    return u"%1x%2"_s.arg(size.x).arg(size.y);
}

QString squareText(Point square, bool asInChess) {
    return QString::fromStdString(asInChess && square.x > 0 && square.y > 0
                                      ? fileName(square.x) + std::to_string(square.y)
                                      : pointText(square));
}

} // namespace linkleap
