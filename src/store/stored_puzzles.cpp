#include "store/stored_puzzles.h"

#include "formats/text/knight_text.h"
#include "store/settings.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString puzzleKey(std::size_t level, QStringView name) {
    return u"knightPuzzles/%1/%2"_s.arg(puzzleLevelNames.at(level), name);
}

} // namespace

PuzzleRecord storedPuzzleRecord(std::size_t level) {
    const auto number = [&](QStringView name) {
        constexpr int most = 1'000'000'000;
        return std::clamp(storedSetting(puzzleKey(level, name)).toInt(), 0, most);
    };
    PuzzleRecord record{number(u"solved"), number(u"streak"), number(u"bestStreak"), {}};
    for (const QString& entry : storedSetting(puzzleKey(level, u"marks")).toString().split(u' ')) {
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

} // namespace linkleap
