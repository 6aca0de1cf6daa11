#pragma once

#include "knight/scene.h"
#include "solver/move_trace.h"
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
    static bool usesChessNames(const Scene& scene) { return scene.board && scene.chessAxes; }
    /// "5,2" or "e2", as the scene's axes have it.
    static QString square(const Scene& scene, Point square);
    /// "8 × 8 torus".
    static QString board(const Scene& scene);
    /// A few words on why a move is shut. None if it is only that its landing is blocked.
    static QString hindrance(const Scene& scene, Hindrance hindrance, Point blocker);
    static QString levelName(PuzzleLevel level);
    /// What the piece reaches on an empty, endless board, or that it needs hurdles.
    static QString coverage(const Scene& scene);
    /// A few words for the canvas, and a sentence for below it.
    static QString obstacleLabel(const Piece& piece, Obstacle obstacle);
    static QString obstacle(const Scene& scene, Obstacle obstacle);
    /// Makes a sentence of why an edit was refused. The cause is worded to follow a colon.
    static QString refusal(const QString& cause);
};

} // namespace linkleap
