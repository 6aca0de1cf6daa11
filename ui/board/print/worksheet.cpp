#include "board/print/worksheet.h"

#include "board/link_words.h"
#include "linkup/deal/dealer.h"
#include "linkup/rules/game.h"
#include "linkup/rules/traits.h"
#include "shell/style/user_text.h"

namespace linkleap {
namespace {

// A move names tiles where they have fallen to, but paper shows them where they start.
std::vector<int> turnsOf(const Board& board, const std::vector<Pair>& moves) {
    const std::vector<Point> starts = board.tiles();
    std::vector<int> turns(board.bounds().area());
    Game game(board);
    int turn = 0;
    for (const Pair move : moves) {
        ++turn;
        for (const Point cell : {move.first, move.second}) {
            turns[board.bounds().indexOf(starts[*game.tileAt(cell)])] = turn;
        }
        game.perform(move);
    }
    return turns;
}

} // namespace

void Worksheet::solve(std::uint64_t seed, const std::stop_token& stop) {
    Solution solution;
    if (board.undealtCount() > 0) {
        Effort effort(Effort::unlimited, stop);
        Deal deal = dealBoard({.shape = board, .seed = seed}, effort);
        solution = {deal.verdict, std::move(deal.proof)};
        if (deal.verdict == Verdict::Winnable) {
            board = std::move(deal.board);
        }
    } else {
        Effort effort(Effort::oneSecond * 10, stop);
        solution = solveBoard(board, effort);
    }
    verdict = solution.verdict;
    if (verdict == Verdict::Winnable) {
        turns = turnsOf(board, solution.moves);
    }
}

QString Worksheet::pairWords() const {
    const std::vector<int> looks = board.lookCounts();
    const std::vector<int> faces = board.faceCounts();
    bool hasUnlike = false;
    bool hasAlike = false;
    for (Look look = 0; look < std::ssize(looks); ++look) {
        hasUnlike = hasUnlike || (looks[look] > 0 && looks[look] < faces[board.faceOf(look)]);
        hasAlike = hasAlike ||
                   (looks[look] > 1 && (!board.isListed(look) ||
                                        std::ranges::count(board.pairsOf(look), LookPair{look, look}) > 0));
    }
    return !hasUnlike ? tr("two tiles that are alike")
           : hasAlike ? tr("two tiles that are alike or belong together")
                      : tr("two tiles that belong together");
}

QString Worksheet::fallWords() const {
    const auto wordsFor = [](Point pull) {
        return pull == GravityRow::down   ? tr("fall down")
               : pull == GravityRow::up   ? tr("slide up")
               : pull == GravityRow::left ? tr("slide left")
                                          : tr("slide right");
    };
    const GravityRow& row = gravityRow(board.rules.gravity);
    const QString lines = row.firstPull.x == 0 ? tr("columns") : tr("rows");
    if (row.halves == GravityRow::Halves::Uncut) {
        //: %1 is "columns" or "rows", and %2 is such as "fall down"
        return tr("the other tiles in their %1 then %2").arg(lines, wordsFor(row.firstPull));
    }
    const QString phrase = row.halves == GravityRow::Halves::LeftAndRight
                               ? tr("the other tiles in their %1 then %2 in the left half of the board, and "
                                    "%3 in the right half")
                               : tr("the other tiles in their %1 then %2 in the top half of the board, and "
                                    "%3 in the bottom half");
    return phrase.arg(lines, wordsFor(row.firstPull), wordsFor(row.secondPull));
}

QString Worksheet::rules() const {
    const LinkWords words(board.rules);
    const bool isOpen = board.rules.border == Border::Open;
    const bool isLimited = board.rules.segments != Rules::anySegments;
    const QString amount = isLimited ? words.amount(board.rules.segments) : QString();
    QString joining;
    if (linksByRook(board.rules)) {
        const QString line = board.rules.segments == 1 ? tr("a straight line")
                             : isLimited               ? tr("a line of at most %1").arg(amount)
                                                       : tr("a line of any number of turns");
        const QString ground = isOpen ? tr("through empty or cleared spaces, or round the outside")
                                      : tr("through empty or cleared spaces inside the frame");
        //: %1 says which tiles, %2 what kind of line, and %3 where it may run. A full stop is added.
        joining =
            tr("Clear the board a pair at a time, by joining %1 with %2 that runs along rows and columns %3")
                .arg(pairWords(), line, ground);
    } else {
        const QString moves = isLimited ? tr("at most %1").arg(amount) : tr("any number of moves");
        const QString ground = isOpen ? tr("on empty or cleared spaces, or just outside the board")
                                      : tr("on empty or cleared spaces inside the frame");
        //: %1 says which tiles, %2 is such as "at most 3 leaps", %3 names the piece, and %4 says where it may
        //: stop
        joining = tr("Clear the board a pair at a time, by joining %1 with %2 of the piece shown (%3), which "
                     "stops on the way only %4")
                      .arg(pairWords(), moves, isolated(words.piece()), ground);
    }
    //: The rules, and then how tiles fall
    return tilesStayPut(board.rules) ? tr("%1.").arg(joining) : tr("%1; %2.").arg(joining, fallWords());
}

QString Worksheet::marksNote() const {
    QStringList sentences;
    if (Specials::on(board).ice) {
        sentences += tr("A tile with icicles must wait until a tile that shares an edge with it has gone.");
    }
    if (const std::size_t keys = keysInPlay(board).size(); keys > 0) {
        sentences += keys == 1
                         ? tr("A tile with a padlock must wait until every tile with a key has gone.")
                         : tr("A tile with a padlock must wait until every key of the same number has gone.");
    }
    return sentences.join(u' ');
}

QString Worksheet::keyNote() const {
    switch (verdict) {
    case Verdict::Winnable:
        return tilesStayPut(board.rules)
                   ? tr("Tiles with the same number are a pair. Clearing them in this order, from 1, wins.")
                   : tr("Tiles with the same number are a pair, shown where they start. Clearing them in "
                        "this order, from 1, wins.");
    case Verdict::Unwinnable:
        return tr("This board cannot be won, so it has no answer key.");
    case Verdict::Undecided:
        break;
    }
    return tr("Undecided: the search found no way to win this board, and no proof that there is none.");
}

} // namespace linkleap
