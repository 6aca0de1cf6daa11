#include "linkup/records/fingerprint.h"

#include "linkup/rules/board.h"
#include "linkup/rules/traits.h"
#include "solver/random.h"

namespace linkleap {

Fingerprint fingerprintOf(const Board& board) {
    Fingerprint print = 0;
    const auto mix = [&](std::int64_t number) {
        print = Random(print ^ static_cast<std::uint64_t>(number)).next();
    };
    mix(board.width());
    mix(board.height());
    mix(board.rules.segments);
    mix(static_cast<int>(board.rules.border));
    mix(static_cast<int>(board.rules.gravity));
    std::vector<Move> moves = linkPiece(board.rules).moves;
    std::ranges::sort(moves);
    for (const Move& move : moves) {
        mix(move.step.x);
        mix(move.step.y);
        mix((move.slides ? 1 : 0) + (move.lame ? 2 : 0) + 4 * move.range);
        if (move.bends()) {
            mix(move.corner.x);
            mix(move.corner.y);
        }
    }
    // Faces are numbered as they first appear, so "A B A B" and "7 3 7 3" are the same deal.
    std::vector<int> numberOf(board.labels().size());
    int faces = 0;
    for (const Point place : board.bounds()) {
        const Cell cell = board.at(place);
        if (cell.hasFace() && numberOf[cell.face()] == 0) {
            numberOf[cell.face()] = ++faces;
        }
        mix(cell.hasFace() ? numberOf[cell.face()] : cell.look());
    }
    // Within a face of listed looks, it also matters which look stands where, and which of them are pairs.
    std::vector<int> placeOf(board.labels().size());
    int looks = 0;
    for (const Point place : board.tiles()) {
        if (const Look look = board.at(place).look(); board.isListed(look)) {
            placeOf[look] = placeOf[look] == 0 ? ++looks : placeOf[look];
            mix(placeOf[look]);
        }
    }
    std::set<LookPair> pairs;
    for (const auto& [first, second] : board.lookPairs()) {
        if (placeOf[first] > 0 && placeOf[second] > 0) {
            pairs.insert({placeOf[first], placeOf[second]});
        }
    }
    for (const auto& [first, second] : pairs) {
        mix(std::int64_t{first} << 32 | second);
    }
    for (const Point place : board.hidesAll ? board.tiles() : board.markedTiles()) {
        const auto index = static_cast<std::int64_t>(board.bounds().indexOf(place));
        if (const int marks = (board.isIced(place) ? 1 : 0) + (board.isHidden(place) ? 2 : 0); marks != 0) {
            mix(4 * index + marks);
        }
        for (const Look key : board.marksAt(place).keys) {
            mix(4 * index);
            mix(numberOf[board.faceOf(key)]);
        }
    }
    return std::max<Fingerprint>(print, 1);
}

} // namespace linkleap
