#pragma once

#include "knight/puzzle_record.h"
#include "knight/scene/scene_document.h"

#include <array>

namespace linkleap {

/// Notes what comes of the scene that is being solved by hand. For a puzzle, that goes into the record of
/// its difficulty, which is kept with the settings.
class PuzzleScorer : public QObject {
    Q_OBJECT

public:
    explicit PuzzleScorer(const SceneDocument& document);

    const PuzzleRecord& record(PuzzleLevel level) const { return records_[static_cast<std::size_t>(level)]; }
    /// What has come of the document's scene.
    PuzzleMark mark() const;
    void note(PuzzleMark mark);

signals:
    void changed();

private:
    const SceneDocument& document_;
    std::array<PuzzleRecord, 3> records_;
    /// The last scene that was noted and counts for no record: it is no puzzle, or one for the user's own
    /// piece.
    SceneDocument::Snapshot other_;
    PuzzleMark otherMark_ = PuzzleMark::Fresh;
};

} // namespace linkleap
