#pragma once

#include "linkup/ways/pack.h"

namespace linkleap {

/// A pack that is being built. A pack is made to be sent, so each board is taken in `asShared`.
class PackDraft {
public:
    PackDraft() = default;
    /// A level that sharing changes keeps the id that `idOf` gave it, and so its players' stars.
    PackDraft(Pack opened, std::string (*idOf)(const Board&));

    Pack pack;

    /// Without the translations of texts that have gone.
    Pack finished() const;

    /// False, and nothing is added, if the pack has no room for them all.
    [[nodiscard]] bool add(std::vector<Level> levels);
    /// A board with no name takes the old one's.
    void replaceBoard(int place, const Board& board);
    void move(int from, int to);
    void remove(int place);

    bool canPutBack() const { return !dropped_.empty() && std::ssize(pack.levels) < Pack::mostLevels; }
    /// Inserts the level that was last removed or replaced, and returns its place.
    int putBack();

private:
    std::vector<std::pair<int, Level>> dropped_;
};

} // namespace linkleap
