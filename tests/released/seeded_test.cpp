#include "formats/own/board_file.h"
#include "knight/notation.h"
#include "knight/puzzle.h"
#include "linkup/deal/daily.h"
#include "linkup/deal/dealer.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QTest>

#include <span>

using namespace linkleap;

namespace {

QByteArray checksumOf(const QByteArray& content) {
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(12);
}

/// The proof is included, so that a change in what the solver does shows too.
QByteArray textOf(const Deal& deal) {
    QByteArray text = writeBoard(deal.board);
    for (const auto& [first, second] : deal.proof) {
        for (const Coord number : {first.x, first.y, second.x, second.y}) {
            text += QByteArray::number(static_cast<qlonglong>(number)) + ' ';
        }
    }
    return text;
}

std::string textOf(const Scene& puzzle) {
    std::string text = vectorText(puzzle.piece);
    for (const Point square : {puzzle.board.value_or(Point()), puzzle.start, puzzle.target}) {
        text += ' ' + pointText(square);
    }
    for (const Point square : puzzle.blocked) {
        text += ' ' + pointText(square);
    }
    return text + '\n';
}

Deal dealt(const DealRequest& request) {
    Effort effort;
    return dealBoard(request, effort);
}

Board blankBoard(int width, int height, const Rules& rules = {}) {
    Board shape(width, height, Cell::undealt());
    shape.rules = rules;
    return shape;
}

} // namespace

/// What seeds give, on every machine. A change that is meant to alter nothing leaves these alone. One that
/// means to may update them, but only between releases.
class SeededTest : public QObject {
    Q_OBJECT

private slots:
    void dealsUnderEachGravity() {
        QByteArray all;
        for (const Gravity gravity : std::span(allGravities).first(9)) { // those of release 1.0
            all += textOf(dealt({blankBoard(12, 7, {.gravity = gravity}), 1}));
        }
        QCOMPARE(checksumOf(all), "d83b00aae88e");
    }

    void dealsUnderEachSegmentLimitAndBorder() {
        QByteArray all;
        for (const int segments : {1, 2, 3, 4, Rules::anySegments}) {
            for (const Border border : {Border::Open, Border::Closed}) {
                all += textOf(dealt({blankBoard(10, 6, {segments, border}), 2}));
            }
        }
        QCOMPARE(checksumOf(all), "a8569fee8f9e");
    }

    void dealsAtEachDifficulty() {
        QByteArray all;
        for (const Difficulty difficulty : allDifficulties) {
            all += textOf(dealt({blankBoard(10, 6), 3, std::nullopt, difficulty}));
        }
        QCOMPARE(checksumOf(all), "2182690342e6");
    }

    void dealsUnderEachShear() {
        QByteArray all;
        for (const Gravity gravity : {Gravity::ShearX, Gravity::ShearY}) {
            all += textOf(dealt({blankBoard(12, 7, {.gravity = gravity}), 1}));
        }
        QCOMPARE(checksumOf(all), "c8025588cfea");
    }

    void dealsForTheKnightAndTheBishop() {
        QByteArray all;
        for (const LinkPiece& link : {LinkPiece::leaper({1, 2}), LinkPiece::rider({1, 1})}) {
            for (const Gravity gravity : {Gravity::None, Gravity::Down}) {
                const Deal deal = dealt({blankBoard(10, 6, {.gravity = gravity, .link = link}), 8});
                QCOMPARE(deal.verdict, Verdict::Winnable);
                all += textOf(deal);
            }
        }
        QCOMPARE(checksumOf(all), "d394eaa7d255");
    }

    void dealsAShapeWithWallsAndPlacedFaces() {
        const Board shape =
            readBoard("? ? # ? ? ?\nA ? # ? . ?\n? ? ? ? B ?\n? B . # A ?\n? ? ? ? ? #\n").board;
        const Deal deal = dealt({shape, 4, 5});
        QCOMPARE(deal.verdict, Verdict::Winnable);
        QCOMPARE(checksumOf(textOf(deal)), "a617346d084f");
    }

    void dealsALargeBoard() { QCOMPARE(checksumOf(textOf(dealt({blankBoard(64, 40), 5}))), "3f441baca972"); }

    void shufflesAPosition() {
        Effort effort;
        const Board position = dealt({blankBoard(14, 8, {.gravity = Gravity::Down}), 6}).board;
        QCOMPARE(checksumOf(textOf(reshuffle(position, 7, effort))), "be57a34ac011");
    }

    void dealsAWeekOfDailyBoards() {
        const std::int64_t monday = QDate(2026, 12, 21).toJulianDay();
        QByteArray all;
        for (std::int64_t day = monday; day < monday + 7; ++day) {
            all += textOf(dealt(dailyRequest(day)));
        }
        QCOMPARE(checksumOf(all), "a75212b9d2c5");
    }

    void dealsTheWednesdaysOfOtherPiecesAndShears() {
        const std::int64_t first = QDate(2027, 1, 6).toJulianDay();
        QByteArray all;
        for (std::int64_t week = 0; week < 10; ++week) { // each of the five kinds, twice
            const Deal deal = dealt(dailyRequest(first + 7 * week));
            QCOMPARE(deal.verdict, Verdict::Winnable);
            QVERIFY(!deal.board.rules.link.isRook() || deal.board.rules.gravity >= Gravity::ShearX);
            all += textOf(deal);
        }
        QCOMPARE(checksumOf(all), "1af9a973d0f6");
    }

    void dealsKnightPuzzles() {
        QByteArray all;
        for (const PuzzleLevel level : {PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard}) {
            for (std::uint32_t seed = 1; seed <= 10; ++seed) {
                all += QByteArray::fromStdString(textOf(dealPuzzle({level, seed})));
            }
        }
        QCOMPARE(checksumOf(all), "a832456d41a7");
    }
};

LINKLEAP_SUITE(SeededTest)
#include "seeded_test.moc"
