#include "board/link_words.h"

#include "linkup/rules/traits.h"
#include "shell/pieces/piece_names.h"
#include "solver/geometry.h"

#include <array>

namespace linkleap {

LinkWords::LinkWords(Rules rules) : rules_(std::move(rules)), unit_(unitOf(rules_.link)) {}

LinkWords::Unit LinkWords::unitOf(const LinkPiece& link) {
    const std::vector<Move>& moves = link.piece().moves;
    const auto isStraight = [](const Move& move) { return move.slides && kingLength(move.landing()) == 1; };
    const auto isLeap = [](const Move& move) { return !move.slides && kingLength(move.landing()) > 1; };
    return link.isRook()                            ? Unit::Turn
           : std::ranges::all_of(moves, isLeap)     ? Unit::Leap
           : std::ranges::all_of(moves, isStraight) ? Unit::Slide
                                                    : Unit::Move;
}

QString LinkWords::unit() const {
    const std::array words{tr("Turns"), tr("Leaps"), tr("Slides"), tr("Moves")};
    return words[static_cast<std::size_t>(unit_)];
}

QString LinkWords::amount(std::int64_t moves) const {
    const auto count = static_cast<int>(countOf(moves)); // lupdate skips a call that has a cast in it
    const std::array words{tr("%n turn(s)", nullptr, count), tr("%n leap(s)", nullptr, count),
                           tr("%n slide(s)", nullptr, count), tr("%n move(s)", "of a link", count)};
    return words[static_cast<std::size_t>(unit_)];
}

QString LinkWords::limit() const {
    if (rules_.segments == Rules::anySegments) {
        const std::array words{tr("Any number of turns"), tr("Any number of leaps"),
                               tr("Any number of slides"), tr("Any number of moves")};
        return words[static_cast<std::size_t>(unit_)];
    }
    return countOf(rules_.segments) == 0 ? tr("Straight links only")
                                         : tr("Up to %1").arg(amount(rules_.segments));
}

QString LinkWords::piece() const {
    return PieceNames::titleOf(rules_.link.piece());
}

QString LinkWords::pieceRule() const {
    return rules_.segments == Rules::anySegments
               ? tr("Twins go when the piece gets from one to the other, stopping on the way only on empty "
                    "cells.")
               : tr("Twins go when the piece gets from one to the other in at most %1, stopping on the way "
                    "only on empty cells.")
                     .arg(amount(rules_.segments));
}

QString LinkWords::tooLong(std::int64_t moves) const {
    return tr("Needs %1, %2 allowed").arg(amount(moves)).arg(countOf(rules_.segments));
}

QString LinkWords::noLink(Pair pair) const {
    if (unit_ == Unit::Turn) {
        return tr("No link: this tile is shut in");
    }
    return linksKeepColour(rules_) && taxicabLength(pair.first - pair.second) % 2 == 1
               ? tr("No link: this piece keeps to one colour of the chessboard")
               : tr("No link: this tile gets only to the numbered cells");
}

} // namespace linkleap
