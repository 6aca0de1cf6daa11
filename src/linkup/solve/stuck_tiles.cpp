#include "linkup/solve/stuck_tiles.h"

#include "linkup/rules/gravity.h"
#include "linkup/rules/marks.h"
#include "linkup/rules/traits.h"
#include "linkup/solve/pairing_off.h"
#include "linkup/solve/position/link_grid.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/solve/position/tile_holds.h"
#include "linkup/solve/rooms.h"

#include <array>
#include <span>

namespace linkleap {
namespace {

struct Resident {
    int room;
    Face face; // a `?` sorts before every face
    Point cell;

    friend auto operator<=>(const Resident&, const Resident&) = default;
};
using Residents = std::span<const Resident>;

/// Calls `visit(blanks, faces)` for each room, with its `?` tiles and the tiles of each of its faces.
template <class Visit>
void forEachRoom(const Board& board, Visit visit) {
    const Rooms rooms = findRooms(board);
    std::vector<Resident> all;
    for (const Point cell : board.tiles()) {
        const Cell tile = board.at(cell);
        all.push_back({rooms.ofCell[board.bounds().indexOf(cell)], tile.hasFace() ? tile.face() : -1, cell});
    }
    std::ranges::sort(all);
    for (auto next = all.begin(); next != all.end();) {
        Residents blanks;
        std::vector<Residents> faces;
        for (const int room = next->room; next != all.end() && next->room == room;) {
            const auto first = next;
            next = std::find_if(first, all.end(), [&](const Resident& other) {
                return other.room != room || other.face != first->face;
            });
            (first->face < 0 ? blanks : faces.emplace_back()) = Residents(first, next);
        }
        visit(blanks, faces);
    }
}

void append(std::vector<Point>& cells, Residents tiles) {
    for (const Resident& tile : tiles) {
        cells.push_back(tile.cell);
    }
}

/// Whether any two tiles link as the board stands, whatever their faces.
bool hasLinkedTiles(const Board& marked) {
    Board board = withoutMarks(marked);
    board.setMatches({});
    const Cell twin = Cell::tile(board.lookFor("1"));
    for (const Point cell : board.tiles()) {
        board.set(cell, twin);
    }
    return !removablePairs(board, 1).empty();
}

/// How many of one face's tiles can find no partner among the others.
std::size_t lonersAmong(const Board& board, Residents twins) {
    if (!board.isListed(twins.front().face)) {
        return twins.size() % 2;
    }
    std::vector<Look> looks;
    for (const Resident& tile : twins) {
        looks.push_back(board.at(tile.cell).look());
    }
    return pairOff(board, looks).leftOver.size();
}

/// Whether `test` holds for the tile's cell, or for one that it may fall to.
template <class Test>
bool holdsAlongFall(const Board& board, Point cell, Test test) {
    if (test(cell)) {
        return true;
    }
    const Run run = runThrough(board, cell);
    for (int height = 0; run.cell(height) != cell; ++height) {
        if (test(run.cell(height))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Point> tilesWithoutPartners(const Board& board) {
    std::vector<Point> stuck;
    forEachRoom(board, [&](Residents blanks, std::vector<Residents> faces) {
        std::size_t loners = 0;
        std::erase_if(faces, [&](Residents twins) {
            const std::size_t count = lonersAmong(board, twins);
            loners += count;
            return count == 0;
        });
        if (loners > blanks.size()) {
            for (const Residents twins : faces) {
                append(stuck, twins);
            }
        } else if ((blanks.size() - loners) % 2 == 1) {
            append(stuck, blanks);
        }
    });
    return stuck;
}

std::vector<Point> neverLinkableTiles(const Board& board, Effort& effort) {
    LinkGrid walls(withoutTiles(board));
    const bool reachesAll = roomsAreWithinReach(board);
    const auto mayLink = [&](Point tile, Point other) {
        return holdsAlongFall(board, tile, [&](Point from) {
            const LinkGrid::Reach reach = walls.reachOf(LinkGrid::Spot::of(from));
            return holdsAlongFall(board, other, [&](Point to) {
                return to != from && (!effort.spend(walls.takeWork()) ||
                                      walls.links(reach, walls.reachOf(LinkGrid::Spot::of(to))));
            });
        });
    };
    const auto mayMatch = [&](const Resident& tile, const Resident& other) {
        return tile.face < 0 || other.face < 0 || board.mayPair(tile.cell, other.cell) || !effort.spend(1);
    };
    const auto linksToAny = [&](const Resident& tile, Residents others) {
        // Those nearest in the sorted order are the likeliest, so the search starts just after the tile.
        const auto first = static_cast<std::size_t>(
            std::ranges::lower_bound(others, tile.cell, {}, &Resident::cell) - others.begin());
        for (std::size_t tried = 0; tried < others.size(); ++tried) {
            const Resident& other = others[(first + tried) % others.size()];
            if (other.cell != tile.cell && mayMatch(tile, other) &&
                (reachesAll || mayLink(tile.cell, other.cell))) {
                return true;
            }
        }
        return false;
    };
    std::vector<Point> stuck;
    forEachRoom(board, [&](Residents blanks, const std::vector<Residents>& faces) {
        for (const Residents twins : faces) {
            for (const Resident& tile : twins) {
                if (!linksToAny(tile, twins) && !linksToAny(tile, blanks)) {
                    stuck.push_back(tile.cell);
                }
            }
        }
        for (const Resident& blank : blanks) {
            if (!linksToAny(blank, blanks) &&
                std::ranges::none_of(faces, [&](Residents twins) { return linksToAny(blank, twins); })) {
                stuck.push_back(blank.cell);
            }
        }
    });
    return stuck;
}

std::vector<Point> tilesOfSpareColour(const Board& board) {
    if (!linksChangeColour(board.rules)) {
        return {};
    }
    std::array<std::vector<Point>, 2> colours;
    for (const Point cell : board.tiles()) {
        colours[(cell.x + cell.y) % 2].push_back(cell);
    }
    return colours[0].size() == colours[1].size() ? std::vector<Point>()
                                                  : colours[colours[0].size() > colours[1].size() ? 0 : 1];
}

std::vector<Point> neverFreedTiles(const Board& board) {
    const std::vector<int> held = TileHolds(board).neverFreed();
    const std::vector<Point> cells = held.empty() ? std::vector<Point>() : board.tiles();
    std::vector<Point> stuck;
    std::ranges::transform(held, std::back_inserter(stuck), [&](int tile) { return cells[tile]; });
    return stuck;
}

std::vector<Point> provablyStuckTiles(const Board& board, Effort& effort) {
    std::vector<Point> stuck = tilesWithoutPartners(board);
    if (stuck.empty()) {
        stuck = neverFreedTiles(board);
    }
    if (stuck.empty()) {
        stuck = tilesOfSpareColour(board);
    }
    return stuck.empty() && effort.spend(4 * static_cast<std::int64_t>(board.bounds().area()))
               ? neverLinkableTiles(board, effort)
               : stuck;
}

Flaw flawOf(const Board& board, Effort& effort) {
    if (board.tileCount() % 2 == 1 || std::ssize(pairOff(board).leftOver) > board.undealtCount()) {
        return Flaw::OddCount;
    }
    if (!tilesWithoutPartners(board).empty()) {
        return Flaw::OddRoom;
    }
    if (!neverFreedTiles(board).empty()) {
        return Flaw::NeverFreed;
    }
    if (!tilesOfSpareColour(board).empty()) {
        return Flaw::SpareColour;
    }
    if (!neverLinkableTiles(board, effort).empty()) {
        return Flaw::OutOfReach;
    }
    return hasLinkedTiles(board) ? Flaw::AlwaysSticks : Flaw::NoFirstMove;
}

} // namespace linkleap
