#include "linkup/solve/position/tile_holds.h"

#include "linkup/rules/marks.h"

#include <algorithm>
#include <utility>

namespace linkleap {

TileHolds::TileHolds(const Board& board) {
    if (const Specials specials = Specials::on(board); !specials.ice && !specials.locks) {
        return;
    }
    const std::vector<Point> cells = board.tiles();
    std::vector<int> tileAt(board.bounds().area());
    tiles_.resize(cells.size());
    keys_.resize(board.labels().size());
    for (int tile = 0; tile < std::ssize(cells); ++tile) {
        tileAt[board.bounds().indexOf(cells[tile])] = tile;
        if (const Cell content = board.at(cells[tile]); content.hasFace()) {
            tiles_[tile].key = content.look();
            ++keys_[content.look()].tilesLeft;
        }
    }
    for (int tile = 0; tile < std::ssize(cells); ++tile) {
        for (const Look key : board.marksAt(cells[tile]).keys) {
            keys_[key].locked.push_back(tile);
            tiles_[tile].holds += keys_[key].tilesLeft > 0 ? 1 : 0;
        }
        if (!board.isIced(cells[tile])) {
            continue;
        }
        ++tiles_[tile].holds;
        for (const Point step : edgeSteps) {
            if (const Point beside = cells[tile] + step; board.at(beside).isTile()) {
                tiles_[tileAt[board.bounds().indexOf(beside)]].icedNeighbours.push_back(tile);
            }
        }
    }
}

// A hold opens or shuts just when its count leaves zero or reaches it.
void TileHolds::count(int tile, int moreGone, std::vector<int>* freed) {
    const auto crossesZero = [](int& number, int change) {
        const int before = std::exchange(number, number + change);
        return before == 0 || number == 0;
    };
    const auto release = [&](int held) {
        tiles_[held].holds -= moreGone;
        if (freed != nullptr && isFree(held)) {
            freed->push_back(held);
        }
    };
    for (const int iced : tiles_[tile].icedNeighbours) {
        if (crossesZero(tiles_[iced].neighboursGone, moreGone)) {
            release(iced);
        }
    }
    if (const int key = tiles_[tile].key; key != none && crossesZero(keys_[key].tilesLeft, -moreGone)) {
        std::ranges::for_each(keys_[key].locked, release);
    }
}

std::vector<int> TileHolds::neverFreed() && {
    const auto tilesThatAre = [this](bool areFree) {
        std::vector<int> found;
        for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
            if (isFree(tile) == areFree) {
                found.push_back(tile);
            }
        }
        return found;
    };
    for (std::vector<int> waiting = tilesThatAre(true); !waiting.empty();) {
        const int tile = waiting.back();
        waiting.pop_back();
        count(tile, 1, &waiting);
    }
    return tilesThatAre(false);
}

} // namespace linkleap
