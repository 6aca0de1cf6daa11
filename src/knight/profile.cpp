#include "knight/profile.h"

#include "knight/many_searches.h"
#include "solver/flood.h"

#include <bit>
#include <limits>
#include <numeric>
#include <unordered_map>

namespace linkleap {
namespace {

class Profiler {
public:
    using Place = FlatBoard::Place;

    Profiler(const Piece& piece, const Terrain& terrain, Rect box)
        : box_(box), board_(piece, terrain, box), moves_(piece, board_.ground()), landings_(board_.size()) {
        for (const Point square : box) {
            if (terrain.isOpen(square)) {
                open_.push_back(board_.placeOf(square));
            }
        }
        groups_.resize(open_.size());
    }

    std::optional<Profile> run(const std::stop_token& stop) {
        constexpr Coord patch = 8;
        constexpr std::size_t atOnce = patch * patch;
        std::vector<Place> starts = open_;
        std::ranges::stable_sort(starts, {}, [&](Place place) {
            const Point offset = board_.cellAt(place) - box_.min;
            return Point{offset.x / patch, offset.y / patch};
        });
        for (std::size_t first = 0; first < starts.size(); first += atOnce) {
            if (stop.stop_requested()) {
                return std::nullopt;
            }
            searchFrom(std::span(starts).subspan(first, std::min(atOnce, starts.size() - first)));
        }
        return result();
    }

private:
    void searchFrom(std::span<const Place> starts) {
        ManySearches search(moves_, board_.size(), starts);
        for (std::int64_t moves = 1; search.advance(); ++moves) {
            for (const auto& arrival : search.layer()) {
                const int pairs = std::popcount(arrival.starts);
                pairs_ += pairs;
                movesInAll_ += moves * pairs;
                for (ManySearches::Starts left = moves == 1 ? arrival.starts : 0; left != 0;
                     left &= left - 1) {
                    ++landings_[starts[std::countr_zero(left)]];
                }
            }
            if (const auto [place, from] = search.layer().front(); moves > distances_.diameter) {
                distances_.diameter = moves;
                distances_.farthestPair = {board_.cellAt(starts[std::countr_zero(from)]),
                                           board_.cellAt(place)};
            }
        }
        splitGroups(search);
    }

    /// Two squares are in one region exactly when the same starts reach both. So after each search, every
    /// group is split by which starts of that search reached its squares.
    void splitGroups(const ManySearches& search) {
        std::unordered_map<Point, Coord, PointHash> split;
        for (std::size_t index = 0; index < open_.size(); ++index) {
            const Point key{groups_[index], static_cast<Coord>(search.reaching(open_[index]))};
            groups_[index] = split.try_emplace(key, std::ssize(split)).first->second;
        }
        groupCount_ = split.size();
    }

    Profile result() const {
        std::vector<std::int64_t> sizes(groupCount_);
        for (const Coord group : groups_) {
            ++sizes[group];
        }
        std::vector<std::size_t> bySize(groupCount_);
        std::iota(bySize.begin(), bySize.end(), std::size_t{0});
        std::ranges::stable_sort(bySize, {}, [&](std::size_t group) { return -sizes[group]; });

        Profile profile;
        std::vector<std::int64_t> numbers(groupCount_);
        for (const std::size_t group : bySize) {
            profile.regionSizes.push_back(sizes[group]);
            numbers[group] = std::ssize(profile.regionSizes);
        }
        profile.squares = std::ssize(open_);
        profile.landings = profile.regionOf = DistanceField(box_, DistanceField::unreachable);
        for (std::size_t index = 0; index < open_.size(); ++index) {
            profile.landings.set(board_.cellAt(open_[index]), landings_[open_[index]]);
            profile.regionOf.set(board_.cellAt(open_[index]), numbers[groups_[index]]);
        }
        if (pairs_ > 0) {
            profile.mobility =
                std::accumulate(landings_.begin(), landings_.end(), 0.0) / static_cast<double>(open_.size());
            profile.distances = distances_;
            profile.distances->mean = static_cast<double>(movesInAll_) / static_cast<double>(pairs_);
        }
        return profile;
    }

    Rect box_;
    FlatBoard board_;
    FlatMoves moves_;
    std::vector<Place> open_;
    /// By place.
    std::vector<std::int32_t> landings_;
    /// For each open square, a group that no search so far has told apart.
    std::vector<Coord> groups_;
    std::size_t groupCount_ = 0;
    std::int64_t pairs_ = 0;
    std::int64_t movesInAll_ = 0;
    Profile::Distances distances_;
};

} // namespace

std::optional<Profile> profileOf(const Piece& piece, const Terrain& terrain, const std::stop_token& stop) {
    return Profiler(piece, terrain, terrain.bounds().value()).run(stop);
}

Reach reachOf(const Piece& piece, const Terrain& terrain, Point start, const std::stop_token& stop) {
    const Rect board = terrain.bounds().value();
    Reach reach{start, flood(piece, terrain, board, start, std::nullopt, stop), {}};
    std::int64_t most = 1;
    for (const Point square : board) {
        const std::int64_t moves = reach.distances.at(square);
        reach.squares += terrain.isOpen(square) ? 1 : 0;
        reach.missed += terrain.isOpen(square) && moves < 0 ? 1 : 0;
        if (moves > most) {
            most = moves;
            reach.farthest.clear();
        }
        if (moves == most) {
            reach.farthest.push_back(square);
        }
    }
    return reach;
}

Comparison compare(const Reach& first, const Reach& second) {
    Comparison comparison{.leads = {first.distances.window(), DistanceField::unreachable},
                          .missed = first.squares};
    constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
    for (const Point square : comparison.leads.window()) {
        const auto movesOf = [&](const Reach& reach) {
            return reach.distances.reaches(square) ? reach.distances.at(square) : never;
        };
        const std::int64_t one = movesOf(first);
        const std::int64_t other = movesOf(second);
        if (one != never || other != never) {
            const Lead lead = one == other ? Lead::Level : one < other ? Lead::First : Lead::Second;
            comparison.leads.set(square, static_cast<std::int64_t>(lead));
            comparison.counts[static_cast<std::size_t>(lead)] += square != first.start ? 1 : 0;
            --comparison.missed;
        }
    }
    return comparison;
}

} // namespace linkleap
