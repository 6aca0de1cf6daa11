#include "linkup/solve/position/position.h"

#include "linkup/rules/gravity.h"
#include "linkup/rules/traits.h"

namespace linkleap {

using Spot = LinkGrid::Spot;

Position::Position(const Board& board)
    : grid_(board), twins_(board), holds_(board), isPlain_(facesDecideMatching(board) && holds_.isEmpty()),
      tiles_(grid_.spotCount(), noTile) {
    for (const Point cell : board.tiles()) {
        tiles_[grid_.indexOf(Spot::of(cell))] = tileCount();
        spots_.push_back(Spot::of(cell));
    }
    gone_.resize(spots_.size() / 64 + 1);
    if (tilesStayPut(board.rules)) {
        return;
    }
    runs_.resize(spots_.size());
    for (Tile tile = 0; tile < tileCount(); ++tile) {
        if (runs_[tile].length > 0) {
            continue;
        }
        const Run run = runThrough(board, spots_[tile].cell());
        for (int height = 0; height < run.length; ++height) {
            if (const Tile member = tileAt(Spot::of(run.cell(height))); member != noTile) {
                runs_[member] = {Spot::of(run.floor), static_cast<std::int8_t>(run.upward.x),
                                 static_cast<std::int8_t>(run.upward.y),
                                 static_cast<std::int16_t>(run.length)};
            }
        }
    }
}

void Position::lift(Tile tile) {
    grid_.toggle(spots_[tile]);
    tiles_[grid_.indexOf(spots_[tile])] = noTile;
}

void Position::put(Tile tile, Spot spot) {
    grid_.toggle(spot);
    tiles_[grid_.indexOf(spot)] = tile;
    spots_[tile] = spot;
    ++work_;
}

void Position::pack(const GridRun& run) {
    const auto raised = [&](Spot spot) {
        return Spot{static_cast<std::int16_t>(spot.x + run.dx), static_cast<std::int16_t>(spot.y + run.dy)};
    };
    work_ += run.length / 4;
    Spot landing = run.floor;
    Spot spot = run.floor;
    for (int height = 0; height < run.length; ++height, spot = raised(spot)) {
        if (const Tile tile = tileAt(spot); tile != noTile) {
            if (spot != landing) {
                falls_.push_back({tile, spot});
                lift(tile);
                put(tile, landing);
            }
            landing = raised(landing);
        }
    }
}

void Position::play(Tile a, Tile b) {
    plays_.push_back({a, b, falls_.size()});
    work_ += 2;
    for (const Tile tile : {a, b}) {
        lift(tile);
        holds_.setGone(tile, true);
        gone_[tile >> 6] ^= std::uint64_t{1} << (tile & 63);
    }
    if (!runs_.empty()) {
        pack(runs_[a]);
        pack(runs_[b]);
    }
}

void Position::takeBack() {
    const Play last = plays_.back();
    plays_.pop_back();
    for (; falls_.size() > last.fallsBefore; falls_.pop_back()) {
        lift(falls_.back().tile);
        put(falls_.back().tile, falls_.back().from);
    }
    for (const Tile tile : {last.a, last.b}) {
        put(tile, spots_[tile]);
        holds_.setGone(tile, false);
        gone_[tile >> 6] ^= std::uint64_t{1} << (tile & 63);
    }
}

std::vector<Pair> Position::moves() const {
    std::vector<Pair> moves;
    moves.reserve(plays_.size());
    for (const Play& play : plays_) {
        moves.push_back({spots_[play.a].cell(), spots_[play.b].cell()});
    }
    return moves;
}

} // namespace linkleap
