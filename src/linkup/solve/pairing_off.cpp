#include "linkup/solve/pairing_off.h"

#include <map>

namespace linkleap {
namespace {

/// A largest matching among the tiles of one face of listed looks. Tiles of one look are alike, so it works
/// on looks and their counts.
class ListedMatching {
public:
    ListedMatching(const Board& board, std::span<const Look> looks) : board_(board) {
        for (const Look look : looks) {
            ++nodes_[look].spare;
        }
    }

    void addTo(PairedOff& result) {
        pairGreedily();
        for (auto& [look, node] : nodes_) {
            while (node.spare > 0 && findPartnerFor(look)) {
            }
        }
        std::vector<Look> spare;
        for (const auto& [look, node] : nodes_) {
            spare.insert(spare.end(), node.spare, look);
            for (const auto& [mate, count] : node.mates) {
                const int pairs = look < mate ? count : look == mate ? count / 2 : 0;
                result.listed.insert(result.listed.end(), pairs, {look, mate});
            }
        }
        spare.resize(isSettled_ ? spare.size() : spare.size() % 2);
        result.leftOver.insert(result.leftOver.end(), spare.begin(), spare.end());
        result.isSettled = result.isSettled && isSettled_;
    }

private:
    static constexpr Look unmet = -1;

    struct Node {
        /// Its tiles that have no partner.
        int spare = 0;
        /// How many of its other tiles are paired with each look.
        std::map<Look, int> mates{};
        // How the search came here: the look that wants one of its tiles, and the one that gives one up.
        Look wantedBy = unmet;
        Look leftBy = unmet;
    };

    /// Makes so many pairs, or parts them. False if a count has fallen below zero.
    bool join(Look a, Look b, int pairs) {
        nodes_[a].spare -= pairs;
        nodes_[b].spare -= pairs;
        nodes_[a].mates[b] += pairs;
        return (nodes_[b].mates[a] += pairs) >= 0;
    }

    void pairGreedily() {
        for (auto& [look, node] : nodes_) {
            for (const auto& [self, partner] : board_.pairsOf(look)) {
                if (const auto other = nodes_.find(partner); other != nodes_.end()) {
                    join(look, partner,
                         look == partner ? node.spare / 2 : std::min(node.spare, other->second.spare));
                }
            }
        }
    }

    /// Searches breadth-first for a chain in which each tile takes the next one's partner, and the last takes
    /// a spare tile. The marks of a search that fails stay, as no later chain can get through there either.
    bool findPartnerFor(Look start) {
        std::vector<Look> seekers{start};
        std::vector<Look> wanted;
        nodes_[start].leftBy = start;
        for (std::size_t next = 0; next < seekers.size(); ++next) {
            for (const auto& [seeker, partner] : board_.pairsOf(seekers[next])) {
                const auto found = nodes_.find(partner);
                if (found == nodes_.end() || found->second.wantedBy != unmet) {
                    continue;
                }
                found->second.wantedBy = seeker;
                wanted.push_back(partner);
                if (found->second.spare > (partner == start ? 1 : 0)) {
                    const bool isPaired = passAlong(start, partner);
                    std::ranges::for_each(seekers, [&](Look look) { nodes_[look].leftBy = unmet; });
                    std::ranges::for_each(wanted, [&](Look look) { nodes_[look].wantedBy = unmet; });
                    return isPaired;
                }
                for (const auto& [mate, count] : found->second.mates) {
                    if (count > 0 && nodes_[mate].leftBy == unmet) {
                        nodes_[mate].leftBy = partner;
                        seekers.push_back(mate);
                    }
                }
            }
        }
        return false;
    }

    /// A chain that goes round an odd ring may come back through a pair that it has already parted. It is
    /// then undone, and whether a better one exists stays unknown.
    bool passAlong(Look start, Look end) {
        const auto pass = [&](int direction) {
            bool holds = true;
            for (Look taken = end;;) {
                const Look seeker = nodes_[taken].wantedBy;
                join(seeker, taken, direction);
                if (seeker == start) {
                    return holds;
                }
                taken = nodes_[seeker].leftBy;
                holds = join(seeker, taken, -direction) && holds;
            }
        };
        if (pass(1)) {
            return true;
        }
        pass(-1);
        isSettled_ = false;
        return false;
    }

    const Board& board_;
    std::map<Look, Node> nodes_;
    bool isSettled_ = true;
};

} // namespace

PairedOff pairOff(const Board& board, std::span<const Look> looks) {
    std::map<Face, std::vector<Look>> faces;
    for (const Look look : looks) {
        faces[board.faceOf(look)].push_back(look);
    }
    PairedOff result;
    for (const auto& [face, twins] : faces) {
        if (board.isListed(face)) {
            ListedMatching(board, twins).addTo(result);
        } else if (twins.size() % 2 == 1) {
            result.leftOver.push_back(twins.front());
        }
    }
    return result;
}

PairedOff pairOff(const Board& board) {
    const std::vector<int> counts = board.lookCounts();
    std::vector<Look> looks;
    for (Look look = 0; look < std::ssize(counts); ++look) {
        looks.insert(looks.end(), board.isListed(look) ? counts[look] : counts[look] % 2, look);
    }
    return pairOff(board, looks);
}

std::vector<Point> tilesOfUnevenFaces(const Board& board) {
    std::vector<bool> isUneven(board.labels().size());
    for (const Look look : pairOff(board).leftOver) {
        isUneven[board.faceOf(look)] = true;
    }
    std::vector<Point> tiles = board.tiles();
    std::erase_if(tiles,
                  [&](Point cell) { return !board.at(cell).hasFace() || !isUneven[board.at(cell).face()]; });
    return tiles;
}

} // namespace linkleap
