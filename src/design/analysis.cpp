#include "design/analysis.h"

#include "linkup/deal/dealer.h"
#include "linkup/rules/link.h"

namespace linkleap {
namespace {

using Stage = Analysis::Stage;

void findQuickFaults(Analysis& analysis, const Board& board, const std::stop_token& stop) {
    Effort effort(Effort::oneSecond / 4, stop);
    analysis.odd = findOddCounts(board);
    analysis.neverLinkable = neverLinkableTiles(board, effort);
    analysis.stuck = neverFreedTiles(board);
    // A tile that has no twin yet is an odd count, and one mark says enough.
    std::vector<Point> odd = analysis.odd.tiles;
    std::ranges::sort(odd);
    std::erase_if(analysis.neverLinkable, [&](Point tile) { return std::ranges::binary_search(odd, tile); });

    const bool isBlocked = !odd.empty() || !analysis.neverLinkable.empty() || !analysis.stuck.empty();
    analysis.verdict = isBlocked ? Verdict::Unwinnable : Verdict::Undecided;
    analysis.stage = isBlocked || board.tileCount() == 0 ? Stage::Done : Stage::Winnability;
}

void decide(Analysis& analysis, const Board& board, const std::stop_token& stop) {
    Effort effort(Analysis::solvingWork, stop);
    if (board.undealtCount() > 0) {
        // Asked of the dealer, so that a board called winnable is one that play can deal.
        DealRequest request{board};
        request.shape.dealing.difficulty.reset(); // slow to reach, and any deal is proof
        Deal deal = dealBoard(request, effort);
        analysis.verdict = deal.verdict;
        analysis.stuck = std::move(deal.stuck);
        analysis.stage = Stage::Done;
        return;
    }
    Solution solution = solveBoard(board, effort);
    analysis.verdict = solution.verdict;
    analysis.stuck = std::move(solution.stuck);
    analysis.moves = std::move(solution.moves);
    analysis.stage = solution.verdict == Verdict::Winnable ? Stage::Difficulty : Stage::Done;
}

void takeSurvey(Analysis& analysis, const Board& board, const std::stop_token& stop) {
    Effort effort(Effort::oneSecond, stop);
    analysis.survey = surveyBoard(board, {Verdict::Winnable, analysis.moves}, effort);
    for (const Pair move : analysis.survey.losing) {
        if (analysis.losingLinks.size() < 100 && !stop.stop_requested()) {
            analysis.losingLinks.push_back(judgePair(board, move).link);
        }
    }
    analysis.stage = Stage::Done;
}

} // namespace

void Analysis::acceptWin() {
    if (verdict != Verdict::Winnable) {
        *this = {};
        verdict = Verdict::Winnable;
        stage = Stage::Difficulty;
    }
}

Analysis advanced(Analysis analysis, const Board& board, const std::stop_token& stop) {
    if (analysis.stage == Stage::Obstacles) {
        findQuickFaults(analysis, board, stop);
    } else if (analysis.stage == Stage::Winnability) {
        decide(analysis, board, stop);
    } else if (analysis.stage == Stage::Difficulty) {
        Effort effort(3 * Effort::oneSecond, stop);
        analysis.luck = measureLuck(board, effort);
        analysis.stage = board.undealtCount() == 0 ? Stage::Survey : Stage::Done;
    } else if (analysis.stage == Stage::Survey) {
        takeSurvey(analysis, board, stop);
    }
    if (analysis.verdict == Verdict::Unwinnable) {
        Effort effort(Effort::oneSecond / 4, stop);
        analysis.flaw = flawOf(board, effort);
    }
    return analysis;
}

std::vector<Pair> successiveTwins(const Board& board) {
    std::vector<std::optional<Point>> latest(board.labels().size() + 1);
    std::vector<Pair> pairs;
    for (const Point cell : board.tiles()) {
        const Cell tile = board.at(cell);
        std::optional<Point>& twin = tile.hasFace() ? latest[tile.face()] : latest.back();
        if (twin) {
            pairs.push_back({*twin, cell});
        }
        twin = cell;
    }
    return pairs;
}

} // namespace linkleap
