#include "linkup/rules/game.h"

#include "linkup/rules/gravity.h"

#include <bit>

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
    now_.step = 0;
    now_.board = start_;
    now_.places.assign(looks_.size(), std::nullopt);
    now_.tileInCell.resize(now_.board.bounds().area());
    now_.tilesLeft = 0;
    for (const Point cell : now_.board.tiles()) {
        place(now_.tilesLeft++, cell);
    }
}

void Game::place(TileId tile, Point cell) {
    now_.places[tile] = cell;
    now_.tileInCell[now_.board.bounds().indexOf(cell)] = tile;
}

std::optional<Game::TileId> Game::tileAt(Point cell) const {
    return now_.board.at(cell).isTile() ? std::optional(now_.tileInCell[now_.board.bounds().indexOf(cell)])
                                        : std::nullopt;
}

void Game::perform(Action action) {
    if (!canRedo() || actions_[now_.step] != action) {
        actions_.resize(now_.step);
        std::erase_if(checkpoints_, [this](const auto& kept) { return kept->step > now_.step; });
        actions_.push_back(std::move(action));
    }
    goTo(now_.step + 1);
}

void Game::goTo(std::size_t step) {
    step = std::min(step, actions_.size());
    const auto after = std::ranges::upper_bound(checkpoints_, step, {}, &State::step);
    const State* nearest = after == checkpoints_.begin() ? nullptr : std::prev(after)->get();
    if (nearest != nullptr && (step < now_.step || nearest->step > now_.step)) {
        now_ = *nearest;
    } else if (step < now_.step) {
        reset();
    }
    while (now_.step < step) {
        std::visit([this](const auto& action) { apply(action); }, actions_[now_.step++]);
        keepCheckpoint();
    }
}

// A large board's checkpoint takes 2 MB, and undo is mostly of the latest moves, so older ones thin out: one
// at a multiple of 1,024 steps is kept for 2,048 more, and so for each power of two.
void Game::keepCheckpoint() {
    constexpr std::size_t stepsBetween = 256;
    if (now_.step % stepsBetween != 0) {
        return;
    }
    std::erase_if(checkpoints_, [this](const auto& kept) {
        return kept->step >= now_.step || now_.step - kept->step > std::size_t{2}
                                                                       << std::countr_zero(kept->step);
    });
    checkpoints_.push_back(std::make_shared<const State>(now_));
}

void Game::apply(const Pair& pair) {
    now_.places[*tileAt(pair.first)].reset();
    now_.places[*tileAt(pair.second)].reset();
    now_.tilesLeft -= 2;
    for (const auto& [from, to] : removePair(now_.board, pair)) {
        place(now_.tileInCell[now_.board.bounds().indexOf(from)], to);
    }
}

void Game::apply(const Shuffle& shuffle) {
    const std::vector<Point> cells = now_.board.tiles();
    std::vector<std::vector<TileId>> tilesOfLook(now_.board.labels().size());
    for (const Point cell : cells) {
        tilesOfLook[now_.board.at(cell).look()].push_back(*tileAt(cell));
    }
    for (std::size_t index = cells.size(); index-- > 0;) {
        const Look look = shuffle.looks[index];
        now_.board.set(cells[index], Cell::tile(look));
        place(tilesOfLook[look].back(), cells[index]);
        tilesOfLook[look].pop_back();
    }
}

} // namespace linkleap
