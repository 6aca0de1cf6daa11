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
        case Kind::Lopsided:
            return tr("A half turn of the board takes these squares to blocked ones: %1.").arg(squares);
        case Kind::NoSymmetry:
            return tr("A complete search has shown that no closed tour of this board is symmetric.");
        case Kind::Exhausted:
            break;
        }
        return tr("A complete search has ruled out every way.");
    }

    static QString badSteps(const WholeTour& tour, int firstNumber, bool asInChess) {
        const std::int32_t place = tour.badSteps().front();
        const QString first = filled(tr("No move leads from %1 (square %2) to %3 (square %4)."),
                                     place - 1 + firstNumber, squareText(tour.path()[place - 1], asInChess),
                                     place + firstNumber, squareText(tour.path()[place], asInChess));
        const std::size_t all = tour.badSteps().size();
        return first + u' ' +
               (all == 1 ? tr("All the other steps are moves.")
                         : tr("In all, %1 steps are not moves.").arg(all));
    }

    static QString symmetry(const WholeTour& tour) {
        if (tour.hasQuarterTurn()) {
            return tr("A quarter turn leaves its lines as they are.");
        }
        if (tour.isSymmetric()) {
            return tr("A half turn leaves its lines as they are.");
        }
        return tour.hasMirror() ? tr("Its lines are their own mirror image.") : QString();
    }

    static QString sums(const WholeTour& tour) {
        const auto range = [](const std::vector<std::int64_t>& sums) {
            const auto [least, most] = std::ranges::minmax(sums);
            return least == most ? QString::number(least) : filled(tr("between %1 and %2"), least, most);
        };
        const auto& [rows, columns, diagonals] = tour.sums();
        if (!tour.isMagic()) {
            return filled(tr("Its rows sum to %1, and its columns to %2."), range(rows), range(columns));
        }
        return diagonals.empty()
                   ? filled(tr("Every row sums to %1, and every column to %2."), rows[0], columns[0])
                   : filled(tr("Every row and column sums to %1, and the diagonals to %2 and %3."), rows[0],
                            diagonals[0], diagonals[1]);
    }
};

} // namespace

QString describe(const TourObstacle& obstacle, bool asInChess) {
    return TourText::sentence(obstacle, TourText::listOf(obstacle, asInChess));
}

QString describeBadSteps(const WholeTour& tour, int firstNumber, bool asInChess) {
    return TourText::badSteps(tour, firstNumber, asInChess);
}

QString describeTraits(const WholeTour& tour) {
    return (TourText::symmetry(tour) + u' ' + TourText::sums(tour)).trimmed();
}

std::string writeMatrix(const TourTrail& tour, MatrixSpacing spacing) {
    const bool isAligned = spacing == MatrixSpacing::Aligned;
    const std::size_t width = std::to_string(tour.length()).size();
    const Rect board = tour.board();
    std::string text;
    text.reserve(board.area() * (width + 1));
    for (Coord y = board.max.y; y >= board.min.y; --y) {
        for (Coord x = board.min.x; x <= board.max.x; ++x) {
            const std::int32_t place = tour.placeOf({x, y});
            const std::string number = place == TourTrail::unvisited ? "#" : std::to_string(place + 1);
            text.append(isAligned ? width - number.size() : 0, ' ').append(number);
            text.push_back(x == board.max.x ? '\n' : isAligned ? ' ' : '\t');
        }
    }
    return text;
}

} // namespace linkleap
