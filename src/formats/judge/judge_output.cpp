#include "formats/judge/judge_output.h"

#include "solver/plane/open_plane.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Hands out an output's lines, and keeps the first that is not as expected and not skipped.
class OutputChecker {
public:
    explicit OutputChecker(const QStringList& lines, std::size_t skipped = 0)
        : lines_(lines), skipped_(skipped) {}

    bool hasFound() const { return wrongLines_ > skipped_; }
    std::optional<WrongLine> wrong() const { return hasFound() ? std::optional(wrong_) : std::nullopt; }

    void expect(const QString& line, std::size_t item, std::optional<std::size_t> pair = {}) {
        const QString given = lines_.value(next_++);
        if (given != line && wrongLines_++ == skipped_) {
            wrong_ = {item, pair, line, given};
        }
    }

private:
    const QStringList& lines_;
    std::size_t skipped_;
    std::size_t wrongLines_ = 0;
    qsizetype next_ = 0;
    WrongLine wrong_;
};

QString boardHeading(std::size_t board) {
    return u"Board #%1:"_s.arg(board + 1);
}

} // namespace

QString linkAnswerLine(std::size_t pair, std::optional<int> segments) {
    return segments ? u"Pair %1: %2 segments."_s.arg(pair + 1).arg(*segments)
                    : u"Pair %1: impossible."_s.arg(pair + 1);
}

QString rightLinkOutput(std::span<const JudgeBoard> boards) {
    QString output;
    SegmentCounter counter;
    for (std::size_t board = 0; board < boards.size(); ++board) {
        output += boardHeading(board) + u'\n';
        counter.setTerrain(boards[board].terrain);
        for (std::size_t pair = 0;
             const std::optional<int> segments : countSegments(counter, boards[board].pairs)) {
            output += linkAnswerLine(pair++, segments) + u'\n';
        }
        output += u'\n';
    }
    return output;
}

QStringList outputLines(const QString& output) {
    QStringList lines;
    for (const QStringView line : output.tokenize(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            lines << line.toString().simplified();
        }
    }
    return lines;
}

QString WrongLine::describe() const {
    constexpr qsizetype longestShown = 60;
    const QString shown = given.size() > longestShown ? given.left(longestShown) + u'…' : given;
    if (expected.isEmpty()) {
        return tr("Every answer is right, but your output goes on with “%1”.").arg(shown);
    }
    return given.isEmpty() ? tr("Expected “%1”, but your output has ended.").arg(expected)
                           : tr("Expected “%1”, but your program printed “%2”.").arg(expected, shown);
}

QString knightAnswerLine(const KnightCase& asked, const std::stop_token& stop) {
    const Estimate answer = OpenPlane(asked.moves).solve(asked.to - asked.from, nullptr, stop);
    return answer.possible() ? QString::number(answer.moves) : QString(impossibleLine);
}

std::optional<WrongLine> checkKnightOutput(const QStringList& answers, const QStringList& lines) {
    OutputChecker checker(lines);
    for (qsizetype index = 0; index < answers.size(); ++index) {
        checker.expect(answers[index], index);
    }
    checker.expect({}, answers.size() - 1);
    return checker.wrong();
}

std::optional<WrongLine> checkLinkOutput(std::span<const JudgeBoard> boards, const QStringList& lines,
                                         std::size_t skipped, const std::stop_token& stop) {
    OutputChecker checker(lines, skipped);
    SegmentCounter counter;
    const auto goesOn = [&] { return !checker.hasFound() && !stop.stop_requested(); };
    for (std::size_t board = 0; board < boards.size() && goesOn(); ++board) {
        checker.expect(boardHeading(board), board);
        counter.setTerrain(boards[board].terrain);
        const std::span pairs = boards[board].pairs;
        for (std::size_t pair = 0; pair < pairs.size() && goesOn();) {
            const std::size_t batch = std::min(SegmentCounter::batchSize, pairs.size() - pair);
            for (const std::optional<int> segments : countSegments(counter, pairs.subspan(pair, batch))) {
                checker.expect(linkAnswerLine(pair, segments), board, pair);
                ++pair;
            }
        }
    }
    checker.expect({}, boards.size() - 1);
    return stop.stop_requested() ? std::nullopt : checker.wrong();
}

std::vector<std::optional<int>> countSegments(SegmentCounter& counter, std::span<const Pair> pairs) {
    std::vector<SegmentCounter::Question> questions;
    for (const Pair& pair : pairs) {
        questions.push_back({pair.first, pair.second});
    }
    counter.answer(questions);
    std::vector<std::optional<int>> counts;
    std::ranges::transform(questions, std::back_inserter(counts), &SegmentCounter::Question::segments);
    return counts;
}

} // namespace linkleap
