#include "linkup/deal/face_pool.h"

#include "linkup/rules/marks.h"
#include "linkup/solve/position/position.h"

#include <numeric>
#include <queue>
#include <set>

namespace linkleap {

FacePool planFaces(Board& shape, int faces) {
    const std::vector<int> placed = shape.faceCounts();
    FacePool pool(placed.size());
    int blanks = shape.undealtCount();
    using Load = std::pair<int, Face>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> lightest;
    const std::vector<Look> keys = keysOf(shape);
    const std::set<Face> keyFaces(keys.begin(), keys.end());
    for (Face face = 0; face < std::ssize(placed); ++face) {
        // Keys must go before all that they lock, so more of them could make a shape impossible.
        pool[face] = keyFaces.contains(face) && placed[face] == 0 ? 2 : placed[face] % 2;
        blanks -= pool[face];
        if (keyFaces.contains(face)) {
            --faces;
        } else if (placed[face] > 0) {
            lightest.emplace(placed[face] + pool[face], face);
        }
    }
    for (int number = 1, added = 0; std::ssize(lightest) < std::max(1, faces) && added < blanks / 2;
         ++number) {
        const Face face = shape.lookFor(std::to_string(number));
        if (face >= std::ssize(placed) || (placed[face] == 0 && !keyFaces.contains(face))) {
            lightest.emplace(0, face);
            ++added;
        }
    }
    pool.resize(shape.labels().size());
    for (; blanks >= 2; blanks -= 2) {
        const auto [load, face] = lightest.top();
        lightest.pop();
        lightest.emplace(load + 2, face);
        pool[face] += 2;
    }
    return pool;
}

std::optional<std::vector<Pair>> couplesOf(const Board& shape, const std::vector<Pair>& moves,
                                           Effort& effort) {
    const std::vector<Point> starts = shape.tiles();
    Position position(shape);
    std::vector<Pair> couples;
    for (const auto& [first, second] : moves) {
        const Position::Tile a = position.tileAt(LinkGrid::Spot::of(first));
        const Position::Tile b = position.tileAt(LinkGrid::Spot::of(second));
        position.play(a, b);
        if (!effort.spend(position.takeWork())) {
            return std::nullopt;
        }
        couples.push_back(shape.at(starts[a]).isUndealt() ? Pair{starts[a], starts[b]}
                                                          : Pair{starts[b], starts[a]});
    }
    return couples;
}

Board giveFaces(const Board& shape, const std::vector<Pair>& couples, FacePool pool, Random& random) {
    Board dealt = shape;
    std::vector<Pair> blankPairs;
    for (const auto& [blank, other] : couples) {
        if (shape.at(other).isUndealt()) {
            blankPairs.push_back({blank, other});
        } else if (shape.at(blank).isUndealt()) {
            dealt.set(blank, shape.at(other));
            --pool[shape.at(other).face()];
        }
    }
    // A face placed by hand may have taken more `?` tiles than its share, which leaves too few pairs for the
    // pool. Dealing one pair to each face in turn spreads that shortage evenly.
    std::vector<Face> faces(pool.size());
    std::iota(faces.begin(), faces.end(), 0);
    random.shuffle(blankPairs);
    while (!blankPairs.empty()) {
        std::erase_if(faces, [&](Face face) { return (pool[face] -= 2) < 0; });
        for (auto face = faces.begin(); face != faces.end() && !blankPairs.empty();
             ++face, blankPairs.pop_back()) {
            dealt.set(blankPairs.back().first, Cell::tile(*face));
            dealt.set(blankPairs.back().second, Cell::tile(*face));
        }
    }
    return dealt;
}

} // namespace linkleap
