#include "stress/knight_cases.h"

#include "formats/judge/judge_output.h"
#include "solver/geometry.h"

namespace linkleap {
namespace {

// The problem's limits.
constexpr Rect pojSquares = Rect{}.grown(5000);
constexpr Coord pojMoves = 10;
constexpr Coord pojLongestMove = 10;

Point anyPoint(Coord reach, Random& chance) {
    return {chance.between(-reach, reach), chance.between(-reach, reach)};
}

KnightCase anyKnightCase(Coord size, Random& chance) {
    const Coord longest = chance.between(1, std::min(size + 1, pojLongestMove));
    KnightCase asked{anyPoint(std::min(size / 2, pojSquares.max.x), chance), {}, {}};
    for (const Coord count = chance.between(1, std::min(size + 1, pojMoves));
         std::ssize(asked.moves) < std::min(count, 8 * longest);) {
        if (const Point move = anyPoint(longest, chance);
            move != Point{} && std::ranges::count(asked.moves, move) == 0) {
            asked.moves.push_back(move);
        }
    }
    // Most squares are out of a random piece's reach, so half of the targets are walked to.
    const Rect near = Rect{asked.from, asked.from}.grown(size).intersected(pojSquares);
    asked.to = clamped(asked.from + anyPoint(size, chance), near);
    if (chance.below(2) == 0) {
        asked.to = asked.from;
        for (Coord left = chance.between(1, size + 2); left > 0; --left) {
            const Point next = asked.to + chance.pick(asked.moves);
            asked.to = near.contains(next) ? next : asked.to;
        }
    }
    return asked;
}

Coord weightOf(const KnightCase& asked) {
    Coord weight = taxicabLength(asked.from) + taxicabLength(asked.to);
    for (const Point move : asked.moves) {
        weight += taxicabLength(move);
    }
    return weight;
}

/// The point with one of its parts nearer to 0.
std::vector<Point> pointsNearerZero(Point point) {
    const Point sign = clamped(point, Rect{}.grown(1));
    return {{0, point.y},
            {point.x, 0},
            {point.x / 2, point.y},
            {point.x, point.y / 2},
            {point.x - sign.x, point.y},
            {point.x, point.y - sign.y}};
}

} // namespace

std::vector<KnightCase> KnightCases::random(Coord size, Random& chance) {
    std::vector<KnightCase> cases(size <= 20 ? 20 : size <= 250 ? 4 : 1);
    std::ranges::generate(cases, [&] { return anyKnightCase(size, chance); });
    return cases;
}

std::vector<KnightCase> KnightCases::smallerThan(const KnightCase& asked) {
    const auto& [from, to, moves] = asked;
    const Point way = to - from;
    std::vector<KnightCase> smaller{{{}, way, moves}};
    for (std::size_t index = 0; index < moves.size() && moves.size() > 1; ++index) {
        std::erase(smaller.emplace_back(asked).moves, moves[index]);
    }
    smaller.push_back({from, from + Point{way.x / 2, way.y / 2}, moves});
    for (const Point move : moves) {
        // Whole moves keep the target on the piece's lattice.
        for (Coord times = kingLength(way) / kingLength(move) + 1; times > 0; times /= 2) {
            smaller.push_back({from, to - move * times, moves});
        }
    }
    for (const Point nearer : pointsNearerZero(from)) {
        smaller.push_back({nearer, nearer + way, moves});
        smaller.push_back({nearer, to, moves});
    }
    for (const Point nearer : pointsNearerZero(to)) {
        smaller.push_back({from, nearer, moves});
    }
    for (std::size_t index = 0; index < moves.size(); ++index) {
        for (const Point shorter : pointsNearerZero(moves[index])) {
            if (shorter != Point{} && std::ranges::count(moves, shorter) == 0) {
                smaller.emplace_back(asked).moves[index] = shorter;
                smaller.push_back({from, to - moves[index] + shorter, smaller.back().moves});
            }
        }
    }
    std::erase_if(smaller, [&](const KnightCase& other) {
        return weightOf(other) >= weightOf(asked) || !pojSquares.contains(other.to);
    });
    return smaller;
}

QByteArray KnightCases::inputOf(std::span<const KnightCase> cases) {
    return writeKnightCases(cases);
}

QString KnightCases::outputOf(std::span<const KnightCase> cases) {
    QString output;
    for (const KnightCase& asked : cases) {
        output += knightAnswerLine(asked) + u'\n';
    }
    return output;
}

} // namespace linkleap
