#include "formats/page/page_words.h"

#include "linkup/rules/traits.h"

using namespace Qt::StringLiterals;

namespace linkleap {

QJsonObject PageWords::all() {
    return {{u"language"_s, language()},
            {u"openInBrowser"_s, tr("This is a game, and a preview cannot play it. Open the file in a web "
                                    "browser, such as Chrome or Safari.")},
            {u"stars"_s, tr("Stars")},
            {u"levels"_s, tr("Levels")},
            {u"tilesLeft"_s, tr("Tiles")},
            {u"time"_s, tr("Time")},
            {u"misses"_s, tr("Misses")},
            {u"undo"_s, tr("Undo")},
            {u"restart"_s, tr("Restart")},
            {u"hint"_s, tr("Hint")},
            {u"newDeal"_s, tr("New deal")},
            {u"zoom"_s, tr("Zoom")},
            {u"rules"_s, tr("Rules")},
            {u"close"_s, tr("Close")},
            {u"levelNumber"_s, tr("Level %1")},
            {u"dealNumber"_s, tr("Deal %1")},
            {u"locked"_s, tr("Win an earlier level to open this one.")},
            {u"starCount"_s, tr("Stars: %1 of 3")},
            {u"tileAt"_s, tr("%1, column %2, row %3")},
            {u"faceDown"_s, tr("face-down tile")},
            {u"iced"_s, tr("%1, under ice")},
            {u"underLock"_s, tr("%1, under lock %2")},
            {u"isKey"_s, tr("%1, key %2")},
            {u"heldByIce"_s, refusalFor(Hold::Ice)},
            {u"heldByLock"_s, refusalFor(Hold::Lock)},
            {u"selected"_s, tr("Selected %1.")},
            {u"removed"_s, tr("Pair removed. Tiles left: %1.")},
            {u"undone"_s, tr("Taken back. Tiles left: %1.")},
            {u"tooManyTurns"_s, tr("Too many turns: this link needs %1, and the limit is %2.")},
            {u"tooManyMoves"_s, tr("Too many moves: this link needs %1, and the limit is %2.")},
            {u"shutIn"_s, tr("No line joins them: one is shut in.")},
            {u"noRoute"_s, tr("The piece cannot get from one to the other.")},
            {u"notAPair"_s, tr("Not a pair")},
            {u"rightButBlocked"_s, tr("Right, but blocked. %1")},
            {u"safeHint"_s, tr("Take these two, and the board can still be cleared.")},
            {u"plainHint"_s, tr("These two link. Whether a win follows is not known.")},
            {u"linkThese"_s, tr("Link %1 with %2.")},
            {u"stuck"_s, tr("No pair can be linked.")},
            {u"lost"_s, tr("This board cannot be cleared. See how far you get.")},
            {u"goBack"_s, tr("Go back")},
            {u"winnableAgain"_s, tr("From here the board can be cleared.")},
            {u"cleared"_s, tr("Cleared!")},
            {u"packCleared"_s, tr("Every level cleared!")},
            {u"result"_s, tr("Result")},
            {u"missCount"_s, tr("Misses: %1")},
            {u"timeTaken"_s, tr("Time: %1")},
            {u"withHelp"_s, tr("With help")},
            {u"missedPairs"_s, tr("Missed pairs")},
            {u"practise"_s, tr("Practise these")},
            {u"practiseMore"_s, tr("Practise the rest")},
            {u"practice"_s, tr("Practice")},
            {u"practiceRule"_s, tr("Match each tile on the left with one on the right.")},
            {u"nextLevel"_s, tr("Next level")},
            {u"playAgain"_s, tr("Play again")},
            {u"copyResult"_s, tr("Copy result")},
            {u"copied"_s, tr("Copied")},
            {u"turned"_s, tr("The board has been turned to fit this screen.")},
            {u"keys"_s, tr("Keys: arrows move, Enter picks, H gives a hint and Ctrl+Z undoes.")},
            {u"madeWith"_s, tr("Made with Linkleap")}};
}

QString PageWords::language() {
    //: This language's locale code, with a hyphen: "de", or "pt-BR".
    return tr("en");
}

QStringList PageWords::rulesOf(const Rules& rules) {
    const bool isRook = linksByRook(rules);
    const int most = rules.segments;
    QStringList sentences;
    if (most == Rules::anySegments) {
        sentences << (isRook ? tr("Link matching tiles by a line through empty cells.")
                             : tr("Link matching tiles by any number of this piece's moves."));
    } else if (most == 1) {
        sentences << (isRook ? tr("Link matching tiles by a straight line.")
                             : tr("Link matching tiles by one move of this piece."));
    } else if (!isRook) {
        sentences << tr("Link matching tiles by at most %1 moves of this piece.").arg(most);
    } else if (most == 2) {
        sentences << tr("Link matching tiles by a line with at most one turn.");
    } else if (most == 3) {
        sentences << tr("Link matching tiles by a line with at most two turns.");
    } else {
        sentences << tr("Link matching tiles by a line with at most %1 turns.").arg(most - 1);
    }
    if (rules.border == Border::Closed) {
        sentences << tr("A link stays inside the fence.");
    } else if (most > 1) {
        sentences << (isRook
                          ? tr("A link crosses only empty cells, and may go round the outside of the board.")
                          : tr("On its way the piece stops only on empty cells, or just outside the board."));
    }
    if (!tilesStayPut(rules)) {
        sentences << tr("After a pair goes, tiles slide the way that the arrows point.");
    }
    return sentences;
}

QStringList PageWords::marksOf(Specials specials) {
    QStringList sentences;
    if (specials.ice) {
        sentences << tr("Ice breaks when a tile beside it goes.");
    }
    if (specials.locks) {
        sentences << tr("A lock opens when every tile with its key has gone.");
    }
    if (specials.hidden) {
        sentences << tr("A face-down tile shows its face while it is picked.");
    }
    return sentences;
}

QString PageWords::refusalFor(Hold hold) {
    return hold == Hold::Ice ? tr("Under ice: first clear a tile beside it")
                             : tr("Locked: first clear the tiles with its key");
}

QString PageWords::photoName(int number) {
    return tr("photo %1").arg(number);
}

} // namespace linkleap
