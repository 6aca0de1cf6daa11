#include "linkup/solve/search/local_search.h"

#include <iterator>

namespace linkleap {
namespace {

/// What a game is worth for each move, and more for each tile in it that has always been left.
constexpr int worthOfMove = 32;
constexpr int mostNeglect = 160;

} // namespace

LocalSearch::LocalSearch(const Board& board, Effort& effort, std::uint64_t seed, Expecting expecting)
    : position_(board), effort_(effort), random_(seed), expecting_(expecting),
      neglect_(position_.tileCount()) {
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
    watched_.clear();
    if (++variations_ > (expecting_ == Expecting::EasyWin ? 1000 : 50)) {
        if (variations_ % 16 == 0) {
            noteNeglect();
        }
        if (random_.below(2) == 0) {
            watchNeglectedPairs();
        }
    }
    while (!effort_.isSpent()) {
        std::optional<TilePair> move = watchedMove();
        move = move ? move : pendingMove();
        move = move ? move : randomMove(dropped);
        if (!move && dropped && isLegal(*dropped)) {
            move = dropped;
        }
        if (!move) {
            break;
        }
        position_.play(move->a, move->b);
    }
    keepIfGood();
}

// Keeps the new game if it is worth as much as the old. Sometimes it keeps a worse one too (one move shorter
// three times in five, two shorter nine times in 25), or the search would never leave a dead end.
void LocalSearch::keepIfGood() {
    std::int64_t gain = 0;
    while (random_.below(5) < 3) {
        gain += worthOfMove;
    }
    for (const Position::Play& play : std::span(position_.plays()).subspan(shared_)) {
        gain += worthOfMove + neglect_[play.a] + neglect_[play.b];
    }
    for (const TilePair move : std::span(game_).subspan(shared_)) {
        gain -= worthOfMove + neglect_[move.a] + neglect_[move.b];
    }
    if (gain >= 0) {
        game_.resize(shared_);
        for (const Position::Play& play : std::span(position_.plays()).subspan(shared_)) {
            game_.push_back({play.a, play.b});
        }
        shared_ = game_.size();
    }
}

std::vector<bool> LocalSearch::tilesLeftByGame() const {
    std::vector<bool> isLeft(position_.tileCount(), true);
    for (const TilePair move : game_) {
        isLeft[move.a] = isLeft[move.b] = false;
    }
    return isLeft;
}

void LocalSearch::noteNeglect() {
    const std::vector<bool> isLeft = tilesLeftByGame();
    for (Tile tile = 0; tile < position_.tileCount(); ++tile) {
        neglect_[tile] = (9 * neglect_[tile] + (isLeft[tile] ? mostNeglect : 0)) / 10;
    }
}

void LocalSearch::watchNeglectedPairs() {
    constexpr std::size_t mostWatched = 128;
    const std::vector<bool> isLeft = tilesLeftByGame();
    const std::vector<int>& ranked = twins_.ranked();
    const auto isWorthWatching = [&](Tile a, Tile b) {
        return isLeft[a] == isLeft[b] ? isLeft[a] : expecting_ == Expecting::HardWin && random_.below(3) == 0;
    };
    // Each tile with the next three of its face, which is every pair where a face has four tiles.
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        const Tile tile = ranked[rank];
        for (std::size_t next = rank + 1; next < std::min(rank + 4, ranked.size()); ++next) {
            if (twins_.groupOf(ranked[next]) == twins_.groupOf(tile) && isWorthWatching(tile, ranked[next])) {
                watched_.push_back({tile, ranked[next]});
            }
        }
    }
    random_.shuffle(watched_);
    watched_.resize(std::min(watched_.size(), mostWatched));
    charge(position_.tileCount());
}

/// The first watched pair that links now. A variation takes only one.
std::optional<LocalSearch::TilePair> LocalSearch::watchedMove() {
    const auto found = std::ranges::find_if(watched_, [this](TilePair move) { return isLegal(move); });
    if (found == watched_.end()) {
        return std::nullopt;
    }
    const TilePair move = *found;
    watched_.clear();
    return move;
}

bool LocalSearch::isLegal(TilePair move) {
    return !position_.isGone(move.a) && !position_.isGone(move.b) && position_.mayGo(move.a, move.b);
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
    const bool isForRook = position_.grid().isForRook();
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
        const LinkGrid::Reach reach = position_.reachOf(tile);
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            const Tile other = position_.tileAt(LinkGrid::Spot::of(reach.spot.cell() + step));
            if (isForRook && other != Position::noTile && twins_.groupOf(other) == face &&
                position_.mayGoIfLinked(tile, other) && isWanted(tile, other)) {
                return TilePair{tile, other};
            }
        }
        // Any other link of a rook starts into an empty cell.
        if (isForRook && reach.isShutIn()) {
            continue;
        }
        for (const auto& [other, otherReach] : exposed_) {
            if (position_.mayGo(tile, reach, other, otherReach) && isWanted(tile, other)) {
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
