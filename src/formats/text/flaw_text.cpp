#include "formats/text/flaw_text.h"

#include <QCoreApplication>

namespace linkleap {

QString flawText(Flaw flaw, const Rules& rules) {
    switch (flaw) {
    case Flaw::OddCount:
        return QCoreApplication::translate("Flaw", "Tiles go in pairs, and these leave one over.");
    case Flaw::OddRoom:
        return rules.link.isRook()
                   ? QCoreApplication::translate("Flaw",
                                                 "Walls shut off some tiles that cannot all be paired.")
                   : QCoreApplication::translate(
                         "Flaw", "This piece keeps to its own cells, as a bishop keeps its colour, "
                                 "and the tiles there cannot all be paired.");
    case Flaw::SpareColour:
        return QCoreApplication::translate(
            "Flaw", "Each link joins a light cell to a dark one, as on a chessboard, and one colour has more "
                    "tiles.");
    case Flaw::OutOfReach:
        return QCoreApplication::translate(
            "Flaw", "Some tile is out of reach of every partner, even on an empty board.");
    case Flaw::NoFirstMove:
        return QCoreApplication::translate("Flaw",
                                           "No two tiles link at the start: there is no room to move.");
    case Flaw::AlwaysSticks:
        break;
    }
    return QCoreApplication::translate("Flaw", "No order of moves clears the board.");
}

} // namespace linkleap
