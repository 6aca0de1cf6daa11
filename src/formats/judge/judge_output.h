#pragma once

#include "formats/judge/judge_file.h"
#include "formats/judge/knight_judge.h"
#include "solver/segment_counter.h"

#include <QStringList>

#include <span>
#include <stop_token>

// Checks what somebody's own program printed for a judge's input. As on a judge, each line must be exact.
namespace linkleap {

/// The lines that are not blank, with their spacing evened out.
QStringList outputLines(const QString& output);

/// Where an output first departs from the right one.
struct WrongLine {
    Q_DECLARE_TR_FUNCTIONS(WrongLine)

public:
    /// The case of POJ 3985 or the board of POJ 1101, from 0. The last, if the output goes on too long.
    std::size_t item = 0;
    /// The pair on that board, unless it is the board's heading that is wrong.
    std::optional<std::size_t> pair{};
    /// Empty past the end of the right output, and of the given one.
    QString expected{};
    QString given{};

    /// "Expected “3”, but your program printed “4”."
    QString describe() const;
};

inline constexpr QLatin1StringView impossibleLine("IMPOSSIBLE");

/// The line that POJ 3985 wants for a case. It is meaningless once stopped.
QString knightAnswerLine(const KnightCase& asked, const std::stop_token& stop = {});

/// Nothing if all is right. There must be an answer.
std::optional<WrongLine> checkKnightOutput(const QStringList& answers, const QStringList& lines);
/// Nothing if all is right, or if it is stopped. There must be a board. It passes over the first `skipped`
/// wrong lines.
std::optional<WrongLine> checkLinkOutput(std::span<const JudgeBoard> boards, const QStringList& lines,
                                         std::size_t skipped = 0, const std::stop_token& stop = {});

/// The line that POJ 1101 wants for a pair, counted from 0, and all that it wants for some boards.
QString linkAnswerLine(std::size_t pair, std::optional<int> segments);
QString rightLinkOutput(std::span<const JudgeBoard> boards);

/// The fewest segments for each of the pairs, on the counter's terrain: nothing where there is no link.
std::vector<std::optional<int>> countSegments(SegmentCounter& counter, std::span<const Pair> pairs);

} // namespace linkleap
