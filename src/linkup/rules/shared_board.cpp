#include "linkup/rules/shared_board.h"

namespace linkleap {
namespace {

class Sharing {
public:
    explicit Sharing(Board board) : board_(std::move(board)), isShape_(board_.undealtCount() > 0) {
        for (const auto& [label, picture] : board_.pictures) {
            board_.lookFor(label);
        }
        counts_ = board_.lookCounts();
        sharedLabels_ = board_.labels();
    }

    Board result() && {
        Board shared(board_.width(), board_.height());
        shared.takeSettingsOf(board_);
        shared.pictures.clear();
        // Shortest first, so that "[10]" follows "[9]" and a shared board is shared again unchanged.
        std::vector<std::pair<std::string, Picture>> pictures(board_.pictures.begin(), board_.pictures.end());
        std::ranges::stable_sort(pictures, {}, [](const auto& entry) { return entry.first.size(); });
        for (const auto& [label, picture] : pictures) {
            if (const Look look = board_.lookFor(label); isKept(look)) {
                shared.pictures.emplace(sharedLabels_[look] = freshLabel(), picture);
            }
        }
        for (const Point at : board_.bounds()) {
            const Cell cell = board_.at(at);
            shared.set(at,
                       cell.hasFace() ? Cell::tile(shared.exactLookFor(sharedLabels_[cell.look()])) : cell);
        }
        for (const Point at : board_.tiles()) {
            shared.setMarks(at, keptMarks(at, shared));
        }
        shared.setMatches(keptMatches(), keptPairs());
        return shared;
    }

private:
    bool isKept(Look look) const { return isShape_ || counts_[look] > 0; }

    /// A lock whose key has no tile is open, and would only give that label away.
    Marks keptMarks(Point at, Board& shared) const {
        Marks marks = board_.marksAt(at);
        std::erase_if(marks.keys, [this](Look key) { return !isKept(key); });
        for (Look& key : marks.keys) {
            key = shared.exactLookFor(sharedLabels_[key]);
        }
        return marks;
    }

    /// The next of "[1]", "[2]" and so on that is none of the board's words.
    std::string freshLabel() {
        for (;;) {
            std::string label = '[' + std::to_string(++lastNumber_) + ']';
            if (board_.pictures.contains(label) || board_.lookFor(label) >= std::ssize(counts_)) {
                return label;
            }
        }
    }

    /// A label that goes may have joined two lines, so one of its face that stays stands in for it.
    std::vector<Match> keptMatches() {
        std::map<Face, Look> standIns;
        for (Look look = 0; look < std::ssize(counts_); ++look) {
            if (isKept(look)) {
                standIns.emplace(board_.faceOf(look), look);
            }
        }
        std::vector<Match> matches;
        for (const Match& match : board_.matches()) {
            Match kept;
            for (const std::string& label : match) {
                const Look look = board_.lookFor(label);
                if (const auto standIn = standIns.find(board_.faceOf(look)); standIn != standIns.end()) {
                    const std::string& shown = sharedLabels_[isKept(look) ? look : standIn->second];
                    kept.insert(kept.end(), isShape_ || std::ranges::count(kept, shown) == 0 ? 1 : 0, shown);
                }
            }
            if (isShape_ || kept.size() > 1) {
                matches.push_back(std::move(kept));
            }
        }
        return matches;
    }

    /// A tile whose partners have all gone keeps a nameless one, or it would come to match its own kind.
    std::vector<ListedPair> keptPairs() {
        std::vector<ListedPair> pairs;
        for (const auto& [first, second] : board_.pairs()) {
            if (const LookPair looks{board_.lookFor(first), board_.lookFor(second)};
                isKept(looks[0]) && isKept(looks[1])) {
                pairs.push_back({sharedLabels_[looks[0]], sharedLabels_[looks[1]]});
            }
        }
        for (Look look = 0; look < std::ssize(counts_); ++look) {
            if (isKept(look) && board_.isListed(look) &&
                std::ranges::none_of(board_.pairsOf(look),
                                     [this](LookPair pair) { return isKept(pair[1]); })) {
                pairs.push_back({sharedLabels_[look], freshLabel()});
            }
        }
        return pairs;
    }

    Board board_;
    bool isShape_;
    // By look.
    std::vector<int> counts_;
    std::vector<std::string> sharedLabels_;
    int lastNumber_ = 0;
};

} // namespace

Board asShared(const Board& board) {
    return Sharing(board).result();
}

} // namespace linkleap
