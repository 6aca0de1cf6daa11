#include "linkup/solve/local_search.h"

#include <iterator>

namespace linkleap {

LocalSearch::LocalSearch(const Board& board, Effort& effort, std::uint64_t seed)
    : position_(board), twins_(board), effort_(effort), random_(seed) {
    std::ranges::copy(twins_.tiles(twins_.faceCount()), std::back_inserter(blanks_));
    random_.shuffle(blanks_);
}

std::optional<std::vector<Pair>> LocalSearch::run(std::int64_t work) {
    for (credit_ += work; position_.tilesLeft() > 0; vary()) {
        if (credit_ <= 0 || !charge(1)) {
            return std::nullopt;
        }
    }
    return position_.moves();
}

void LocalSearch::goTo(std::size_t moves) {
    for (shared_ = std::min(shared_, moves); position_.plays().size() > shared_ && charge(0);) {
        position_.takeBack();
    }
    for (; shared_ < moves && charge(0); ++shared_) {
        position_.play(game_[shared_].a, game_[shared_].b);
    }
}

void LocalSearch::vary() {
    std::optional<TilePair> dropped;
    if (!game_.empty()) {
        // Pick the move to change. Half the time a late one is favoured, as less must be replayed after it.
        const std::size_t range = random_.below(2) == 0 ? game_.size() : random_.below(game_.size()) + 1;
        const std::size_t later = random_.below(range);
        goTo(game_.size() - 1 - later);
        dropped = game_[shared_];
        pending_.assign(game_.rbegin(), game_.rbegin() + static_cast<std::ptrdiff_t>(later));
    }
    while (!effort_.isSpent()) {
        std::optional<TilePair> move = pendingMove();
        move = move ? move : randomMove(dropped);
        if (!move && dropped && isLegal(*dropped)) {
            move = dropped;
        }
        if (!move) {
            break;
        }
        position_.play(move->a, move->b);
    }
    // Keep the new game if it got as far as the old. Sometimes keep a shorter one too (one move shorter three
    // times in five, two shorter nine times in 25), or the search would never leave a dead end.
    std::size_t slack = 0;
    while (random_.below(5) < 3) {
        ++slack;
    }
    if (position_.plays().size() + slack >= game_.size()) {
        game_.resize(shared_);
        for (const Position::Play& play : std::span(position_.plays()).subspan(shared_)) {
            game_.push_back({play.a, play.b});
        }
        shared_ = game_.size();
    }
}

bool LocalSearch::isLegal(TilePair move) {
    return !position_.isGone(move.a) && !position_.isGone(move.b) &&
           position_.grid().links(position_.spotOf(move.a), position_.spotOf(move.b));
}

/// Takes the first of the old game's later moves that is legal now.
std::optional<LocalSearch::TilePair> LocalSearch::pendingMove() {
    for (auto move = pending_.end(); move != pending_.begin() && charge(2);) {
        --move;
        if (const TilePair found = *move; isLegal(found)) {
            pending_.erase(move);
            return found;
        }
        if (position_.isGone(move->a) || position_.isGone(move->b)) {
            move = pending_.erase(move);
        }
    }
    return std::nullopt;
}

std::optional<LocalSearch::TilePair> LocalSearch::randomMove(std::optional<TilePair> avoided) {
    const int faces = twins_.faceCount() + (blanks_.empty() ? 0 : 1);
    for (int tried = 0, first = random_.below(faces); tried < faces; ++tried) {
        if (const auto move = randomMoveOf((first + tried) % faces, avoided)) {
            return move;
        }
    }
    return std::nullopt;
}

std::optional<LocalSearch::TilePair> LocalSearch::randomMoveOf(int face, std::optional<TilePair> avoided) {
    LinkGrid& grid = position_.grid();
    const bool isBlank = face == twins_.faceCount();
    const std::span<const Tile> tiles = isBlank ? blanks_ : twins_.tiles(face);
    std::optional<TilePair> touching; // a last resort for `?` tiles, as twins that touch make a dull deal
    const auto isWanted = [&](Tile a, Tile b) {
        return !avoided || std::minmax(a, b) != std::minmax(avoided->a, avoided->b);
    };
    exposed_.clear();
    for (std::size_t tried = 0, index = random_.below(tiles.size()); tried < tiles.size(); ++tried) {
        index = index + 1 == tiles.size() ? 0 : index + 1;
        const Tile tile = tiles[index];
        if (position_.isGone(tile)) {
            continue;
        }
        if (!charge(2)) {
            break;
        }
        const LinkGrid::Reach reach = grid.reachOf(position_.spotOf(tile));
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            const Tile other = position_.tileAt(LinkGrid::Spot::of(reach.spot.cell() + step));
            if (grid.isForRook() && other != Position::noTile && twins_.groupOf(other) == face &&
                isWanted(tile, other)) {
                return TilePair{tile, other};
            }
        }
        // Any other link of a rook starts into an empty cell.
        if (grid.isForRook() && reach.isShutIn()) {
            continue;
        }
        for (const auto& [other, otherReach] : exposed_) {
            if (grid.links(reach, otherReach) && isWanted(tile, other)) {
                if (!isBlank || taxicabLength(reach.spot.cell() - otherReach.spot.cell()) > 1) {
                    return TilePair{tile, other};
                }
                touching = {tile, other};
            }
        }
        exposed_.emplace_back(tile, reach);
    }
    charge(static_cast<std::int64_t>(tiles.size() / 4));
    return touching;
}

bool LocalSearch::charge(std::int64_t work) {
    work += position_.takeWork();
    credit_ -= work;
    return effort_.spend(work);
}

} // namespace linkleap
