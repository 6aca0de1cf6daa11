#include "formats/judge/knight_judge.h"

#include "knight/notation.h"

#include <limits>
#include <sstream>

namespace linkleap {

Scene KnightCase::scene() const {
    Scene scene;
    for (const Point step : moves) {
        scene.piece.moves.push_back({step});
    }
    scene.piece = normalised(std::move(scene.piece));
    scene.start = from;
    scene.target = to;
    return scene;
}

void KnightJudgeReader::refuse(Field field, std::optional<std::string_view> word) const {
    if (!word) {
        throw text_.error(
            field == Field::CaseCount
                ? tr("the input is empty: expected the number of cases")
                : filled(tr("the input ends before case %1 of %2 is complete"), caseNumber_, *caseCount_));
    }
    const QString found = excerpt(*word);
    switch (field) {
    case Field::CaseCount:
        throw text_.error(tr("expected the number of cases, not %1").arg(found));
    case Field::Coordinate:
        throw text_.error(tr("expected a coordinate from -10^15 to 10^15, not %1").arg(found));
    case Field::MoveCount:
        throw text_.error(filled(tr("expected the number of moves, from 0 to %1, not %2"), mostMoves, found));
    case Field::Move:
        break;
    }
    throw text_.error(filled(tr("expected part of a move, from -%1 to %1, not %2"), longestMove, found));
}

std::int64_t KnightJudgeReader::readNumber(Field field, std::int64_t low, std::int64_t high) {
    if (const auto plain = text_.takeNumber(low, high)) {
        return *plain;
    }
    const auto word = text_.readWord();
    const auto number = word ? parseInteger(*word) : std::nullopt;
    if (!number || *number < low || *number > high) {
        refuse(field, word);
    }
    return *number;
}

std::optional<KnightCase> KnightJudgeReader::nextCase() {
    if (!caseCount_) {
        caseCount_ = readNumber(Field::CaseCount, 0, std::numeric_limits<std::int64_t>::max() - 1);
    }
    if (caseNumber_ == *caseCount_) {
        // Old editors end a file with Ctrl+Z.
        if (const auto extra = text_.readWord(); extra && *extra != "\x1A") {
            throw text_.error(filled(tr("the number of cases is %1, but the input goes on with %2"),
                                     *caseCount_, excerpt(*extra)));
        }
        return std::nullopt;
    }
    ++caseNumber_;
    const auto readPoint = [&](Field field, Coord limit) {
        return Point{readNumber(field, -limit, limit), readNumber(field, -limit, limit)};
    };
    KnightCase next{
        readPoint(Field::Coordinate, farthestSquare), readPoint(Field::Coordinate, farthestSquare), {}};
    next.moves.resize(readNumber(Field::MoveCount, 0, mostMoves));
    for (Point& move : next.moves) {
        move = readPoint(Field::Move, longestMove);
    }
    return next;
}

bool looksLikeKnightCases(const QByteArray& content) {
    constexpr qsizetype enough = 4096;
    std::istringstream source(content.left(enough).toStdString());
    TextReader text(source);
    std::vector<std::size_t> widths; // the numbers on each of the first lines that are not blank
    std::int64_t lastLine = 0;
    for (auto word = text.readWord(); word && widths.size() < 4 && parseInteger(*word);
         word = text.readWord()) {
        if (std::exchange(lastLine, text.lineNumber()) != text.lineNumber()) {
            widths.push_back(0);
        }
        ++widths.back();
    }
    if (widths.size() >= 3 && widths[0] == 1 && widths[1] == 4 && widths[2] != 4) {
        return true; // even if it has a fault, which this reader then names best
    }
    // Laid out in some other way, it must read as cases, and not be a grid.
    if (widths.empty() || (widths.size() > 1 && widths[0] == widths[1])) {
        return false;
    }
    try {
        return !readKnightCases(content).empty();
    } catch (const InputError&) {
        return false;
    }
}

std::vector<KnightCase> readKnightCases(const QByteArray& content) {
    std::istringstream source(content.toStdString());
    KnightJudgeReader reader(source);
    std::vector<KnightCase> cases;
    while (auto next = reader.nextCase()) {
        cases.push_back(std::move(*next));
    }
    return cases;
}

QByteArray writeKnightCases(std::span<const KnightCase> cases) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << cases.size() << '\n';
    for (const auto& [from, to, moves] : cases) {
        text << from.x << ' ' << from.y << ' ' << to.x << ' ' << to.y << '\n' << moves.size() << '\n';
        for (const Point move : moves) {
            text << move.x << ' ' << move.y << '\n';
        }
    }
    return QByteArray::fromStdString(text.str());
}

} // namespace linkleap
