#include "design/odd_counts.h"
#include "linkup/solve/stuck_tiles.h"
#include "support/board_text.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;

class OddCountsTest : public QObject {
    Q_OBJECT

    static QByteArray fixed(const char* rows, const Rules& rules = {}) {
        return gridOf(withEvenCounts(plain::boardOf(rows, rules)));
    }

private slots:
    void takesATileFromAnEdge() {
        QCOMPARE(fixed("? ? ?/? ? ?/? ? ?"), "? . ?/? ? ?/? ? ?");
        QCOMPARE(fixed("? ? ? ? ?"), ". ? ? ? ?");
        QCOMPARE(fixed("A A A B"), ". A A .");
        QCOMPARE(fixed("A ? B B"), "A ? B B");
        QCOMPARE(fixed("A A A # A", {.border = Border::Closed}), "A A . # .");
    }

    void keepsTheUsersWords() {
        Board board = plain::boardOf("apple pomme pomme pear poire plum");
        board.setMatches({{"apple", "pomme"}, {"pear", "poire"}});
        QCOMPARE(findOddCounts(board).loneWords, 1);
        const Board after = withEvenCounts(board);
        QCOMPARE(after.tileCount(), 5);
        QCOMPARE(after.lookCounts(), std::vector(5, 1));
        QCOMPARE(fixed("plum ? 7"), "plum ? .");
    }

    void onlyErasesAndNeverALastWord() {
        Random random(3);
        for (int round = 0; round < 500; ++round) {
            Board board = plain::randomBoard(random, 4, 4, 1 + random.below(3), random.below(4));
            board.show = Show::Text;
            board.setMatches({{"1", "2"}, {"3", "4", "5"}});
            const Board after = withEvenCounts(board);
            for (const Point cell : board.tiles()) {
                QVERIFY(after.at(cell) == board.at(cell) || after.at(cell).isEmpty());
                QVERIFY(after.lookCounts()[board.at(cell).look()] > 0);
            }
            QCOMPARE(tilesWithoutPartners(after).empty(), findOddCounts(board).loneWords == 0);
        }
    }

    void aWinnableBoardWithAStrayTileIsWinnableAgain() {
        Random random(4);
        int tried = 0;
        for (int round = 0; round < 1500; ++round) {
            Board board = plain::randomBoard(random, 4, 3, 2 + 2 * random.below(2), random.below(2), 2);
            board.rules = plain::randomRules(random);
            if (!plain::isWinnable(board)) {
                continue;
            }
            QVERIFY(withEvenCounts(board) == board);
            for (const Point cell : board.bounds()) {
                if (board.at(cell).isEmpty()) {
                    Board stray = board;
                    stray.set(cell, board.at(random.pick(board.tiles())));
                    QVERIFY2(plain::isWinnable(withEvenCounts(stray)), writeBoard(stray).constData());
                    ++tried;
                }
            }
        }
        QVERIFY(tried > 500);
    }
};

LINKLEAP_SUITE(OddCountsTest)
#include "odd_counts_test.moc"
