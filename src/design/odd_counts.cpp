#include "design/odd_counts.h"

#include "linkup/solve/pairing_off.h"
#include "linkup/solve/rooms.h"
#include "linkup/solve/winnability.h"

#include <span>
#include <tuple>

namespace linkleap {
namespace {

using Tiles = std::vector<Point>;

struct Room {
    Tiles undealt;
    std::map<Face, Tiles> byFace;
};

/// By look: whether it is the user's own, and not a number or letter that only stands for a stock picture.
std::vector<bool> ownLooksOf(const Board& board) {
    const LabelSet matched = board.matchedLabels();
    std::vector<bool> isOwn;
    for (const std::string& label : board.labels()) {
        const bool isStock = label.size() == 1 || label.find_first_not_of("0123456789") == std::string::npos;
        isOwn.push_back(board.show == Show::Text || !isStock || matched.contains(label) ||
                        board.pictures.contains(label));
    }
    return isOwn;
}

/// Those that the shape would miss least come first.
Tiles edgeFirst(const Board& board, Tiles tiles) {
    std::ranges::stable_sort(tiles, {}, [&](Point cell) {
        const auto neighbours = [&](Point step) {
            return (board.at(cell - step).isTile() ? 1 : 0) + (board.at(cell + step).isTile() ? 1 : 0);
        };
        const int across = neighbours({1, 0});
        const int along = neighbours({0, 1});
        const bool cutsLine = across + along == 2 && across != along;
        // A symmetric shape with an odd count has a tile on its axis, and stays symmetric without it.
        const Point offset = cell * 2 - board.bounds().min - board.bounds().max;
        return std::tuple(across + along == 4, cutsLine, offset.x != 0, offset.y != 0, dot(offset, offset));
    });
    return tiles;
}

Tiles spareTiles(const Board& board, Tiles twins, const std::vector<bool>& isOwn) {
    std::map<Look, int> copies;
    for (const Point cell : twins) {
        ++copies[board.at(cell).look()];
    }
    std::erase_if(twins, [&](Point cell) {
        const Look look = board.at(cell).look();
        return isOwn[look] && copies[look] == 1;
    });
    return edgeFirst(board, std::move(twins));
}

/// For each of one face's tiles that finds no partner, those that could be erased in its place.
std::vector<Tiles> sparesOfFace(const Board& board, const Tiles& twins, const std::vector<bool>& isOwn) {
    if (!board.isListed(board.at(twins.front()).look())) {
        return std::vector<Tiles>(twins.size() % 2,
                                  twins.size() % 2 == 1 ? spareTiles(board, twins, isOwn) : Tiles());
    }
    std::vector<Look> looks;
    std::map<Look, Tiles> copies;
    for (const Point cell : edgeFirst(board, twins)) {
        copies[looks.emplace_back(board.at(cell).look())].push_back(cell);
    }
    std::vector<Tiles> spares;
    std::map<Look, std::size_t> taken;
    for (const Look look : pairOff(board, looks).leftOver) {
        const std::size_t next = taken[look]++;
        spares.push_back(next + 1 < copies[look].size() ? Tiles{copies[look][next]} : Tiles());
    }
    return spares;
}

void evenOut(const Board& board, const Room& room, const std::vector<bool>& isOwn, OddCounts& odd) {
    Tiles oddTiles;
    std::vector<Tiles> spares; // for each tile without a partner
    for (const auto& [face, twins] : room.byFace) {
        if (const std::vector<Tiles> own = sparesOfFace(board, twins, isOwn); !own.empty()) {
            oddTiles.insert(oddTiles.end(), twins.begin(), twins.end());
            spares.insert(spares.end(), own.begin(), own.end());
        }
    }
    if (spares.size() <= room.undealt.size()) {
        if ((spares.size() + room.undealt.size()) % 2 == 1) {
            odd.fix.push_back(edgeFirst(board, room.undealt));
            odd.tiles.push_back(odd.fix.back().front());
        }
        return;
    }
    odd.tiles.insert(odd.tiles.end(), oddTiles.begin(), oddTiles.end());
    // The `?` tiles make up for the faces that have the fewest to spare.
    std::ranges::stable_sort(spares, {}, &Tiles::size);
    for (Tiles& spare : std::span(spares).subspan(room.undealt.size())) {
        if (spare.empty()) {
            ++odd.loneWords;
        } else {
            odd.fix.push_back(std::move(spare));
        }
    }
}

/// Counts on as an odometer does. False after the last choice.
bool nextChoice(std::vector<std::size_t>& choice, const std::vector<Tiles>& among) {
    for (std::size_t place = 0; place < choice.size(); ++place) {
        if (++choice[place] < among[place].size()) {
            return true;
        }
        choice[place] = 0;
    }
    return false;
}

} // namespace

OddCounts findOddCounts(const Board& board) {
    const Rooms layout = findRooms(board);
    std::vector<Room> rooms(layout.count);
    for (const Point cell : board.tiles()) {
        Room& room = rooms[layout.ofCell[board.bounds().indexOf(cell)]];
        const Cell tile = board.at(cell);
        (tile.hasFace() ? room.byFace[tile.face()] : room.undealt).push_back(cell);
    }
    const std::vector<bool> isOwn = ownLooksOf(board);
    OddCounts odd;
    for (const Room& room : rooms) {
        evenOut(board, room, isOwn, odd);
    }
    return odd;
}

Board withEvenCounts(Board board) {
    const OddCounts odd = findOddCounts(board);
    const auto erased = [&](const std::vector<std::size_t>& choice) {
        Board fixed = board;
        for (std::size_t place = 0; place < choice.size(); ++place) {
            fixed.set(odd.fix[place][choice[place]], {});
        }
        return fixed;
    };
    constexpr std::int64_t work = Effort::oneSecond / 50;
    Effort effort(work);
    std::vector<std::size_t> choice(odd.fix.size());
    std::optional<Board> undecided;
    for (bool more = !odd.fix.empty() && odd.loneWords == 0;
         more && effort.spend(100 + 30 * static_cast<std::int64_t>(board.bounds().area()));
         more = nextChoice(choice, odd.fix)) {
        Board fixed = erased(choice);
        Effort part(effort, work / 4);
        const Verdict verdict = solveBoard(fixed, part).verdict;
        if (verdict == Verdict::Winnable) {
            return fixed;
        }
        if (verdict == Verdict::Undecided && !undecided) {
            undecided = std::move(fixed);
        }
    }
    return undecided ? *std::move(undecided) : erased(std::vector<std::size_t>(odd.fix.size()));
}

} // namespace linkleap
