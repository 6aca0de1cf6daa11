#include "knight/tour_matrix.h"

#include "knight/notation.h"
#include "solver/moves.h"

#include <span>

namespace linkleap {
namespace {

/// Whether the piece makes at least three in four of the path's first steps.
bool makesMostSteps(const Piece& piece, const Terrain& terrain, std::span<const Point> path) {
    const std::size_t steps = std::min<std::size_t>(path.size() - 1, 200);
    const TerrainMoves moves(piece, terrain);
    std::size_t made = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        made += moves.isOneMove(path[step], path[step + 1]) ? 1 : 0;
    }
    return 4 * made >= 3 * steps;
}

/// Of the well-known pieces that make most of its steps, the one with the fewest moves.
Piece likeliestPieceFor(const TourMatrix& matrix, const Terrain& terrain, Piece present) {
    if (makesMostSteps(present, terrain, matrix.path)) {
        return present;
    }
    const Terrain empty(Rect{}.grown(7));
    std::size_t fewest = empty.bounds()->area();
    for (const NamedPiece& named : namedPieces()) {
        Piece piece = std::get<Piece>(parsePiece(named.name));
        const std::size_t moves = TerrainMoves(piece, empty).landingsFrom({}).size();
        if (moves < fewest && !piece.hops() && makesMostSteps(piece, terrain, matrix.path)) {
            fewest = moves;
            present = std::move(piece);
        }
    }
    return present;
}

} // namespace

Terrain TourMatrix::terrain(Wrap wrap) const {
    const Rect board{{1, 1}, size};
    std::vector<bool> isOpen(board.area());
    for (const Point square : path) {
        isOpen[board.indexOf(square)] = true;
    }
    Terrain terrain(board, wrap);
    for (const Point square : board) {
        if (!isOpen[board.indexOf(square)]) {
            terrain.block(square);
        }
    }
    return terrain;
}

Scene sceneOf(const TourMatrix& matrix, const Scene& before) {
    Scene scene;
    scene.board = matrix.size;
    scene.wrap = before.board == matrix.size ? before.wrap : Wrap{};
    scene.chessAxes = before.chessAxes;
    scene.start = scene.target = matrix.path.front();
    const Terrain terrain = matrix.terrain(scene.wrap);
    for (const Point square : scene.squares()) {
        if (!terrain.isOpen(square)) {
            scene.blocked.insert(square);
        }
    }
    scene.piece = likeliestPieceFor(matrix, terrain, before.piece);
    if (scene.piece == before.piece) {
        scene.notation = before.notation;
    }
    return withTourAlong(std::move(scene), matrix.path);
}

Scene withTourAlong(Scene scene, const std::vector<Point>& path) {
    const auto jumps = std::span(path).subspan(1, std::min(path.size() - 1, longestWalk));
    scene.tour.assign(jumps.begin(), jumps.end());
    scene.tour.resize(scene.legalTourJumps());
    return scene;
}

} // namespace linkleap
