#include "linkup/rules/game.h"

#include "linkup/rules/gravity.h"

namespace linkleap {

Shuffle Shuffle::giving(const Board& arrangement) {
    Shuffle shuffle;
    for (const Point cell : arrangement.tiles()) {
        shuffle.looks.push_back(arrangement.at(cell).look());
    }
    return shuffle;
}

Game::Game(Board start) : start_(std::move(start)), looks_(Shuffle::giving(start_).looks) {
    reset();
}

void Game::reset() {
    step_ = 0;
    board_ = start_;
    places_.assign(looks_.size(), std::nullopt);
    tileInCell_.resize(board_.bounds().area());
    tilesLeft_ = 0;
    for (const Point cell : board_.tiles()) {
        place(tilesLeft_++, cell);
    }
}

void Game::place(TileId tile, Point cell) {
    places_[tile] = cell;
    tileInCell_[board_.bounds().indexOf(cell)] = tile;
}

std::optional<Game::TileId> Game::tileAt(Point cell) const {
    return board_.at(cell).isTile() ? std::optional(tileInCell_[board_.bounds().indexOf(cell)])
                                    : std::nullopt;
}

void Game::perform(Action action) {
    if (!canRedo() || actions_[step_] != action) {
        actions_.resize(step_);
        actions_.push_back(std::move(action));
    }
    goTo(step_ + 1);
}

void Game::goTo(std::size_t step) {
    if (step < step_) {
        reset();
    }
    for (; step_ < std::min(step, actions_.size()); ++step_) {
        std::visit([this](const auto& action) { apply(action); }, actions_[step_]);
    }
}

void Game::apply(const Pair& pair) {
    places_[*tileAt(pair.first)].reset();
    places_[*tileAt(pair.second)].reset();
    tilesLeft_ -= 2;
    for (const auto& [from, to] : removePair(board_, pair)) {
        place(tileInCell_[board_.bounds().indexOf(from)], to);
    }
}

void Game::apply(const Shuffle& shuffle) {
    const std::vector<Point> cells = board_.tiles();
    std::vector<std::vector<TileId>> tilesOfLook(board_.labels().size());
    for (const Point cell : cells) {
        tilesOfLook[board_.at(cell).look()].push_back(*tileAt(cell));
    }
    for (std::size_t index = cells.size(); index-- > 0;) {
        const Look look = shuffle.looks[index];
        board_.set(cells[index], Cell::tile(look));
        place(tilesOfLook[look].back(), cells[index]);
        tilesOfLook[look].pop_back();
    }
}

} // namespace linkleap
