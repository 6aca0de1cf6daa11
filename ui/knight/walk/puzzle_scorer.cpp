#include "knight/walk/puzzle_scorer.h"

#include "formats/text/knight_text.h"
#include "shell/settings.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString puzzleKey(std::size_t level, QStringView name) {
    return u"knightPuzzles/%1/%2"_s.arg(puzzleLevelNames.at(level), name);
}

/// What cannot be read counts as nothing.
PuzzleRecord storedPuzzleRecord(std::size_t level) {
    const QSettings file;
    const auto number = [&](QStringView name) {
        constexpr int most = 1'000'000'000;
        return std::clamp(file.value(puzzleKey(level, name)).toInt(), 0, most);
    };
    PuzzleRecord record{number(u"solved"), number(u"streak"), number(u"bestStreak"), {}};
    for (const QString& entry : file.value(puzzleKey(level, u"marks")).toString().split(u' ')) {
        const uint mark = entry.section(u':', 1).toUInt();
        if (mark > 0 && mark <= static_cast<uint>(PuzzleMark::Solved) &&
            record.marks.size() < PuzzleRecord::mostRemembered) {
            record.marks.emplace_back(entry.section(u':', 0, 0).toUInt(), static_cast<PuzzleMark>(mark));
        }
    }
    return record;
}

void storePuzzleRecord(std::size_t level, const PuzzleRecord& record) {
    QStringList marks;
    for (const auto& [seed, mark] : record.marks) {
        marks += u"%1:%2"_s.arg(seed).arg(static_cast<int>(mark));
    }
    storeSettings({{puzzleKey(level, u"solved"), record.solved},
                   {puzzleKey(level, u"streak"), record.streak},
                   {puzzleKey(level, u"bestStreak"), record.bestStreak},
                   {puzzleKey(level, u"marks"), marks.join(u' ')}});
}

} // namespace

PuzzleScorer::PuzzleScorer(const SceneDocument& document)
    : document_(document), records_{storedPuzzleRecord(0), storedPuzzleRecord(1), storedPuzzleRecord(2)} {}

PuzzleMark PuzzleScorer::mark() const {
    const Scene& scene = document_.scene();
    if (scene.puzzle) {
        return record(scene.puzzle->level).markOf(scene.puzzle->seed);
    }
    return other_ && other_->asksTheSame(scene) ? otherMark_ : PuzzleMark::Fresh;
}

void PuzzleScorer::note(PuzzleMark mark) {
    const PuzzleMark after = markAfter(this->mark(), mark);
    if (after == this->mark()) {
        return;
    }
    if (const std::optional<PuzzleId>& puzzle = document_.scene().puzzle) {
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
