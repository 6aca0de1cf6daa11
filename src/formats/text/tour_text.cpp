#include "formats/text/tour_text.h"

#include "formats/text/knight_text.h"

#include <QStringList>

#include <span>

namespace linkleap {
namespace {

class TourText {
    Q_DECLARE_TR_FUNCTIONS(TourText)

public:
    static QString listOf(const TourObstacle& obstacle, bool asInChess) {
        constexpr std::size_t mostNamed = 4;
        QStringList names;
        for (const Point square :
             std::span(obstacle.squares).first(std::min(mostNamed, obstacle.squares.size()))) {
            names += squareText(square, asInChess);
        }
        const QString list = names.join(u' ');
        return obstacle.count > names.size()
                   ? filled(tr("%1 and %2 more"), list, obstacle.count - names.size())
                   : list;
    }

    static QString sentence(const TourObstacle& obstacle, const QString& squares) {
        using Kind = TourObstacle::Kind;
        switch (obstacle.kind) {
        case Kind::TooFewSquares:
            return tr("Too few squares are open: a tour needs one, and a closed tour three.");
        case Kind::Stuck:
            return tr("The piece has no move to a square that is left.");
        case Kind::NoWayHome:
            return tr("No move leads back to the start from a square that the tour could end on.");
        case Kind::Apart:
            return tr("No move joins these squares to the others left to visit: %1.").arg(squares);
        case Kind::OneWay:
            return tr("The piece cannot get to these squares, or from them to the tour's end: %1.")
                .arg(squares);
        case Kind::UnequalColours:
            return filled(tr("The moves alternate between two colours of square, but %1 of one colour are "
                             "left to visit and only %2 of the other."),
                          obstacle.count, obstacle.fewer);
        case Kind::WrongColour:
            return tr("The moves alternate between two colours of square, so the tour would have to start or "
                      "end on the wrong colour.");
        case Kind::DeadEnds:
            return tr("There are more dead ends than the tour has ends to spare: %1.").arg(squares);
        case Kind::MiscolouredEnds:
            return tr("The moves alternate colours, so the tour cannot have its ends on these dead ends: %1.")
                .arg(squares);
        case Kind::OuterLines:
            return tr("No move joins two squares of the two outer lines, so they would have to be every "
                      "second stop. But every second stop has the same colour, and they do not.");
        case Kind::Crowded:
            return tr("These squares share too few neighbours for each to have a way in and a way out: %1.")
                .arg(squares);
        case Kind::Exhausted:
            break;
        }
        return tr("A complete search has ruled out every way.");
    }
};

} // namespace

QString describe(const TourObstacle& obstacle, bool asInChess) {
    return TourText::sentence(obstacle, TourText::listOf(obstacle, asInChess));
}

} // namespace linkleap
