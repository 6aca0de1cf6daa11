#pragma once

#include "knight/scene.h"
#include "solver/route_answer.h"
#include "solver/routes/counting.h"

#include <QCoreApplication>

namespace linkleap {

/// The sentences that more than one part of knight mode shows, or that sum up a result.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// With its digits in groups.
    static QString number(std::int64_t value);
    static QString moves(std::int64_t count);
    static QString squares(std::int64_t count);
    /// "1,200 × (2,1)".
    static QString leg(Route::Leg leg);
    static QString routes(const RouteCount& count);
    /// The name to show for one of `namedPieces`.
    static QString pieceName(std::string_view name);
    static QString levelName(PuzzleLevel level);
    /// What the piece reaches on an empty, endless board.
    static QString coverage(const Piece& piece);
    /// A few words for the canvas, and a sentence for below it.
    static QString obstacleLabel(Obstacle obstacle);
    static QString obstacle(Obstacle obstacle);
    /// A reader's cause, which is written to follow a colon, as a sentence of its own.
    static QString refusal(const QString& cause);
};

} // namespace linkleap
