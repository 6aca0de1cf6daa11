#include "knight/walk/puzzle_scorer.h"

#include "store/stored_puzzles.h"

namespace linkleap {

PuzzleScorer::PuzzleScorer(const SceneDocument& document)
    : document_(document), records_{storedPuzzleRecord(0), storedPuzzleRecord(1), storedPuzzleRecord(2)} {}

PuzzleMark PuzzleScorer::mark() const {
    const Scene& scene = document_.scene();
    if (scene.puzzle && !scene.puzzle->hasOwnPiece) {
        return record(scene.puzzle->level).markOf(scene.puzzle->seed);
    }
    return other_ && other_->asksTheSame(scene) ? otherMark_ : PuzzleMark::Fresh;
}

void PuzzleScorer::note(PuzzleMark mark) {
    const PuzzleMark after = markAfter(this->mark(), mark);
    if (after == this->mark()) {
        return;
    }
    if (const std::optional<PuzzleId>& puzzle = document_.scene().puzzle; puzzle && !puzzle->hasOwnPiece) {
        const auto level = static_cast<std::size_t>(puzzle->level);
        records_[level] = storedPuzzleRecord(level); // another window may have added to it
        records_[level].note(puzzle->seed, mark);
        storePuzzleRecord(level, records_[level]);
    } else {
        other_ = document_.snapshot();
        otherMark_ = after;
    }
    emit changed();
}

} // namespace linkleap
