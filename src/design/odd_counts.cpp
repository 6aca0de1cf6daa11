#include "design/odd_counts.h"

#include "linkup/solve/rooms.h"

#include <functional>

namespace linkleap {
namespace {

using Tiles = std::vector<Point>;

struct Room {
    Tiles undealt;
    std::map<Face, Tiles> byFace;
};

void evenOut(const Board& board, Room& room, OddCounts& odd) {
    std::vector<Tiles> oddFaces;
    for (auto& [face, twins] : room.byFace) {
        if (twins.size() % 2 == 1) {
            oddFaces.push_back(std::move(twins));
        }
    }
    // A symmetric shape with an odd count has a tile on its axis, and stays symmetric without it.
    const auto offCentre = [&](Point cell) {
        const Point offset = cell * 2 - board.bounds().min - board.bounds().max;
        return std::pair(offset.x != 0 && offset.y != 0, dot(offset, offset));
    };
    const bool totalIsOdd = (oddFaces.size() + room.undealt.size()) % 2 == 1;
    if (oddFaces.size() <= room.undealt.size()) {
        if (totalIsOdd) {
            odd.tiles.push_back(std::ranges::min(room.undealt, {}, offCentre));
            odd.fix.push_back({odd.tiles.back(), Cell()});
        }
        return;
    }
    for (const Tiles& twins : oddFaces) {
        odd.tiles.insert(odd.tiles.end(), twins.begin(), twins.end());
    }
    // The rarest faces are the likeliest slips, so they are the ones changed.
    std::ranges::stable_sort(oddFaces, std::greater(), &Tiles::size);
    const auto takeSpare = [&] {
        const Point spare = std::ranges::min(oddFaces.back(), {}, offCentre);
        oddFaces.pop_back();
        return spare;
    };
    if (totalIsOdd) {
        odd.fix.push_back({takeSpare(), Cell()});
    }
    for (std::size_t joined = 0; oddFaces.size() - joined > room.undealt.size(); ++joined) {
        const Cell face = board.at(oddFaces[joined].front());
        odd.fix.push_back({takeSpare(), face});
    }
}

} // namespace

int OddCounts::erasedCount() const {
    return static_cast<int>(std::ranges::count(fix, Cell(), &Change::content));
}

OddCounts findOddCounts(const Board& board) {
    const Rooms layout = findRooms(board);
    std::vector<Room> rooms(layout.count);
    for (const Point cell : board.tiles()) {
        Room& room = rooms[layout.ofCell[board.bounds().indexOf(cell)]];
        const Cell tile = board.at(cell);
        (tile.hasFace() ? room.byFace[tile.face()] : room.undealt).push_back(cell);
    }
    OddCounts odd;
    for (Room& room : rooms) {
        evenOut(board, room, odd);
    }
    return odd;
}

Board withEvenCounts(Board board) {
    for (const auto& [cell, content] : findOddCounts(board).fix) {
        board.set(cell, content);
    }
    return board;
}

} // namespace linkleap
