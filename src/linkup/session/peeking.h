#pragma once

#include "linkup/session/saved_game.h"

// The rules for seeing a deal's tiles where no clock runs: in Design, and in New Game's preview.
namespace linkleap {

/// Only a board whose tiles all have faces can be a game's.
bool couldGiveAway(const Board& board);
/// Whether the board has the game's tiles, as they started or as they stand, under whatever rules and marks.
bool givesAway(const Board& board, const Game& game);

/// A board that help cannot mark keeps its faces to itself until it is over.
bool mayCopyBoard(const SavedGame& saved);
/// What Design gets of a game: the position, the start of a won game, or only the shape.
std::optional<Board> boardForDesign(const SavedGame& saved);

/// A preview shows a deal's faces only for a relaxed game, and that deal is then not offered against a clock.
class DealPreview {
public:
    /// True if the deal on show must give way to another, now that this pace is chosen.
    bool spoilsDealFor(Pace pace);
    /// Call as a deal is put on show. True if its faces may be seen.
    bool show(Pace pace) { return facesWereSeen_ = pace == Pace::Relaxed; }

private:
    bool facesWereSeen_ = false;
};

} // namespace linkleap
