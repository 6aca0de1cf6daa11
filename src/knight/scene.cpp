#include "knight/scene.h"

#include "knight/piece_editing.h"
#include "solver/moves.h"

#include <utility>

namespace linkleap {
namespace {

bool canBeWalked(const Scene& scene, const std::vector<Point>& squares) {
    if (squares.empty()) {
        return true;
    }
    const Terrain terrain = scene.terrain();
    const TerrainMoves moves(scene.piece, terrain);
    Point at = scene.start;
    return squares.size() <= longestWalk && std::ranges::all_of(squares, [&](Point next) {
               return scene.squares().contains(next) && moves.isOneMove(std::exchange(at, next), next);
           });
}

bool hasLegalTour(const Scene& scene) {
    std::set<Point> visited(scene.tour.begin(), scene.tour.end());
    visited.insert(scene.start);
    return (scene.board || scene.tour.empty()) && visited.size() == scene.tour.size() + 1 &&
           canBeWalked(scene, scene.tour);
}

} // namespace

Scene Scene::opening() {
    Scene scene;
    scene.piece = leaper({1, 2});
    scene.target = {7, 4};
    return scene;
}

Terrain Scene::terrain() const {
    Terrain terrain = board ? Terrain(squares(), wrap) : Terrain();
    for (const Point square : blocked) {
        terrain.block(square);
    }
    return terrain;
}

std::optional<SceneFault> Scene::fault() const {
    const auto tooLong = [](const Move& move) { return !isShortEnough(move); };
    const auto tooFar = [](Point square) { return !allSquares.contains(square); };
    const std::pair<bool, SceneFault> checks[] = {
        {piece.moves.size() > mostMoves, SceneFault::TooManyMoves},
        {std::ranges::any_of(piece.moves, tooLong), SceneFault::MoveTooLong},
        {board && !Rect{{1, 1}, {widestKnightBoard, widestKnightBoard}}.contains(*board),
         SceneFault::BoardSize},
        {!board && piece.needsBounds(), SceneFault::RiderOnEndlessBoard},
        {!board && wrap.any(), SceneFault::WrapOnEndlessBoard},
        {tooFar(start) || tooFar(target) || std::ranges::any_of(blocked, tooFar), SceneFault::SquareTooFar},
        {!squares().contains(start), SceneFault::StartOffBoard},
        {!squares().contains(target), SceneFault::TargetOffBoard},
        {blocked.contains(start), SceneFault::StartBlocked},
        {blocked.contains(target), SceneFault::TargetBlocked},
        {blocked.size() > mostBlockedSquares, SceneFault::TooManyBlocked}};
    for (const auto& [holds, fault] : checks) {
        if (holds) {
            return fault;
        }
    }
    if (!canBeWalked(*this, walk)) {
        return SceneFault::IllegalWalk;
    }
    return hasLegalTour(*this) ? std::nullopt : std::optional(SceneFault::IllegalTour);
}

std::vector<Point> Scene::landings() const {
    if (walkEnd() == target) {
        return {};
    }
    const Terrain ground = terrain();
    std::vector<Point> landings = TerrainMoves(piece, ground).landingsFrom(walkEnd());
    std::erase_if(landings, [](Point square) { return !allSquares.contains(square); });
    return landings;
}

bool Scene::hasSameTerrain(const Scene& other) const {
    return board == other.board && wrap == other.wrap && blocked == other.blocked;
}

bool Scene::hasSameDistances(const Scene& other) const {
    return piece == other.piece && start == other.start && hasSameTerrain(other);
}

Scene Scene::following(const Scene& before) && {
    if (!asksTheSame(before)) {
        walk.clear();
        puzzle.reset();
    }
    if (!hasSameDistances(before)) {
        tour.clear();
    }
    return std::move(*this);
}

Scene Scene::withWalkRewound(std::size_t jumps) const {
    Scene scene = *this;
    scene.walk.resize(std::min(jumps, walk.size()));
    return scene;
}

Scene Scene::withTourRewound(std::size_t jumps) const {
    Scene scene = *this;
    scene.tour.resize(std::min(jumps, tour.size()));
    return scene;
}

Scene Scene::withBoard(std::optional<Point> size) const {
    Scene scene = *this;
    scene.board = size;
    scene.wrap = size ? wrap : Wrap{};
    if (scene.squares().isEmpty()) {
        return scene;
    }
    if (!scene.squares().contains(start)) {
        scene.start = clamped(start, scene.squares());
        scene.blocked.erase(scene.start);
    }
    if (!scene.squares().contains(target)) {
        scene.target = clamped(target, scene.squares());
        scene.blocked.erase(scene.target);
    }
    return scene;
}

Scene Scene::withPiece(Piece newPiece) const {
    constexpr Coord roomy = 64;
    Scene scene = *this;
    if (!board && newPiece.needsBounds()) {
        const Coord side = std::max({start.x, start.y, target.x, target.y, chessboardSize.x});
        scene = withBoard(side <= roomy ? Point{side, side} : chessboardSize);
    }
    scene.piece = std::move(newPiece);
    return scene;
}

void Scene::paint(Point from, Point to, bool blocks) {
    const Point stroke = to - from;
    const Coord length = kingLength(stroke);
    // A stroke across a view zoomed far out would block more squares than a scene can hold.
    const Coord first = length > static_cast<Coord>(mostBlockedSquares) ? length : 0;
    for (Coord done = first; done <= length; ++done) {
        const Point square = done == length
                                 ? to
                                 : from + Point{floorDiv(2 * stroke.x * done + length, 2 * length),
                                                floorDiv(2 * stroke.y * done + length, 2 * length)};
        if (!blocks) {
            blocked.erase(square);
        } else if (square != start && square != target && squares().contains(square)) {
            blocked.insert(square);
        }
    }
}

} // namespace linkleap
