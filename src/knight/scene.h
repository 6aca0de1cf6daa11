#pragma once

#include "solver/piece.h"
#include "solver/terrain.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace linkleap {

inline constexpr std::size_t mostMoves = 64;
inline constexpr Coord longestMove = 30;
inline constexpr Coord farthestSquare = 1'000'000'000'000'000;
inline constexpr Coord widestKnightBoard = 2000;
inline constexpr std::size_t mostBlockedSquares = 50'000;
inline constexpr std::size_t longestWalk = 10'000;

/// The board that is offered to whatever needs a bounded one.
inline constexpr Point chessboardSize{8, 8};

/// Every square that can be named.
inline constexpr Rect allSquares = Rect{}.grown(farthestSquare);
inline constexpr Rect allSteps = Rect{}.grown(longestMove);

/// A limited rider is held to the longest move with all of its steps.
constexpr bool isShortEnough(const Move& move) {
    return allSteps.contains(move.step) && allSteps.contains(move.corner) &&
           allSteps.contains(move.landing(std::max<Coord>(move.range, 1)));
}

enum class PuzzleLevel : std::uint8_t { Easy, Medium, Hard };

struct PuzzleId {
    PuzzleLevel level = PuzzleLevel::Easy;
    std::uint32_t seed = 0;
    /// It was dealt for the user's piece, so the number alone does not name it.
    bool hasOwnPiece = false;

    friend bool operator==(const PuzzleId&, const PuzzleId&) = default;
};

/// What makes a scene invalid.
enum class SceneFault : std::uint8_t {
    TooManyMoves,
    MoveTooLong,
    BoardSize,
    RiderOnEndlessBoard,
    WrapOnEndlessBoard,
    SquareTooFar,
    StartOffBoard,
    TargetOffBoard,
    StartBlocked,
    TargetBlocked,
    TooManyBlocked,
    IllegalWalk,
    IllegalTour,
};

/// A question about a piece: everything that knight mode shows, saves and undoes. y grows upward.
struct Scene {
    /// Its moves are sorted, and none is repeated or null.
    Piece piece;
    /// The top right square of a board that starts at 1,1. Nothing for the endless board.
    std::optional<Point> board;
    Point start;
    Point target;
    /// Those off a bounded board have no effect, and come back when it grows.
    std::set<Point> blocked;
    /// The squares jumped to by hand, after the start.
    std::vector<Point> walk;
    /// The puzzle that this scene was dealt as, until its question is edited.
    std::optional<PuzzleId> puzzle;
    /// Only a bounded board has edges to join.
    Wrap wrap = {};
    /// Whether a bounded board's squares are named as in chess: a1 for 1,1.
    bool chessAxes = false;
    /// The squares of a tour made by hand, after the start. Each is one move from the last, and none repeats.
    std::vector<Point> tour = {};
    /// Whether that tour is to end one move from its start.
    bool tourIsClosed = false;
    /// The letters of the men of a real position, as in FEN. Each stands on a blocked square.
    std::map<Point, std::string> men = {};
    /// The piece's notation, if that says more than its moves do: that it captures in another way.
    std::string notation = {};

    /// A knight with somewhere to go.
    static Scene opening();

    Rect squares() const { return board ? Rect{{1, 1}, *board} : allSquares; }
    Terrain terrain() const;
    std::optional<SceneFault> fault() const;
    /// How many jumps of the walk, or of the tour, come before its first that is not legal.
    std::size_t legalWalkJumps() const;
    std::size_t legalTourJumps() const;

    Point walkEnd() const { return walk.empty() ? start : walk.back(); }
    /// Where the walk may go next, sorted. Nowhere once it has reached the target.
    std::vector<Point> landings() const;

    /// The notation if there is one, and otherwise the briefest text for the moves.
    std::string pieceText() const;

    bool hasSamePiece(const Scene& other) const { return piece == other.piece && notation == other.notation; }
    bool hasSameTerrain(const Scene& other) const;
    /// Whether both have the same distances from the start.
    bool hasSameDistances(const Scene& other) const;
    bool asksTheSame(const Scene& other) const { return target == other.target && hasSameDistances(other); }
    /// Whether both have the same tours, counted from every start.
    bool hasSameTours(const Scene& other) const;

    /// This scene as an edit of `before`. If the question changed, it is no longer a puzzle, and the walk and
    /// the tour are each kept up to the first jump that is no longer legal. A man goes when his square is
    /// cleared, or when an end is put on it.
    Scene following(const Scene& before) &&;
    /// A copy with another value of one member.
    template <class Value>
    Scene with(Value Scene::*member, std::type_identity_t<Value> value) const {
        Scene scene = *this;
        scene.*member = std::move(value);
        return scene;
    }
    /// Blocks an open square, or clears a blocked one. With `targetGivesWay`, blocking the target's square
    /// moves the target to the start.
    Scene withBlockToggled(Point square, bool targetGivesWay) const;
    /// The same question, with no more of the walk, or of the tour, than its first `jumps`.
    Scene withWalkRewound(std::size_t jumps) const;
    Scene withTourRewound(std::size_t jumps) const;
    /// Changes the board, and brings the ends onto open squares of it if they would fall off. Ends that were
    /// apart stay so.
    Scene withBoard(std::optional<Point> size) const;
    /// Changes the piece. One that needs a bounded board gets one. `written` is kept as the notation if it
    /// tells of other captures.
    Scene withPiece(Piece newPiece, std::string_view written = {}) const;
    /// Changes where the piece moves. If it captures in another way, it still captures as it did.
    Scene withMoves(const Piece& moves) const;
    /// The piece takes the place of a man on the start, and the flag that of a man on the target.
    void takeMenOffTheEnds();
    /// Blocks or clears the squares of a straight stroke, leaving out the ends of the route.
    void paint(Point from, Point to, bool blocks);

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace linkleap
