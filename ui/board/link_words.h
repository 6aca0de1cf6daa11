#pragma once

#include "linkup/rules/board.h"

#include <QCoreApplication>

namespace linkleap {

/// A link in the words that suit its piece. Players count the turns of a rook's line, which are one fewer
/// than its moves, but the leaps of a knight and the slides of a bishop. Every argument is in moves.
class LinkWords {
    Q_DECLARE_TR_FUNCTIONS(LinkWords)

public:
    explicit LinkWords(Rules rules);

    /// The number that players give to a link of so many moves.
    std::int64_t countOf(std::int64_t moves) const { return unit_ == Unit::Turn ? moves - 1 : moves; }
    /// "Turns" or "Leaps".
    QString unit() const;
    /// "2 turns" or "3 leaps".
    QString amount(std::int64_t moves) const;
    /// "Up to 3 leaps".
    QString limit() const;
    QString piece() const;
    /// The rule in a line, for a piece other than the rook.
    QString pieceRule() const;

    /// "Needs 4 leaps, 3 allowed".
    QString tooLong(std::int64_t moves) const;
    /// To go with the cells that one of the tiles can reach.
    QString noLink(Pair pair) const;

private:
    enum class Unit : std::uint8_t { Turn, Leap, Slide, Move };

    static Unit unitOf(const LinkPiece& link);

    Rules rules_;
    Unit unit_;
};

} // namespace linkleap
