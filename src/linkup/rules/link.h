#pragma once

#include "linkup/rules/board.h"
#include "solver/distance_field.h"
#include "solver/moves.h"
#include "solver/routes/search.h"

// A link is the shortest route of the rules' `linkPiece` among the tiles and walls.
namespace linkleap {

/// The cells that a link may cross: the empty ones, and the ring around the board if its border is open.
Terrain linkTerrain(const Board& board);

/// The link with the fewest moves, whatever the limit and the faces, and the shortest line among those. It
/// starts from `pair.second` if that takes fewer moves.
std::optional<Route> findLink(const Board& board, Pair pair);

/// The moves needed to get from the tile at `cell` to each empty cell and each other tile. Backward, they are
/// those needed to get from there to it. What takes more than `most` counts as unreachable.
DistanceField segmentsFrom(const Board& board, Point cell, Travel travel = Travel::Forward,
                           int most = Rules::anySegments);

/// The moves from the tile at `start` to each empty cell, and those of its link, either way, to each tile.
DistanceField segmentsToEveryCell(const Board& board, Point start, int most = Rules::anySegments);

/// All that a tile can get to.
struct Enclosure {
    Point tile;
    /// Its `segmentsToEveryCell`, which is also what a selected tile shows.
    DistanceField moves;
};

/// Whether two tiles can be removed, and what to show the player either way.
struct PairRuling {
    enum class Kind : std::uint8_t { Removable, NotTwins, Held, TooManySegments, NoLink };

    Kind kind = Kind::NotTwins;
    /// For Removable and TooManySegments: the best link there is.
    Route link{};
    /// For NoLink: that of whichever tile reaches fewer empty cells.
    std::optional<Enclosure> enclosure{};
};

PairRuling judgePair(const Board& board, Pair pair);

} // namespace linkleap
