#include "knight/scene.h"

#include "knight/notation.h"
#include "solver/moves.h"

#include <utility>

namespace linkleap {
namespace {

/// The first fault in the piece, the board or the ends. Moves can be tried only on a scene that has none.
std::optional<SceneFault> questionFault(const Scene& scene) {
    const auto tooLong = [](const Move& move) { return !isShortEnough(move); };
    const auto tooFar = [](Point square) { return !allSquares.contains(square); };
    const std::pair<bool, SceneFault> checks[] = {
        {scene.piece.moves.size() > mostMoves, SceneFault::TooManyMoves},
        {std::ranges::any_of(scene.piece.moves, tooLong), SceneFault::MoveTooLong},
        {scene.board && !Rect{{1, 1}, {widestKnightBoard, widestKnightBoard}}.contains(*scene.board),
         SceneFault::BoardSize},
        {!scene.board && scene.piece.needsBounds(), SceneFault::RiderOnEndlessBoard},
        {!scene.board && scene.wrap.any(), SceneFault::WrapOnEndlessBoard},
        {tooFar(scene.start) || tooFar(scene.target) || std::ranges::any_of(scene.blocked, tooFar),
         SceneFault::SquareTooFar},
        {!scene.squares().contains(scene.start), SceneFault::StartOffBoard},
        {!scene.squares().contains(scene.target), SceneFault::TargetOffBoard},
        {scene.blocked.contains(scene.start), SceneFault::StartBlocked},
        {scene.blocked.contains(scene.target), SceneFault::TargetBlocked},
        {scene.blocked.size() > mostBlockedSquares, SceneFault::TooManyBlocked}};
    for (const auto& [holds, fault] : checks) {
        if (holds) {
            return fault;
        }
    }
    return std::nullopt;
}

/// How many of the squares, from the first on, the piece can jump to in turn.
std::size_t legalJumps(const Scene& scene, const std::vector<Point>& squares) {
    if (squares.empty()) {
        return 0;
    }
    const Terrain terrain = scene.terrain();
    const TerrainMoves moves(scene.piece, terrain);
    Point at = scene.start;
    const auto firstIllegal = std::ranges::find_if_not(squares, [&](Point next) {
        return scene.squares().contains(next) && moves.isOneMove(std::exchange(at, next), next);
    });
    return std::min<std::size_t>(firstIllegal - squares.begin(), longestWalk);
}

} // namespace

std::size_t Scene::legalWalkJumps() const {
    return legalJumps(*this, walk);
}

std::size_t Scene::legalTourJumps() const {
    std::set<Point> visited{start};
    const auto firstRepeat =
        std::ranges::find_if_not(tour, [&](Point square) { return visited.insert(square).second; });
    return board ? std::min<std::size_t>(firstRepeat - tour.begin(), legalJumps(*this, tour)) : 0;
}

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
    if (const auto inQuestion = questionFault(*this)) {
        return inQuestion;
    }
    if (legalWalkJumps() < walk.size()) {
        return SceneFault::IllegalWalk;
    }
    return legalTourJumps() < tour.size() ? std::optional(SceneFault::IllegalTour) : std::nullopt;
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

std::string Scene::pieceText() const {
    return notation.empty() ? briefText(piece) : notation;
}

bool Scene::hasSameTerrain(const Scene& other) const {
    return board == other.board && wrap == other.wrap && blocked == other.blocked;
}

bool Scene::hasSameDistances(const Scene& other) const {
    return piece == other.piece && start == other.start && hasSameTerrain(other);
}

bool Scene::hasSameTours(const Scene& other) const {
    return piece == other.piece && tourIsClosed == other.tourIsClosed && hasSameTerrain(other);
}

Scene Scene::following(const Scene& before) && {
    takeMenOffTheEnds();
    std::erase_if(men, [this](const auto& man) { return !blocked.contains(man.first); });
    if (!asksTheSame(before) && !questionFault(*this)) {
        puzzle.reset();
        // A walk ends where it first reaches the target.
        const std::size_t arrival = start == target ? 0 : std::ranges::find(walk, target) - walk.begin() + 1;
        walk.resize(std::min(arrival, legalWalkJumps()));
        tour.resize(legalTourJumps());
    }
    return std::move(*this);
}

Scene Scene::withBlockToggled(Point square, bool targetGivesWay) const {
    Scene scene = *this;
    if (scene.blocked.erase(square) == 0) {
        scene.blocked.insert(square);
        scene.target = targetGivesWay && square == target ? start : target;
    }
    return scene;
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
    const Rect within = scene.squares();
    scene.start = clamped(start, within);
    scene.target = clamped(target, within);
    if (scene.start == scene.target && start != target) {
        // An end that fell off keeps its distance from the other, on whichever side has room.
        const bool movesStart = within.contains(target);
        const Point both = scene.start;
        const Point away = movesStart ? start - target : target - start;
        for (const Point place : {both + away, both - away, within.max, within.min}) {
            if (scene.start == scene.target) {
                (movesStart ? scene.start : scene.target) = clamped(place, within);
            }
        }
    }
    scene.blocked.erase(scene.start);
    scene.blocked.erase(scene.target);
    return scene;
}

Scene Scene::withPiece(Piece newPiece, std::string_view written) const {
    constexpr Coord roomy = 64;
    Scene scene = *this;
    if (!board && newPiece.needsBounds()) {
        const Coord side = std::max({start.x, start.y, target.x, target.y, chessboardSize.x});
        scene = withBoard(side <= roomy ? Point{side, side} : chessboardSize);
    }
    scene.piece = std::move(newPiece);
    scene.notation = otherCapturesOf(written) ? written : std::string_view();
    return scene;
}

Scene Scene::withMoves(const Piece& moves) const {
    const std::optional<Piece> captures = otherCapturesOf(notation);
    return withPiece(moves, captures ? briefText(moves, *captures) : std::string());
}

void Scene::takeMenOffTheEnds() {
    for (const Point end : {start, target}) {
        if (men.erase(end) > 0) {
            blocked.erase(end);
        }
    }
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
