#pragma once

#include "formats/text/text_reader.h"
#include "knight/scene.h"

#include <span>

namespace linkleap {

struct KnightCase {
    Point from;
    Point to;
    /// As given, with any repeated and null ones.
    std::vector<Point> moves;

    Scene scene() const;
};

/// Reads a POJ 3985 input one case at a time, in constant memory.
class KnightJudgeReader {
    Q_DECLARE_TR_FUNCTIONS(KnightJudgeReader)

public:
    explicit KnightJudgeReader(std::istream& source) : text_(source) {}

    /// Nothing after the last case.
    std::optional<KnightCase> nextCase();

private:
    enum class Field : std::uint8_t { CaseCount, Coordinate, MoveCount, Move };

    std::int64_t readNumber(Field field, std::int64_t low, std::int64_t high);
    [[noreturn]] void refuse(Field field, std::optional<std::string_view> word) const;

    TextReader text_;
    std::optional<std::int64_t> caseCount_;
    std::int64_t caseNumber_ = 0;
};

/// Whether it is laid out as a POJ 3985 input, rather than as a board whose faces are numbers.
bool looksLikeKnightCases(const QByteArray& content);

/// All the cases of a whole file.
std::vector<KnightCase> readKnightCases(const QByteArray& content);
QByteArray writeKnightCases(std::span<const KnightCase> cases);

} // namespace linkleap
