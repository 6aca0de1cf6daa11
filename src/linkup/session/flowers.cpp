#include "linkup/session/flowers.h"

namespace linkleap {
namespace {

std::vector<Match> flowerMatches() {
    std::vector<Match> matches;
    for (const auto& numbers : {flowerNumbers, seasonNumbers}) {
        Match& match = matches.emplace_back();
        for (const int number : numbers) {
            match.push_back(std::to_string(number));
        }
    }
    return matches;
}

} // namespace

bool canMatchFlowers(const Board& shape) {
    return shape.undealtCount() == shape.tileCount() && !hasOwnPairs(shape) && shape.show == Show::Pictures &&
           !Specials::on(shape).locks;
}

DealRequest withMatchingFlowers(DealRequest request) {
    Board& shape = request.shape;
    if (!canMatchFlowers(shape) || !request.deck.empty()) {
        return request;
    }
    const int pairs = shape.tileCount() / 2;
    // A mahjong set has 34 faces beside the two groups.
    const int usual = std::min(defaultFaceCount(shape.tileCount()), 36);
    const int wanted = request.faces.value_or(shape.dealing.faces.value_or(usual));
    const int faceCount = std::max(1, std::min(wanted, pairs));

    // The looks of each face. The groups come first, so that even a small board has them.
    std::vector<Match> faces = flowerMatches();
    shape.setMatches(faces);
    for (int number = 1; std::ssize(faces) < faceCount; ++number) {
        if (std::ranges::count(flowerNumbers, number) + std::ranges::count(seasonNumbers, number) == 0) {
            faces.push_back({std::to_string(number)});
        }
    }
    for (int pair = 0; pair < pairs; ++pair) {
        const Match& looks = faces[pair % faceCount];
        const auto round = static_cast<std::size_t>(pair / faceCount);
        request.deck.push_back(shape.lookFor(looks[2 * round % looks.size()]));
        request.deck.push_back(shape.lookFor(looks[(2 * round + 1) % looks.size()]));
    }
    return request;
}

bool hasMatchingFlowers(const Board& board) {
    // A shared board lists only the flowers and seasons that are on it.
    const auto isOfOneGroup = [groups = flowerMatches()](const Match& match) {
        return std::ranges::any_of(groups, [&](const Match& group) {
            return std::ranges::all_of(
                match, [&](const auto& label) { return std::ranges::count(group, label) > 0; });
        });
    };
    return board.show == Show::Pictures && !board.matches().empty() &&
           std::ranges::all_of(board.matches(), isOfOneGroup);
}

} // namespace linkleap
