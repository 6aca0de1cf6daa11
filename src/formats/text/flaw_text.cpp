#include "formats/text/flaw_text.h"

#include "formats/text/wording.h"

namespace linkleap {

QString flawText(Flaw flaw, const Rules& rules) {
    switch (flaw) {
    case Flaw::OddCount:
        return FileText::tr("Tiles go in pairs, and these leave one over.");
    case Flaw::OddRoom:
        return rules.link.isRook() ? FileText::tr("Walls shut off some tiles that cannot all be paired.")
                                   : FileText::tr("This piece keeps to its own cells, as a bishop keeps its "
                                                  "colour, and the tiles there cannot all be paired.");
    case Flaw::NeverFreed:
        return FileText::tr("Some tiles are never freed. Ice needs a neighbour that can go, and a key must "
                            "not wait for its own lock.");
    case Flaw::SpareColour:
        return FileText::tr(
            "Each link joins a light cell to a dark one, as on a chessboard, and one colour has more tiles.");
    case Flaw::OutOfReach:
        return FileText::tr("Some tile is out of reach of every partner, even on an empty board.");
    case Flaw::NoFirstMove:
        return FileText::tr("No two tiles link at the start: there is no room to move.");
    case Flaw::AlwaysSticks:
        break;
    }
    return FileText::tr("No order of moves clears the board.");
}

} // namespace linkleap
