#pragma once

#include "store/open_pack.h"

namespace linkleap {

/// How the latest win on each board of a lesson went, for the pupil to hand in.
class LessonResults {
    Q_DECLARE_TR_FUNCTIONS(LessonResults)

public:
    /// Both must outlive it.
    LessonResults(const OpenPack& pack, const Records& records);

    static bool isLesson(const Pack& pack);
    /// "apple = 苹果". A picture has no words, so it is left out.
    static QString describePair(const Board& board, const ListedPair& pair);

    /// To paste into a message.
    QString asText() const;
    /// A row for each pair that was missed, or one for a board with none.
    QByteArray asCsv() const;

private:
    const OpenPack& pack_;
    /// By level. Null where it has not been won.
    std::vector<const Record*> latest_;
};

} // namespace linkleap
